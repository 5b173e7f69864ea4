//! The point format of arkworks, against its description.

use super::model::{Coordinates, Model, big_endian, name_of};
use super::points::Format;
use optate::{AffinePoint, ArkworksFormat, Error, OnCurve, OnTwist, curves};

fn encode(model: &Model, point: &Coordinates, is_infinity: bool) -> [Vec<u8>; 2] {
    let flags = if is_infinity { 0x40 } else { 0x80 * u8::from(model.exceeds_negative(&point.y)) };
    [point.x.clone(), [&point.x[..], &point.y].concat()].map(|coefficients| {
        let little_endian = |c| big_endian(c, model.width()).into_iter().rev();
        let mut bytes: Vec<u8> = coefficients.iter().flat_map(little_endian).collect();
        *bytes.last_mut().unwrap() |= flags;
        bytes
    })
}

fn both_forms<E: ArkworksFormat>(point: AffinePoint<E>) -> [Vec<u8>; 2] {
    let uncompressed = point.to_arkworks_uncompressed();
    [point.to_arkworks_compressed().as_ref().to_vec(), uncompressed.as_ref().to_vec()]
}

fn check<E: ArkworksFormat>() {
    let model = Model::new::<E>();
    let format = Format {
        name: name_of::<E>(),
        bits: 8 * model.width() as u64 - 2,
        model,
        encode,
        checked: [
            |bytes| AffinePoint::<E>::from_arkworks_compressed(bytes).map(both_forms),
            |bytes| AffinePoint::<E>::from_arkworks_uncompressed(bytes).map(both_forms),
        ],
        unchecked: [
            |bytes| AffinePoint::<E>::from_arkworks_compressed_unchecked(bytes).map(both_forms),
            |bytes| AffinePoint::<E>::from_arkworks_uncompressed_unchecked(bytes).map(both_forms),
        ],
    };
    format.check([AffinePoint::<E>::generator(), AffinePoint::identity()].map(both_forms));

    let ([short, long], [_, member]) = (format.infinity(), format.bytes(&format.model.members[0]));
    for (form, mut bytes) in [(0, short), (1, long), (1, member)] {
        *bytes.last_mut().unwrap() ^= 0x80;
        format.assert_refused(form, &bytes, Error::InvalidFlags);
    }
}

#[cfg(feature = "bn254-eth")]
#[test]
fn bn254_eth() {
    check::<OnCurve<curves::Bn254Eth>>();
    check::<OnTwist<curves::Bn254Eth>>();
}

#[cfg(feature = "bls12-377")]
#[test]
fn bls12_377() {
    check::<OnCurve<curves::Bls12_377>>();
    check::<OnTwist<curves::Bls12_377>>();
}
