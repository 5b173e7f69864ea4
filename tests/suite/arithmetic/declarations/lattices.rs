//! The lattices that split scalars, and the bounds on the parts.

use super::{Numbers, divides, evaluate};
use crate::arithmetic::numbers::{from_int, from_limbs, modulo, power_of_two, write_limbs};
use crate::arithmetic::source::for_cases;
use num_bigint::{BigInt, BigUint};
use optate::__internals::{Int, Integers, Lattice, Limb, Limbs};
use optate::Curve;

on_every_curve!(glv, gls);

fn glv<C: Curve>() {
    let numbers = Numbers::of::<C>();
    lattice(C::GLV, &C::FAMILY.glv_basis(&C::SEED), &numbers.lambda(), &numbers.r);
}

fn gls<C: Curve>() {
    let numbers = Numbers::of::<C>();
    lattice(C::GLS, &C::FAMILY.gls_basis(&C::SEED), &numbers.p, &numbers.r);
}

fn lattice<L: Limbs>(lattice: &Lattice<L>, basis: &[[Int; 4]], lambda: &BigInt, r: &BigInt) {
    let split = |scalar: &BigInt| {
        let mut limbs = L::ZERO;
        write_limbs(scalar, limbs.limbs_mut());
        lattice.split(&limbs).limbs().chunks(L::LEN).map(signed).collect()
    };
    check(basis, &lattice.bits[..lattice.dimension], lambda, r, &split);
}

fn signed(limbs: &[Limb]) -> BigInt {
    let (value, bits) = (from_limbs(limbs), 8 * size_of_val(limbs));
    if value.bit(bits as u64 - 1) { value - power_of_two(bits) } else { value }
}

type Split<'a> = &'a dyn Fn(&BigInt) -> Vec<BigInt>;

fn check(basis: &[[Int; 4]], bits: &[usize], lambda: &BigInt, r: &BigInt, split: Split) {
    let n = bits.len();
    let basis: Vec<Vec<_>> =
        basis[..n].iter().map(|row| row[..n].iter().map(from_int).collect()).collect();
    assert!(basis.iter().all(|row| divides(r, &evaluate(row, lambda))));
    assert_eq!(determinant(&basis).magnitude(), r.magnitude());

    for (column, &bits) in bits.iter().enumerate() {
        // Rounding leaves at most 1/2 + 2^-32 of each row.
        let total = BigInt::from(basis.iter().map(|row| row[column].magnitude()).sum::<BigUint>());
        assert!(&total + (&total >> 31) < power_of_two(bits), "part {column} may not fit");
        assert!(bits <= r.bits() as usize / n + 3, "part {column} is not short");
    }

    let check_split = |scalar: BigInt| {
        let scalar = modulo(&scalar, r);
        let parts = split(&scalar);
        assert!(divides(r, &(evaluate(&parts, lambda) - &scalar)), "{scalar:x}");
        for (part, &bits) in parts.iter().zip(bits) {
            let end = power_of_two(bits - 1);
            assert!((-&end..end).contains(part), "a part of {scalar:x} exceeds {bits} bits");
        }
    };
    [0.into(), 1.into(), r - 1, r / 2, lambda.clone(), -lambda].into_iter().for_each(check_split);
    for_cases(100, &|source| {
        check_split(source.below(r));
        // A row's coefficient, scalar·minor/r, is beside a half.
        let minor = BigInt::from(minor(&basis, source.index(n)).magnitude().clone());
        let edge: BigInt = (2 * source.below(&minor) + 1) * r / (2 * minor);
        [&edge + 1, edge].into_iter().for_each(check_split);
    });
}

/// The determinant without `row` and the first column.
fn minor(matrix: &[Vec<BigInt>], row: usize) -> BigInt {
    let others = (0..matrix.len()).filter(|&i| i != row);
    determinant(&others.map(|i| matrix[i][1..].to_vec()).collect::<Vec<_>>())
}

fn determinant(matrix: &[Vec<BigInt>]) -> BigInt {
    if matrix.is_empty() {
        return 1.into();
    }
    (0..matrix.len()).rev().fold(BigInt::ZERO, |rest, i| &matrix[i][0] * minor(matrix, i) - rest)
}
