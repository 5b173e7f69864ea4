//! Timing on a noisy machine: contenders take turns, and only neighbouring samples are compared.

use std::time::{Duration, Instant};

/// Long beside the clock's resolution, and short beside a scheduler's time slice.
const SAMPLE: Duration = Duration::from_millis(2);

const MIN_SAMPLES: usize = 5;

/// Runs its work as often as it is told.
pub type Contender<'a> = Box<dyn Fn(u32) + 'a>;

/// For each contender, the seconds of one run in every turn. It takes about `budget` for each.
pub fn interleave(contenders: &[Contender], budget: Duration) -> Vec<Vec<f64>> {
    let repeats: Vec<u32> = contenders.iter().map(runs_per_sample).collect();
    let mut samples = vec![Vec::new(); contenders.len()];
    let start = Instant::now();
    let mut turn = 0;
    while turn < MIN_SAMPLES || start.elapsed() < budget * contenders.len() as u32 {
        // Each goes first as often as the others.
        for index in (turn..turn + contenders.len()).map(|index| index % contenders.len()) {
            samples[index].push(seconds_per_run(&contenders[index], repeats[index]));
        }
        turn += 1;
    }
    samples
}

fn runs_per_sample(contender: &Contender) -> u32 {
    // A first run may be cold or interrupted, so a short one is repeated.
    let (mut best, start) = (seconds_per_run(contender, 1), Instant::now());
    while best < 50.0 * SAMPLE.as_secs_f64() && start.elapsed() < 5 * SAMPLE {
        best = best.min(seconds_per_run(contender, 1));
    }
    (SAMPLE.as_secs_f64() / best).ceil().clamp(1.0, 1e6) as u32
}

fn seconds_per_run(contender: &Contender, runs: u32) -> f64 {
    let start = Instant::now();
    contender(runs);
    start.elapsed().as_secs_f64() / f64::from(runs)
}

/// The lower quartile, the median and the upper quartile of one sample or more.
pub fn quartiles(samples: &[f64]) -> [f64; 3] {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    [0.25, 0.5, 0.75].map(|share| {
        let place = share * (sorted.len() - 1) as f64;
        let (below, above) = (sorted[place.floor() as usize], sorted[place.ceil() as usize]);
        below + (above - below) * place.fract()
    })
}

/// The quartiles of the ratio, turn by turn. A slow spell hits both sides of a turn alike.
pub fn ratio_quartiles(numerators: &[f64], denominators: &[f64]) -> [f64; 3] {
    let ratios: Vec<f64> = numerators.iter().zip(denominators).map(|(a, b)| a / b).collect();
    quartiles(&ratios)
}
