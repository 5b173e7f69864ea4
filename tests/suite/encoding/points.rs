//! The default bytes of points, and their coordinates.

use super::model::{Coordinates, Element, Model, big_endian, name_of};
use num_bigint::BigUint;
use optate::{AffinePoint, Curve, Equation, Error, G1Affine, G2Affine, OnCurve, OnTwist};

on_every_curve!(g1_bytes, g2_bytes, coordinates);

/// A decoded point, encoded again: compressed, then uncompressed.
type Decoded = Result<[Vec<u8>; 2], Error>;
type Decoder = fn(&[u8]) -> Decoded;

/// One format of one group. Each list has the compressed form first.
pub struct Format {
    pub name: (&'static str, &'static str),
    pub model: Model,
    /// What the bytes should be, for a point or for infinity with these coordinates.
    pub encode: fn(&Model, &Coordinates, bool) -> [Vec<u8>; 2],
    /// The bits of a coefficient that flags leave free.
    pub bits: u64,
    pub checked: [Decoder; 2],
    pub unchecked: [Decoder; 2],
}

fn encode(model: &Model, point: &Coordinates, is_infinity: bool) -> [Vec<u8>; 2] {
    let bytes = |element: &Element| -> Vec<u8> {
        element.iter().rev().flat_map(|c| big_endian(c, model.width())).collect()
    };
    let mut forms = [bytes(&point.x), [bytes(&point.x), bytes(&point.y)].concat()];
    if model.is_bn {
        let is_odd = point.y.iter().find(|&c| *c != BigUint::ZERO).is_some_and(|c| c.bit(0));
        let tags = if is_infinity { [0, 0] } else { [2 + u8::from(is_odd), 4] };
        forms.iter_mut().zip(tags).for_each(|(form, tag)| form.insert(0, tag));
    } else {
        let sign = 0x20 * u8::from(model.exceeds_negative(&point.y));
        let flags = if is_infinity { [0xc0, 0x40] } else { [0x80 | sign, 0] };
        forms.iter_mut().zip(flags).for_each(|(form, flags)| form[0] |= flags);
    }
    forms
}

fn both_forms<E: Equation>(point: AffinePoint<E>) -> [Vec<u8>; 2] {
    assert_eq!(point.to_bytes(), point.to_compressed());
    [point.to_compressed().as_ref().to_vec(), point.to_uncompressed().as_ref().to_vec()]
}

fn g1_bytes<C: Curve>() {
    default_bytes::<OnCurve<C>>();
}

fn g2_bytes<C: Curve>() {
    default_bytes::<OnTwist<C>>();
}

fn default_bytes<E: Equation>() {
    let model = Model::new::<E>();
    let format = Format {
        name: name_of::<E>(),
        bits: 8 * model.width() as u64 - if model.is_bn { 0 } else { 3 },
        model,
        encode,
        checked: [
            |bytes| AffinePoint::<E>::from_compressed(bytes).map(both_forms),
            |bytes| AffinePoint::<E>::from_uncompressed(bytes).map(both_forms),
        ],
        unchecked: [
            |bytes| AffinePoint::<E>::from_compressed_unchecked(bytes).map(both_forms),
            |bytes| AffinePoint::<E>::from_uncompressed_unchecked(bytes).map(both_forms),
        ],
    };
    format.check([AffinePoint::<E>::generator(), AffinePoint::identity()].map(both_forms));
    format.check_every_first_byte();
    format.check_either_form(
        |bytes| AffinePoint::<E>::from_bytes(bytes).map(both_forms),
        |bytes| AffinePoint::<E>::from_bytes_unchecked(bytes).map(both_forms),
    );
}

impl Format {
    pub fn bytes(&self, point: &Coordinates) -> [Vec<u8>; 2] {
        (self.encode)(&self.model, point, false)
    }

    pub fn infinity(&self) -> [Vec<u8>; 2] {
        (self.encode)(&self.model, &self.model.zero(), true)
    }

    /// Checks all that holds in any format.
    pub fn check(&self, generator_and_infinity: [[Vec<u8>; 2]; 2]) {
        assert_eq!(generator_and_infinity, [self.bytes(&self.model.members[0]), self.infinity()]);
        for form in 0..2 {
            self.members_round_trip(form);
            self.other_lengths_are_refused(form);
            self.infinity_has_one_encoding(form);
            self.points_off_the_curve_are_refused(form);
            self.only_unchecked_leaves_the_subgroup(form);
        }
    }

    #[track_caller]
    pub fn assert_refused(&self, form: usize, bytes: &[u8], error: Error) {
        for decode in [self.checked[form], self.unchecked[form]] {
            assert_eq!(decode(bytes), Err(error), "{}", hex::encode(bytes));
        }
    }

