//! The power (p¹² - 1)/r, or the fixed multiple of it that is cheapest.
//!
//! The exponent is (p⁶ - 1)(p² + 1) times (p⁴ - p² + 1)/r. The first two factors are the easy part.
//! The last, written in base p, has digits that are polynomials in the seed u.

use super::power::{Plan, power_of_seed};
use crate::curve::{Curve, Family};
use crate::int::Int;
use crate::tower::{Cyclotomic, TargetField};

#[inline(always)]
pub fn final_exponentiation<C: Curve, F: Cyclotomic, const EXACT: bool>(f: &F) -> F {
    let g = easy_part(f);
    match (C::FAMILY, EXACT) {
        (Family::Bn, false) => bn_multiple::<C, F>(&g),
        (Family::Bn, true) => bn_exact::<C, F>(&g),
        (Family::Bls12, _) => bls12::<C, F, EXACT>(&g),
    }
}

/// Lands in the cyclotomic subgroup, where the conjugate is the inverse.
#[inline(never)]
pub fn easy_part<F: TargetField>(f: &F) -> F {
    let g = f.conjugate().mul(&f.invert());
    g.frobenius(2).mul(&g)
}

/// 2u(6u² + 3u + 1) times the hard part (Fuentes-Castañeda, Knapp and Rodríguez-Henríquez):
/// with a = 12u³ + 6u² + 6u and b = a - 2u, it is (a + 6u² + 1) + b·p + a·p² + (b - 1)·p³.
#[inline(never)]
fn bn_multiple<C: Curve, F: Cyclotomic>(g: &F) -> F {
    let g_2u = power_of_seed::<C, F>(g).cyclotomic_square();
    let g_6u = g_2u.cyclotomic_square().mul(&g_2u);
    let g_6uu = power_of_seed::<C, F>(&g_6u);
    let a = power_of_seed::<C, F>(&g_6uu.cyclotomic_square()).mul(&g_6uu).mul(&g_6u);
    let b = a.mul(&g_2u.conjugate());
    let low = a.mul(&g_6uu).mul(g).mul(&b.frobenius(1));
    low.mul(&a.frobenius(2)).mul(&b.mul(&g.conjugate()).frobenius(3))
}

/// The hard part as y0·y1²·y2⁶·y3¹²·y4¹⁸·y5³⁰·y6³⁶ (Scott et al., ePrint 2008/490).
#[inline(never)]
fn bn_exact<C: Curve, F: Cyclotomic>(g: &F) -> F {
    let g_u = power_of_seed::<C, F>(g);
    let g_uu = power_of_seed::<C, F>(&g_u);
    let g_uuu = power_of_seed::<C, F>(&g_uu);

    let y0 = g.frobenius(1).mul(&g.frobenius(2)).mul(&g.frobenius(3));
    let y1 = g.conjugate();
    let y2 = g_uu.frobenius(2);
    let y3 = g_u.frobenius(1).conjugate();
    let y4 = g_u.mul(&g_uu.frobenius(1)).conjugate();
    let y5 = g_uu.conjugate();
    let y6 = g_uuu.mul(&g_uuu.frobenius(1)).conjugate();

    let t = y6.cyclotomic_square().mul(&y4).mul(&y5);
    let z = y3.mul(&y5).mul(&t).cyclotomic_square().mul(&t).mul(&y2).cyclotomic_square();
    z.mul(&y1).cyclotomic_square().mul(&z).mul(&y0)
}

/// Three times the hard part is (u - 1)²(u + p)(u² + p² - 1) + 3 (Hayashida, Hayasaka and Teruya,
/// ePrint 2020/875), and 3 divides u - 1.
#[inline(never)]
fn bls12<C: Curve, F: Cyclotomic, const EXACT: bool>(g: &F) -> F {
    let seed_less_one = const { &Plan::new(&C::SEED.sub(&Int::ONE)) };
    let first = if EXACT {
        const { &Plan::new(&C::SEED.sub(&Int::ONE).div(&Int::new(3))) }
    } else {
        seed_less_one
    };
    let a = seed_less_one.power(&first.power(g));
    let b = power_of_seed::<C, F>(&a).mul(&a.frobenius(1));
    let c =
        power_of_seed::<C, F>(&power_of_seed::<C, F>(&b)).mul(&b.frobenius(2)).mul(&b.conjugate());
    if EXACT { c.mul(g) } else { c.mul(&g.cyclotomic_square()).mul(g) }
}
