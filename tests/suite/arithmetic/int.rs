//! The compiler's big integers against num-bigint.

use super::numbers::{from_int, modulo, power_of_two};
use super::source::{Source, for_cases};
use num_bigint::{BigInt, Sign};
use optate::__internals::Int;

/// The product of two 640-bit numbers, and a scaling word.
const MAX_BITS: usize = 2 * 640 + 64;

fn int(value: &BigInt) -> Int {
    Int::from_hex(&format!("{value:#x}"))
}

fn draw(source: &mut Source, most_bits: usize) -> BigInt {
    let bits = if source.one_in(4) { most_bits } else { source.index(most_bits) };
    let size = source.bits(bits);
    source.signed(size)
}

#[test]
fn conversions_and_bits() {
    for small in [i64::MIN, -1, 0, 1, i64::MAX] {
        assert_eq!(from_int(&Int::new(small)), small.into());
    }
    assert_eq!(Int::from_hex("-0x0"), Int::ZERO);
    assert_eq!(Int::from_hex("0x00aB"), Int::new(0xab));
    for_cases(500, &|source| {
        let (a, index) = (&draw(source, MAX_BITS), source.index(MAX_BITS));
        let x = int(a);
        assert_eq!(from_int(&x), *a);
        assert_eq!(x.bits() as u64, a.bits());
        assert_eq!([x.is_negative(), x.is_zero()], [a.sign() == Sign::Minus, a.bits() == 0]);
        assert_eq!(x.bit(index), a.bit(index as u64));
        assert_eq!(BigInt::from(x.window(index)), (a >> index) & BigInt::from(u64::MAX));
        assert_eq!(from_int(&Int::power_of_two(index)), power_of_two(index));
    });
}

#[test]
#[should_panic(expected = "must start with 0x")]
fn a_number_needs_its_prefix() {
    Int::from_hex("12");
}

#[test]
#[should_panic(expected = "not a hexadecimal digit")]
fn a_number_needs_hexadecimal_digits() {
    Int::from_hex("0x1g");
}

#[test]
fn sums_and_products() {
    for_cases(500, &|source| {
        let (a, b) = (&draw(source, MAX_BITS), &draw(source, MAX_BITS));
        let (x, y) = (int(a), int(b));
        assert_eq!([x.add(&y), x.sub(&y), x.neg()], [a + b, a - b, -a].each_ref().map(int));
        assert_eq!(from_int(&x.abs()), a.magnitude().clone().into());
        assert_eq!([x.less_than(&y), x.less_than(&x)], [a < b, false]);

        let c = &draw(source, MAX_BITS + 1 - a.bits() as usize);
        assert_eq!(from_int(&x.mul(&int(c))), a * c);
        let u = &draw(source, 320);
        assert_eq!(from_int(&int(u).polynomial(&[-36, 0, 7, -1])), -36 * u.pow(3) + 7 * u - 1);
    });
}

#[test]
fn division_rounds_down() {
    for_cases(500, &|source| {
        let divisor = &(BigInt::from(draw(source, 640).magnitude().clone()) + 1u32);
        // An estimated quotient errs beside a multiple.
        let multiple = divisor * draw(source, 640);
        for a in [draw(source, 1280), &multiple - 1, &multiple + 1, multiple, divisor.clone()] {
            let (quotient, rest) = int(&a).div_rem(&int(divisor));
            assert_eq!(from_int(&rest), modulo(&a, divisor), "{a:x} / {divisor:x}");
            assert_eq!(from_int(&quotient) * divisor + from_int(&rest), a);
        }
    });
}

#[test]
fn modular_inverses() {
    let p = &(power_of_two(521) - 1);
    for_cases(200, &|source| {
        let (a, divisor) = (&draw(source, 640), 1 + source.index(100) as u64);
        let quotient = from_int(&int(a).div_mod(divisor, &int(p)));
        assert_eq!(quotient, modulo(&(a * BigInt::from(divisor).modinv(p).unwrap()), p));

        let odd = int(&(a | BigInt::from(1)));
        assert_eq!(odd.negated_word_inverse().wrapping_mul(odd.0[0]), u64::MAX);
    });
}