    fn members_round_trip(&self, form: usize) {
        let members = self.model.members.iter().map(|point| self.bytes(point));
        for forms in members.chain([self.infinity()]) {
            assert_eq!(self.checked[form](&forms[form]).as_ref(), Ok(&forms));
            assert_eq!(self.unchecked[form](&forms[form]).as_ref(), Ok(&forms));
        }
    }

    fn other_lengths_are_refused(&self, form: usize) {
        let forms = self.bytes(&self.model.members[0]);
        let (bytes, expected) = (&forms[form], forms[form].len());
        let longer = [bytes, &[0][..]].concat();
        for wrong in [&[][..], &[0], &bytes[..expected - 1], &longer, &forms[1 - form]] {
            self.assert_refused(form, wrong, Error::WrongLength { expected, found: wrong.len() });
        }
    }

    fn infinity_has_one_encoding(&self, form: usize) {
        let infinity = &self.infinity()[form];
        for index in 1..infinity.len() - 1 {
            let mut bytes = infinity.clone();
            bytes[index] = 1;
            let error = self.unchecked[form](&bytes).unwrap_err();
            assert!(matches!(error, Error::NonzeroInfinity | Error::FieldElementOutOfRange));
        }
        let flagged = Coordinates { x: self.model.members[0].x.clone(), ..self.model.zero() };
        let flagged = (self.encode)(&self.model, &flagged, true);
        self.assert_refused(form, &flagged[form], Error::NonzeroInfinity);
        // Inside the library infinity is (0, 0).
        assert!(self.checked[form](&self.bytes(&self.model.zero())[form]) != Ok(self.infinity()));
    }

    fn points_off_the_curve_are_refused(&self, form: usize) {
        let model = &self.model;
        for point in &model.out_of_range(self.bits)[..(form + 1) * model.degree()] {
            self.assert_refused(form, &self.bytes(point)[form], Error::FieldElementOutOfRange);
        }
        let no_root = Coordinates { x: model.unused_x.clone(), ..model.members[0].clone() };
        self.assert_refused(form, &self.bytes(&no_root)[form], Error::NotOnCurve);
        for point in [model.on_another_curve(), model.zero()] {
            self.assert_refused(1, &self.bytes(&point)[1], Error::NotOnCurve);
        }
    }

    fn only_unchecked_leaves_the_subgroup(&self, form: usize) {
        let mut points = self.model.small.clone();
        if self.name == ("bls12_377", "G1") {
            // Of order 2 and 6, where the complete formulas are not.
            let order_two = Coordinates { x: vec![&self.model.p - 1u8], y: vec![0u8.into()] };
            points.extend([order_two, Coordinates { x: vec![2u8.into()], y: vec![3u8.into()] }]);
        }
        for forms in points.iter().map(|point| self.bytes(point)) {
            assert_eq!(self.unchecked[form](&forms[form]).as_ref(), Ok(&forms));
            let expected = self.model.has_cofactor().then_some(Error::NotInSubgroup);
            assert_eq!(self.checked[form](&forms[form]).err(), expected);
        }
    }

    /// Whatever the flags, an accepted string is the one that its point encodes to.
    fn check_every_first_byte(&self) {
        let mut points = vec![self.bytes(&self.model.members[0]), self.infinity()];
        if self.name == ("bls12_377", "G1") {
            let order_two = Coordinates { x: vec![&self.model.p - 1u8], y: vec![0u8.into()] };
            points.push(self.bytes(&order_two));
        }
        let changes: Vec<u8> =
            if self.model.is_bn { (1..=255).collect() } else { (1..8).map(|k| k << 5).collect() };
        for (forms, form) in points.iter().flat_map(|forms| [(forms, 0), (forms, 1)]) {
            for change in &changes {
                let mut bytes = forms[form].clone();
                bytes[0] ^= change;
                match self.unchecked[form](&bytes) {
                    Ok(again) => assert_eq!(again[form], bytes),
                    Err(Error::InvalidFlags | Error::NonzeroInfinity | Error::NotOnCurve) => {}
                    Err(error) => panic!("{error}: {}", hex::encode(bytes)),
                }
            }
        }
    }

    fn check_either_form(&self, checked: Decoder, unchecked: Decoder) {
        let (member, small) =
            (self.bytes(&self.model.members[2]), self.bytes(&self.model.small[0]));
        for form in 0..2 {
            assert_eq!(checked(&member[form]).as_ref(), Ok(&member));
            assert_eq!(checked(&small[form]), self.checked[form](&small[form]));
            assert_eq!(unchecked(&small[form]).as_ref(), Ok(&small));
        }
        let [compressed, uncompressed] = member.map(|bytes| bytes.len());
        for found in [0, 1, compressed - 1, compressed + 1, uncompressed - 1, uncompressed + 1] {
            let error = Error::NeitherLength { compressed, uncompressed, found };
            assert_eq!(checked(&vec![0; found]), Err(error));
        }
    }
}

