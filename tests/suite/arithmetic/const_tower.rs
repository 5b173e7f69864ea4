//! What the compiler works out about a tower, run here on chosen numbers.

use super::model::Model;
use super::numbers::{from_int, power_of_two};
use num_bigint::BigInt;
use optate::__internals::{ConstFp2, Int, Modulus, allows_lazy_sums};
use optate::Curve;

on_every_curve!(products_of_constants, which_curves_are_lazy);

fn to_int(value: &BigInt) -> Int {
    Int::from_hex(&format!("{value:#x}"))
}

fn products_of_constants<C: Curve>() {
    check_products(Model::of_tower::<C::Base>());
}

fn check_products(mut model: Model) {
    // Constants have no slack.
    model.prime.reduced_end = model.prime.p.clone();
    let field = ConstFp2::new(&to_int(&model.prime.p), model.prime.radix_bits, model.beta);
    let pair = |raw: &[BigInt]| [to_int(&raw[0]), to_int(&raw[1])];
    let raw = |pair: [Int; 2]| pair.iter().map(from_int).collect();
    model.check([2, 2], &|a, b| raw(field.mul(&pair(a), &pair(b))), &|a, b| model.mul(a, b));
    model.check([2, 0], &|a, _| raw(field.conjugate(&pair(a))), &|a, _| {
        [&a[..1], &model.neg(&a[1..])].concat()
    });
}

/// All but those with a prime of 256 bits.
fn which_curves_are_lazy<C: Curve>() {
    let eager = ["bn_p256", "bn256_dsd", "sm9"];
    assert_eq!(C::Base::LAZY, !eager.contains(&C::NAME));
}

/// A factor reaches (2|β| + 3)·p, and the slack of four values more. A square's coefficient
/// reaches (3|β| + 1)·p².
#[test]
fn lazy_sums_are_allowed_just_while_they_fit() {
    let radix = power_of_two(256);
    for (beta, sixty_fourths) in [(-1, 5 * 64 + 1), (-2, 7 * 64 + 1), (-3, 10 * 64), (-5, 16 * 64)]
    {
        let largest: BigInt = &radix * 64 / sixty_fourths;
        assert!(allows_lazy_sums(&to_int(&(&largest - 1)), 256, beta), "β = {beta}");
        assert!(!allows_lazy_sums(&to_int(&(&largest + 1)), 256, beta), "β = {beta}");
    }
}
