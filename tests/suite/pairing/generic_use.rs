//! The basic API compiles, and works, with no bound but `C: Curve`.

use optate::{Affine, Curve, Error, G1, G1Affine, G2, G2Affine, Gt, Projective, Scalar};
use optate::{pairing, pairing_exact, pairing_product, pairing_with};

on_two_curves!(the_basic_api_needs_no_other_bound);

fn the_basic_api_needs_no_other_bound<C: Curve>() {
    use_everything::<C>().unwrap();
}

fn use_everything<C: Curve>() -> Result<(), Error> {
    fn plain_value<T: Copy + Send + Sync + 'static>(_: T) {}

    let k = Scalar::<C>::from_be_bytes_mod_order(b"any length");
    let k = Scalar::<C>::from_be_bytes(k.to_be_bytes().as_ref())?;
    let p: G1Affine<C> = (G1::<C>::generator() * k).to_affine();
    let q: G2Affine<C> = G2::<C>::generator().to_affine();

    let e: Gt<C> = pairing(&p, &q);
    assert_eq!([pairing_with::<Affine, C>(&p, &q), pairing_with::<Projective, C>(&p, &q)], [e; 2]);
    assert_eq!(pairing_exact(&p, &q), pairing_exact(&G1Affine::generator(), &q) * k);
    assert_eq!(pairing_product(&[(p, q), (p, q)]), e + e);
    plain_value((k, p, q, p + p, q + q, e, e.to_bytes()));
    Ok(())
}
