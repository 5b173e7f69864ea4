//! The operations that the pairing adds to Fp2 and Fp12.

use super::model::{Model, Value, monomial, padded};
use super::operands::{Raw, after};
use num_bigint::BigInt;
use optate::__internals::{Accumulator, Additive, LazyField, TargetField, TwistField};
use optate::__internals::{Fp, Fp2, Fp12, Line, Sparse, Tower, Twist};
use optate::Curve;

on_every_curve!(twist_field, sparse_products, frobenius_maps);

fn twist_field<C: Curve>() {
    let (base, fp2) = (Fp::<C::Base>::from_raw, Fp2::<C::Base>::from_raw);
    let m = &Model::of_tower::<C::Base>();
    let conjugate = |a: &[BigInt]| [&a[..1], &m.neg(&a[1..])].concat();
    m.check([2, 0], &|a, _| fp2(a).conjugate().raw(), &|a, _| conjugate(a));
    m.check([2, 0], &|a, _| fp2(a).norm().raw(), &|a, _| padded(&m.mul(a, &conjugate(a)), 1));
    m.check([2, 0], &|a, _| fp2(a).mul_by_xi().raw(), &|a, _| m.mul(a, &m.xi()));
    m.check([2, 1], &|a, b| fp2(a).add_base(&base(b)).raw(), &|a, b| m.add(a, b));
    m.check([2, 1], &|a, b| fp2(a).mul_by_base(&base(b)).raw(), &|a, b| m.mul(a, b));
    m.check([2, 0], &|a, _| fp2(a).times(11).mul_by_small(6, -1).raw(), &|a, _| {
        m.mul(a, &[66.into(), (-11).into()])
    });

    let wide_multiples = |a: &[BigInt], b: &[BigInt]| {
        let (product, square) = (fp2(a).mul_wide(&fp2(b)), fp2(b).square_wide());
        let multiples = [
            Fp2::<C::Base>::mul_wide_by_xi(&product),
            Fp2::<C::Base>::add_xi_times(&square, &product),
            Fp2::<C::Base>::sub_xi_times(&square, &product),
        ];
        multiples.map(|wide| wide.reduce().raw()).concat()
    };
    m.check([2, 2], &wide_multiples, &|a, b| {
        let (multiple, square) = (m.mul(&m.mul(a, b), &m.xi()), m.square(b));
        [multiple.clone(), m.add(&square, &multiple), m.sub(&square, &multiple)].concat()
    });
}

/// The line whose x, constant and y follow each other in `raw`.
fn line<T: Tower, Y: Raw>(raw: &[BigInt]) -> Line<Y, Fp2<T>> {
    Line { x: Raw::from_raw(raw), constant: Raw::from_raw(&raw[2..]), y: Y::from_raw(&raw[4..]) }
}

fn value_of_line(model: &Model, twist: Twist, line: &[BigInt]) -> Value {
    let [x, constant, y] = if twist == Twist::D { [1, 3, 0] } else { [2, 0, 3] };
    let sum = model.add(&monomial(&line[..2], x), &monomial(&line[2..4], constant));
    model.add(&sum, &monomial(&line[4..], y))
}

fn sparse_products<C: Curve>() {
    let m = &Model::of_tower::<C::Base>();
    let (after, twist) = (after::<C::Base>, C::Base::TWIST);
    let (projective, affine) = (line::<C::Base, Fp2<C::Base>>, line::<C::Base, Fp<C::Base>>);
    let value = |line: &[BigInt]| value_of_line(m, twist, line);

    let stale = &vec![BigInt::from(7); 12];
    m.check([6, 0], &|a, _| after(stale, &|f| f.set_to_line(&projective(a))), &|a, _| value(a));
    let product = |a: &[BigInt], b: &[BigInt]| {
        after(stale, &|f| f.set_to_lines(&projective(a), &projective(b)))
    };
    m.check([6, 6], &product, &|a, b| m.mul(&value(a), &value(b)));

    let expected = &|f: &[BigInt], line: &[BigInt]| m.mul(f, &value(line));
    m.check([12, 6], &|f, b| after(f, &|f| f.mul_by_line(&projective(b))), expected);
    m.check([12, 5], &|f, b| after(f, &|f| f.mul_by_line(&affine(b))), expected);
    m.check(
        [12, 12],
        &|f, b| after(f, &|f| f.mul_by_lines(&projective(b), &projective(&b[6..]))),
        &|f, b| expected(&expected(f, &b[..6]), &b[6..]),
    );
}

fn frobenius_maps<C: Curve>() {
    let model = &Model::of_tower::<C::Base>();
    let (dense, frobenius) = (Fp12::<C::Base>::from_raw, model.frobenius());
    for power in 1..=3 {
        model.check([12, 0], &|f, _| dense(f).frobenius(power).raw(), &|f, _| frobenius(f, power));
    }
    model.check([12, 0], &|f, _| dense(f).conjugate().raw(), &|f, _| frobenius(f, 6));
}
