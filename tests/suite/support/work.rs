//! BLS12-381 with a meter on its base field.

use super::{Numbers, on_threads, random_integers, scalar};
use optate::__internals::{Counted, Counter, Operation};
use optate::curves::Bls12_381;
use optate::{G1, G1Affine, Scalar};
use std::cell::Cell;
use std::sync::OnceLock;

pub type Metered = Counted<Bls12_381, Meter>;

thread_local! {
    static PRODUCTS: Cell<usize> = const { Cell::new(0) };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Meter;

impl Counter for Meter {
    #[inline(never)]
    fn record(operation: Operation, degree: usize) {
        let products = match (operation, degree) {
            (Operation::Mul, 2) => 3,
            (Operation::Mul | Operation::Square, _) => degree,
            (Operation::Invert, _) => 50,
            _ => 0,
        };
        PRODUCTS.set(PRODUCTS.get() + products);
    }
}

/// The products in Fp that `run` takes on one thread, with an inversion as 50.
pub fn work_of(run: &(dyn Fn() + Sync)) -> usize {
    let total = OnceLock::new();
    on_threads(1, &|| {
        PRODUCTS.set(0);
        run();
        total.set(PRODUCTS.get()).unwrap();
    });
    total.into_inner().unwrap()
}

pub fn random_terms(len: usize) -> (Vec<G1Affine<Metered>>, Vec<Scalar<Metered>>) {
    let multiples = std::iter::successors(Some(G1::generator()), |point| Some(point.double()));
    let mut bases = vec![G1Affine::identity(); len];
    G1::batch_to_affine(&Vec::from_iter(multiples.take(len)), &mut bases).unwrap();
    (bases, random_integers(len, &Numbers::of::<Bls12_381>().r).iter().map(scalar).collect())
}
