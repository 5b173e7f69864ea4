//! optate, through its public interface.

use optate::{G1, G1Affine, G2, G2Affine, Gt, Scalar, pairing, pairing_product};

use crate::curve::on_curve;
use crate::{Coordinates, Curve, Job, Task};

pub fn job(curve: Curve, task: &Task) -> Job {
    on_curve!(curve, job_on(task))
}

fn job_on<C: optate::Curve>(task: &Task) -> Job {
    match task {
        Task::Pairing(p, q) => Job::new((g1::<C>(p), g2(q)), |(p, q)| pairing(p, q), gt_bytes),
        Task::PairingProduct(ps, qs) => Job::new(
            ps.iter().zip(qs).map(|(p, q)| (g1::<C>(p), g2(q))).collect::<Vec<_>>(),
            |pairs| pairing_product(pairs),
            gt_bytes,
        ),
        Task::G1Mul(p, k) => Job::new((g1::<C>(p), scalar::<C>(k)), |(p, k)| p * k, g1_bytes),
        Task::G2Mul(q, k) => Job::new((g2::<C>(q), scalar::<C>(k)), |(q, k)| q * k, g2_bytes),
        Task::G1MultiMul(ps, ks) => Job::new(
            ps.iter().zip(ks).map(|(p, k)| (g1::<C>(p), scalar(k))).collect::<(Vec<_>, Vec<_>)>(),
            |(ps, ks)| G1::multi_mul_vartime(ps, ks).expect("the lengths are equal"),
            g1_bytes,
        ),
    }
}

fn scalar<C: optate::Curve>(bytes: &[u8]) -> Scalar<C> {
    Scalar::from_be_bytes(bytes).expect("the scalar is below r")
}

fn parts<const N: usize>(bytes: &[u8]) -> [&[u8]; N] {
    let size = bytes.len() / N;
    std::array::from_fn(|index| &bytes[index * size..][..size])
}

fn g1<C: optate::Curve>(coordinates: &[u8]) -> G1Affine<C> {
    let [x, y] = parts(coordinates);
    G1Affine::from_coordinates_unchecked(x, y).expect("the point is on the curve")
}

fn g2<C: optate::Curve>(coordinates: &[u8]) -> G2Affine<C> {
    let [x0, x1, y0, y1] = parts(coordinates);
    G2Affine::from_coordinates_unchecked([x0, x1], [y0, y1]).expect("the point is on the twist")
}

pub(crate) fn g1_coordinates<C: optate::Curve>(point: &G1Affine<C>) -> Coordinates {
    let (x, y) = point.to_coordinates();
    [x.as_ref(), y.as_ref()].concat()
}

pub(crate) fn g2_coordinates<C: optate::Curve>(point: &G2Affine<C>) -> Coordinates {
    let (x, y) = point.to_coordinates();
    x.iter().chain(&y).flat_map(|part| part.as_ref()).copied().collect()
}

fn g1_bytes<C: optate::Curve>(point: G1<C>) -> Vec<u8> {
    g1_coordinates(&point.to_affine())
}

fn g2_bytes<C: optate::Curve>(point: G2<C>) -> Vec<u8> {
    g2_coordinates(&point.to_affine())
}

fn gt_bytes<C: optate::Curve>(value: Gt<C>) -> Vec<u8> {
    value.to_bytes().as_ref().to_vec()
}