/// Takes the coefficients of x and y, and whether to test the subgroup. Returns the coefficients
/// again, and the uncompressed point.
type Converter = fn(&[&[u8]], bool) -> Result<(Vec<Vec<u8>>, Vec<u8>), Error>;

fn coordinates<C: Curve>() {
    check_coordinates(&Model::new::<OnCurve<C>>(), |c, checked| {
        let decode = [G1Affine::<C>::from_coordinates_unchecked, G1Affine::from_coordinates];
        let point = decode[usize::from(checked)](c[0], c[1])?;
        let (x, y) = point.to_coordinates();
        Ok(([x, y].map(|c| c.as_ref().to_vec()).into(), point.to_uncompressed().as_ref().into()))
    });
    check_coordinates(&Model::new::<OnTwist<C>>(), |c, checked| {
        let decode = [G2Affine::<C>::from_coordinates_unchecked, G2Affine::from_coordinates];
        let point = decode[usize::from(checked)]([c[0], c[1]], [c[2], c[3]])?;
        let ([x0, x1], [y0, y1]) = point.to_coordinates();
        let coefficients = [x0, x1, y0, y1].map(|c| c.as_ref().to_vec());
        Ok((coefficients.into(), point.to_uncompressed().as_ref().into()))
    });
}

fn check_coordinates(model: &Model, convert: Converter) {
    let expected = model.width();
    let split = |point: &Coordinates| -> Vec<Vec<u8>> {
        point.x.iter().chain(&point.y).map(|c| big_endian(c, expected)).collect()
    };
    let convert = |coefficients: &[Vec<u8>], checked| {
        convert(&coefficients.iter().map(Vec::as_slice).collect::<Vec<_>>(), checked)
    };
    let members = model.members.iter().map(|point| (point.clone(), false));
    for (point, is_infinity) in members.chain([(model.zero(), true)]) {
        let [_, bytes] = encode(model, &point, is_infinity);
        assert_eq!(convert(&split(&point), true), Ok((split(&point), bytes)));
    }
    for checked in [false, true] {
        for point in model.out_of_range(8 * expected as u64) {
            assert_eq!(convert(&split(&point), checked), Err(Error::FieldElementOutOfRange));
        }
        assert_eq!(convert(&split(&model.on_another_curve()), checked), Err(Error::NotOnCurve));
        let error = (checked && model.has_cofactor()).then_some(Error::NotInSubgroup);
        assert_eq!(convert(&split(&model.small[0]), checked).err(), error);
        for (index, found) in (0..2 * model.degree()).zip([expected - 1, expected + 1, 0, 200]) {
            let mut coefficients = split(&model.members[0]);
            coefficients[index].resize(found, 0);
            assert_eq!(
                convert(&coefficients, checked),
                Err(Error::WrongLength { expected, found })
            );
        }
    }
}

/// The sign of y in Fp2 falls back on c0 if c1 is zero, and a root of an element of Fp may be
/// imaginary. Both happen where x³ + b′ lies in Fp.
#[cfg(feature = "bls12-381")]
#[test]
fn twist_points_with_a_real_or_imaginary_y() {
    use optate::__internals::{Additive, Field, Fp, Fp2, Parameters, SquareRoot, point_from};
    use optate::{OnTwist, curves::Bls12_381};
    type Base = <Bls12_381 as Parameters>::Base;

    let (model, mut kinds) = (Model::new::<OnTwist<Bls12_381>>(), [0; 2]);
    let four = Fp::<Base>::ONE.times(4);
    for x1 in (1..30).map(|k| Fp::ONE.times(k)) {
        // The imaginary part of x³ + 4 + 4i is 3·x0²·x1 - x1³ + 4.
        let (x0, exists) = x1.square().mul(&x1).sub(&four).mul(&x1.times(3).invert()).sqrt();
        if !exists.reveal() {
            continue;
        }
        let x = Fp2::new(&x0, &x1);
        let (y, _) = x.square().mul(&x).add(&Fp2::new(&four, &four)).sqrt();
        kinds[usize::from(y.coefficients()[0].is_zero().reveal())] += 1;
        for y in [y, y.neg()] {
            let point = point_from::<OnTwist<Bls12_381>>(x, y);
            let (x, y) = point.to_coordinates();
            let [x, y] = [x, y].map(|pair| pair.map(|c| BigUint::from_bytes_be(&c)).into());
            assert_eq!(both_forms(point), encode(&model, &Coordinates { x, y }, false));
            assert_eq!(G2Affine::from_compressed_unchecked(&point.to_compressed()), Ok(point));
        }
    }
    assert!(kinds[0] > 0 && kinds[1] > 0);
}
