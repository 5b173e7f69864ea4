//! Runs the shipped formulas on a curve that reports its operations.

use super::tally::{Recorder, Tally};
use optate::__internals::{Counted, Cyclotomic, Field, TargetField, Tower, TwistField};
use optate::__internals::{Fp, Fp2, Fp12, Line, Lines, Pair, Step, Stepper};
use optate::__internals::{final_exponentiation, power_of_seed};
use optate::{Affine, Coordinates, Curve, G1Affine, G2Affine, Projective, miller_loop_with};

/// Each operation's name and tally. The formulas are constant-time, so any operands will do.
pub fn measure<C: Curve>() -> Vec<(&'static str, Tally)> {
    rows::<Counted<C, Recorder>>()
}

fn rows<C: Curve>() -> Vec<(&'static str, Tally)> {
    let (f, x) = (&Fp12::<C::Base>::ONE, Fp2::<C::Base>::ONE);
    let line = &Line { y: x, x, constant: x };
    let affine_line = &Line { y: Fp::<C::Base>::ONE, x, constant: x };
    let (compressed, frobenius) = (f.compress(), C::Base::frobenius());
    // As many as a power by the seed saves in the paper.
    let saved = if C::NAME == "bn638" { 3 } else { 2 };
    vec![
        ("Doubling, projective", step::<Projective, C>(Step::Double)),
        ("Doubling, affine", step::<Affine, C>(Step::Double)),
        ("Addition, projective", step::<Projective, C>(Step::Add)),
        ("Addition, affine", step::<Affine, C>(Step::Add)),
        ("First doubling", step::<Projective, C>(Step::FirstDouble)),
        ("ψ", Tally::of(&|| _ = frobenius.on_twist(&x, &x))),
        ("ψ²", Tally::of(&|| _ = frobenius.twice_on_twist(&x))),
        ("Fp2 times ξ", Tally::of(&|| _ = x.mul_by_xi())),
        ("Fp2 inversion", Tally::of(&|| _ = x.invert())),
        ("Fp12 product", Tally::of(&|| _ = f.mul(f))),
        ("Sparse × dense", Tally::of(&|| _ = f.mul_by_line(line))),
        ("Sparse × sparse", Tally::of(&|| _ = Fp12::from_lines(line, line))),
        ("Affine sparse × dense", Tally::of(&|| _ = f.mul_by_line(affine_line))),
        ("Fp12 squaring", Tally::of(&|| _ = f.square())),
        ("Cyclotomic squaring", Tally::of(&|| _ = f.cyclotomic_square())),
        ("Compressed squaring", Tally::of(&|| _ = Fp12::compressed_square(&compressed))),
        ("Decompression", Tally::of(&|| Fp12::decompress(&mut [compressed; 3], saved, |_, _| ()))),
        ("Frobenius p", Tally::of(&|| _ = f.frobenius(1))),
        ("Frobenius p²", Tally::of(&|| _ = f.frobenius(2))),
        ("Power by u", Tally::of(&|| _ = power_of_seed::<C, _>(f))),
        ("Fp12 inversion", Tally::of(&|| _ = f.invert())),
        ("Miller loop, projective", miller_loop::<Projective, C>()),
        ("Miller loop, affine", miller_loop::<Affine, C>()),
        ("Final exponentiation", Tally::of(&|| _ = final_exponentiation::<C, _, false>(f))),
    ]
}

fn miller_loop<S: Coordinates, C: Curve>() -> Tally {
    Tally::of(&|| _ = miller_loop_with::<S, C>(&G1Affine::generator(), &G2Affine::generator()))
}

/// One step, with its line evaluated at P.
fn step<S: Stepper, C: Curve>(step: Step) -> Tally {
    let pair = Pair::<S, C>::new(&G1Affine::generator(), &G2Affine::generator());
    Tally::of(&|| S::advance(&mut [pair], step, &mut Discard))
}

struct Discard;

impl<F: TwistField> Lines<F> for Discard {
    fn square(&mut self) {}
    fn absorb(&mut self, _: usize, _: &Line<F, F>) {}
    fn absorb_affine(&mut self, _: usize, _: &Line<F::Base, F>) {}
}
