//! The work for each item of a list does not rise with the list's length, whatever the items are.
//! Work is counted in operations of the base field.

use crate::support::{Numbers, on_threads, random_integers, scalar};
use optate::__internals::{Counted, Counter, Operation};
use optate::curves::Bn254Nogami;
use optate::{G1, G1Affine, G2Affine, Scalar, multi_miller_loop};
use std::cell::Cell;

type C = Counted<Bn254Nogami, Work>;

thread_local! {
    static OPERATIONS: Cell<usize> = const { Cell::new(0) };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Work;

impl Counter for Work {
    #[inline(never)]
    fn record(operation: Operation, degree: usize) {
        // An inversion costs about as much as 50 products.
        let cost = if operation == Operation::Invert { 50 } else { degree };
        OPERATIONS.set(OPERATIONS.get() + cost);
    }
}

/// The operations that `run` takes for each of `len` items.
fn work_per_item(len: usize, run: &(dyn Fn(usize) + Sync)) -> usize {
    let total = std::sync::OnceLock::new();
    on_threads(1, &|| {
        OPERATIONS.set(0);
        run(len);
        total.set(OPERATIONS.get()).unwrap();
    });
    total.get().unwrap() / len
}

#[track_caller]
fn assert_linear([short, long]: [usize; 2], run: &(dyn Fn(usize) + Sync)) {
    let [of_short, of_long] = [short, long].map(|len| work_per_item(len, run));
    // Joining the parts of a list takes a little.
    let limit = of_short + of_short / 100;
    assert!(of_long > 0 && of_long <= limit, "{of_short} each of {short}, {of_long} of {long}");
}

fn random_terms(len: usize) -> (Vec<G1Affine<C>>, Vec<Scalar<C>>) {
    let multiples = std::iter::successors(Some(G1::generator()), |point| Some(point.double()));
    let mut bases = vec![G1Affine::identity(); len];
    G1::batch_to_affine(&Vec::from_iter(multiples.take(len)), &mut bases).unwrap();
    (bases, random_integers(len, &Numbers::of::<Bn254Nogami>().r).iter().map(scalar).collect())
}

#[test]
fn sums_of_products() {
    let (bases, scalars) = random_terms(256);
    assert_linear([8, 64], &|len| _ = G1::multi_mul(&bases[..len], &scalars[..len]));
    assert_linear([32, 256], &|len| _ = G1::multi_mul_vartime(&bases[..len], &scalars[..len]));
}

/// All terms in one bucket, where each addition is a doubling or gives infinity.
#[test]
fn chosen_terms_cost_little_more_than_random_ones() {
    let (bases, scalars) = random_terms(256);
    let cost = |bases: &[_], scalars: &[_]| {
        work_per_item(bases.len(), &|_| _ = G1::<C>::multi_mul_vartime(bases, scalars))
    };
    let (usual, p) = (cost(&bases, &scalars), bases[9]);
    for chosen in [bases.clone(), vec![p; 256], [p, -p].repeat(128)] {
        let found = cost(&chosen, &[scalars[0]; 256]);
        assert!(found <= usual + usual / 4, "{found} operations a term, against {usual}");
    }
}

#[test]
fn conversions_to_affine() {
    let points = [G1::<C>::generator(); 256];
    assert_linear([8, 256], &|len| {
        G1::batch_to_affine(&points[..len], &mut vec![G1Affine::identity(); len]).unwrap();
    });
}

#[test]
fn products_of_pairings() {
    let pairs = [(G1Affine::<C>::generator(), G2Affine::generator()); 128];
    assert_linear([8, 128], &|len| _ = multi_miller_loop(&pairs[..len], &[]));
}
