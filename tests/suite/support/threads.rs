//! Runs a test on a known number of threads, since that number decides how lists are cut up.

/// Room for the largest frames on BLS12-381, in the lightly optimised build of the tests.
pub const SMALL_STACK: usize = 128 << 10;
const LARGE_STACK: usize = 8 << 20;

/// With the feature `rayon`, the pool has `count` threads. Without it there is one.
pub fn on_threads(count: usize, test: &(dyn Fn() + Sync)) {
    run(count, LARGE_STACK, test);
}

/// An overflow ends the whole test program.
pub fn on_small_stack(test: &(dyn Fn() + Sync)) {
    run(1, SMALL_STACK, test);
}

#[cfg(feature = "rayon")]
fn run(threads: usize, stack: usize, test: &(dyn Fn() + Sync)) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(stack);
    pool.build().unwrap().install(test);
}

#[cfg(not(feature = "rayon"))]
fn run(_threads: usize, stack: usize, test: &(dyn Fn() + Sync)) {
    let thread = std::thread::Builder::new().stack_size(stack);
    std::thread::scope(|scope| thread.spawn_scoped(scope, test).unwrap().join().unwrap());
}
