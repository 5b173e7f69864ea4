//! Operands that meet a kernel's contract, with limbs whose carries run far.

use fastrand::Rng;
use lab::kernels::{Contract, Instance, OPERAND_LIMBS, Operand, Prime};
use optate::__internals::Limb;

const LIMB_BITS: usize = Limb::BITS as usize;

pub struct Source(pub Rng);

impl Source {
    pub fn operands(&mut self, Instance { contract, kernel, .. }: &Instance) -> [Operand; 3] {
        let layouts = kernel.inputs;
        let mut operands = layouts.map(|layout| self.any(layout.limbs()));
        let [a, b, c] = &mut operands;
        let len = layouts[0].len;
        match contract {
            Contract::ComplexMul => fit_brackets(&mut [a, b], c, len),
            Contract::ComplexSquare => fit_brackets(&mut [a], b, len),
            Contract::ModularSum(prime, _) => {
                let lanes =
                    [a, b].into_iter().flat_map(|x| x.chunks_mut(len).take(layouts[0].lanes));
                lanes.for_each(|lane| self.reduce(lane, prime));
            }
            Contract::Reduce(prime, _) => {
                let n = prime.p.len();
                for (x, addend) in a.chunks_mut(len).zip(b.chunks_mut(n)).take(layouts[0].lanes) {
                    // 2^(bits + 9) is below 2^10·p.
                    extend_sign(&mut x[n..], prime.bits + 9);
                    self.reduce(addend, prime);
                }
            }
            Contract::ReduceProduct(prime) => {
                for x in a.chunks_mut(len).take(layouts[0].lanes) {
                    let (high, top) = x[prime.p.len()..].split_at_mut(prime.p.len());
                    self.reduce(high, &Prime { slack_top: None, ..*prime });
                    top[0] = 0;
                }
            }
            Contract::Lanes { factor_bits, .. } => {
                let lanes = [a, b].into_iter().flat_map(|x| x.chunks_exact_mut(len));
                lanes.for_each(|lane| truncate(lane, *factor_bits));
            }
            Contract::Montgomery { prime, .. } | Contract::ModularMultiple(prime, _) => {
                self.reduce(&mut a[..len], prime)
            }
            _ => {}
        }
        // Equal operands share an address.
        let pairs = if matches!(contract, Contract::Sum(_)) { 3 } else { 1 };
        let (from, to) = [(0, 1), (0, 2), (1, 2)][self.0.usize(..pairs)];
        if layouts[from] == layouts[to] && self.0.bool() {
            operands[to] = operands[from];
        }
        operands
    }

    /// Runs of extreme limbs, short or long.
    fn any(&mut self, limbs: usize) -> Operand {
        let (run, mut current) = ([1, 3, 10, 1000][self.0.usize(..4)], 0);
        let mut operand = [0; OPERAND_LIMBS];
        for (i, limb) in operand[..limbs].iter_mut().enumerate() {
            if i == 0 || self.0.usize(..run) == 0 {
                let (max, random) = (Limb::MAX, self.0.u64(..) as Limb);
                let choices = [0, 0, max, max, max, 1, max - 1, max / 2, !(max / 2), random];
                current = choices[self.0.usize(..choices.len())];
            }
            *limb = current;
        }
        operand
    }

    /// Brings `value` below p, beside p, or to the end of the slack.
    fn reduce(&mut self, value: &mut [Limb], prime: &Prime) {
        let top = (prime.bits - 1) / LIMB_BITS;
        value[top + 1..].fill(0);
        value[top] %= prime.p[top];
        match (self.0.usize(..6), prime.slack_top) {
            (0, Some(slack_top)) => value[top] = slack_top,
            (1, _) => value[top] = prime.p[top] - 1,
            (2, _) => {
                value.copy_from_slice(prime.p);
                value[0] -= 1;
            }
            _ => {}
        }
    }
}

/// With factors below R/2 and the offset R/2, every bracket lies in `[0, R)`.
fn fit_brackets(factors: &mut [&mut Operand], offset: &mut Operand, len: usize) {
    let lanes = factors.iter_mut().flat_map(|factor| factor.chunks_exact_mut(len));
    lanes.for_each(|lane| lane[len - 1] &= Limb::MAX / 2);
    offset.fill(0);
    offset[len - 1] = !(Limb::MAX / 2);
}

/// Clears all but the low `bits`. That can be more than a limb, as `bn462` has a spare 32-bit one.
fn truncate(limbs: &mut [Limb], bits: usize) {
    if let [partial, above @ ..] = &mut limbs[bits / LIMB_BITS..] {
        *partial &= !(Limb::MAX << (bits % LIMB_BITS));
        above.fill(0);
    }
}

/// Copies bit `sign` into all higher ones.
fn extend_sign(limbs: &mut [Limb], sign: usize) {
    let (index, shift) = (sign / LIMB_BITS, sign % LIMB_BITS);
    let fill = (limbs[index] >> shift & 1).wrapping_neg();
    limbs[index] = limbs[index] & !(Limb::MAX << shift) | fill << shift;
    limbs[index + 1..].fill(fill);
}
