//! `Debug` shows values as plain integers, never in Montgomery form or projective coordinates.

use crate::support::{Numbers, integer, pairing_vectors};
use optate::{Curve, FixedBase, G1, G1Affine, G2, G2Affine, G2Prepared, Gt, MillerValue, Scalar};
use serde_json::Value;

on_two_curves!(values_print_in_hexadecimal, large_values_print_a_summary);

fn values_print_in_hexadecimal<C: Curve>() {
    let width = 2 + 2 * Numbers::of::<C>().p.to_bytes_be().len();
    let fp = |value: &Value| format!("{:#0width$x}", integer(value));
    let fp2 = |pair: &[Value]| format!("{} + {}*i", fp(&pair[0]), fp(&pair[1]));
    let list = |value: &Value| value.as_array().unwrap().clone();

    let generators = &pairing_vectors::<C>()["cases"][0];
    let (p, q) = (&generators["P"], &generators["Q"]);
    let (g1, g2) = (G1::<C>::generator(), G2::<C>::generator());
    assert_eq!(format!("{:?}", g1.double() - g1), format!("G1({}, {})", fp(&p["x"]), fp(&p["y"])));
    let (x, y) = (fp2(&list(&q["x"])), fp2(&list(&q["y"])));
    assert_eq!(format!("{:?}", g2.to_affine()), format!("G2({x}, {y})"));
    let e: Vec<_> = list(&generators["e_fast"]).chunks(2).map(fp2).collect();
    assert_eq!(format!("{:?}", Gt::<C>::generator()), format!("Gt({})", e.join(", ")));

    assert_eq!(format!("{:?}", G1Affine::<C>::identity()), "G1(infinity)");
    assert_eq!(format!("{:?}", g2 + -g2), "G2(infinity)");
    assert_eq!(format!("{:?}", Scalar::<C>::from(0xabc)), format!("Scalar({:#066x})", 0xabc));
}

fn large_values_print_a_summary<C: Curve>() {
    let (base, name) = (G1::<C>::generator(), C::NAME);
    let table = FixedBase::<_, 4>::new(&base);
    assert_eq!(format!("{table:?}"), format!("FixedBase {{ base: {base:?}, entries: 4 }}"));
    let prepared = G2Prepared::<C>::new(&G2Affine::generator());
    assert_eq!(format!("{prepared:?}"), format!("G2Prepared {{ curve: {name:?}, .. }}"));
    let value = MillerValue::<C>::default();
    assert_eq!(format!("{value:?}"), format!("MillerValue {{ curve: {name:?}, .. }}"));
}
