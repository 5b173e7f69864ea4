//! The Thumb-2 kernels against the portable ones, on limbs whose carries run far. The test suite
//! holds the portable kernels to big integers, which need a heap.

#![no_std]
#![no_main]

#[path = "../../../../tests/suite/arithmetic/kernels/entries.rs"]
mod entries;

use core::any::type_name_of_val;

use harness::{C, ensure, print};
use optate::__internals::{Backend, Element, Integers, Kernels, Limb, Limbs, Minus, Modulus};
use optate::__internals::{Parameters, Portable, Shape, Times, Tower, Weight, Wide};

const ROUNDS: usize = 2000;

type Base = <C as Parameters>::Base;

/// Requires both backends to give the same limbs.
macro_rules! same {
    ($name:ident::<$($parameter:ty),+>($($operand:expr),+)) => {{
        let (operands, entry) = (($($operand),+), entries::$name::<Backend, $($parameter),+>);
        let (a, b, c) = &operands;
        let expected = entries::$name::<Portable, $($parameter),+>(a, b, c);
        ensure(entry(a, b, c).limbs() == expected.limbs(), type_name_of_val(&entry));
    }};
}

#[cortex_m_rt::entry]
fn main() -> ! {
    ensure(optate::backend() != "portable", "there is assembly to test");
    let source = &mut Source(2026);
    for _ in 0..ROUNDS {
        prime_field::<Base>(source);
        prime_field::<<C as Parameters>::Order>(source);
        tower::<Base>(source);
    }
    print(optate::backend());
    semihosting::process::exit(0)
}

fn prime_field<M: Modulus>(s: &mut Source) {
    sums::<M::Limbs, Times<1>, Times<-1>>(s);
    sums::<M::Limbs, Times<-1>, Times<1>>(s);
    same!(mul::<M::Limbs>(s.any(), s.any(), s.any()));
    same!(square::<M::Limbs>(s.any(), s.any(), s.any()));
    same!(look_up::<M::Limbs>(s.any(), s.any(), s.any()));
    same!(mul_add::<M::Limbs>(s.any(), s.any(), s.any()));
    modular_sums::<M, 1>(s);
    reduction::<M, 0>(s);

    let (x, stale) = (s.product::<M>(), &s.any());
    let expected = Portable::reduce_product::<M>(&x);
    let found = entries::reduce_product::<Backend, M>(&x, stale, stale);
    congruent::<M>(&found, &expected, "reduce_product");
    let found = entries::reduce_product_into::<Backend, M>(&x, stale, stale);
    congruent::<M>(&found, &expected, "reduce_product_into");
}

fn tower<T: Tower>(s: &mut Source) {
    sums::<[T::Limbs; 2], Times<1>, Times<-1>>(s);
    sums::<[Wide<T::Limbs>; 2], Times<1>, Times<1>>(s);
    sums::<[Wide<T::Limbs>; 2], Times<-1>, Times<-1>>(s);
    sums::<[Wide<T::Limbs>; 2], Times<2>, Times<1>>(s);
    sums::<[Wide<T::Limbs>; 2], Times<-3>, Times<1>>(s);
    sums::<Wide<T::Limbs>, T::Xi, T::Beta>(s);
    sums::<Wide<T::Limbs>, Minus<T::Xi>, Minus<T::Beta>>(s);
    sums::<Wide<T::Limbs>, Times<15>, Times<-1>>(s);
    sums::<Wide<T::Limbs>, Times<-15>, Times<1>>(s);
    modular_sums::<T, 2>(s);
    reduction::<T, -2>(s);
    reduction::<T, -1>(s);
    reduction::<T, 1>(s);
    reduction::<T, 2>(s);

    // Below R/2 every bracket fits.
    let mut offset = T::Limbs::ZERO;
    offset.limbs_mut()[T::Limbs::LEN - 1] = 1 << (Limb::BITS - 1);
    same!(complex_mul::<T::Limbs>([s.half(), s.half()], [s.half(), s.half()], offset));
    same!(complex_square::<T::Limbs>([s.half(), s.half()], offset, offset));
}

fn sums<T: Integers, B: Weight, D: Weight>(s: &mut Source) {
    same!(sum::<T, B>(s.any(), s.any(), s.any()));
    same!(sum3::<T, B, D>(s.any(), s.any(), s.any()));
}

fn modular_sums<M: Modulus, const LANES: usize>(s: &mut Source) {
    let [a, b] = [(); 2].map(|()| [(); LANES].map(|()| s.reduced::<M>()));
    let unused = &M::Limbs::ZERO;
    let sum = entries::add_mod::<Backend, M, LANES>(&a, &b, unused);
    let difference = entries::sub_mod::<Backend, M, LANES>(&a, &b, unused);
    for i in 0..LANES {
        let [a, b] = &[a[i], b[i]].map(|x| [canonical::<M>(&x)]);
        congruent::<M>(&sum[i], &Portable::add_mod::<M, 1>(a, b)[0], "add_mod");
        congruent::<M>(&difference[i], &Portable::sub_mod::<M, 1>(a, b)[0], "sub_mod");
    }
}

fn reduction<M: Modulus, const K: i32>(s: &mut Source) {
    // Up to 4^5 - 1 products of either sign.
    let mut x = Wide::ZERO;
    for _ in 0..=s.below(5) {
        let thrice = Portable::sum::<_, Times<3>>(&Wide::ZERO, &s.product::<M>());
        x = Portable::sum::<_, Times<4>>(&thrice, &x);
    }
    let x = [x, Portable::sum::<_, Times<-1>>(&Wide::ZERO, &x), s.product::<M>()][s.below(3)];
    let addend = s.reduced::<M>();
    let expected = Portable::reduce::<M, K>(&x, &canonical::<M>(&addend));
    congruent::<M>(&entries::reduce::<Backend, M, K>(&x, &addend, &addend), &expected, "reduce");
    let found = entries::reduce_onto::<Backend, M, K>(&x, &addend, &addend);
    congruent::<M>(&found, &expected, "reduce_onto");
}

fn canonical<M: Modulus>(x: &M::Limbs) -> M::Limbs {
    Element::<M, 1>([*x]).canonical()[0]
}

fn congruent<M: Modulus>(found: &M::Limbs, expected: &M::Limbs, kernel: &str) {
    let is_reduced = u64::from(found.limbs()[M::TOP_INDEX]) <= M::SLACK_TOP;
    ensure(is_reduced && canonical::<M>(found).limbs() == expected.limbs(), kernel);
}

/// Knuth's linear congruential generator.
struct Source(u64);

impl Source {
    fn limb(&mut self) -> Limb {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 32) as Limb
    }

    fn below(&mut self, end: usize) -> usize {
        self.limb() as usize % end
    }

    fn any<T: Integers>(&mut self) -> T {
        let mut value = T::ZERO;
        self.fill(value.limbs_mut());
        value
    }

    /// Runs of extreme limbs, short or long.
    #[inline(never)]
    fn fill(&mut self, limbs: &mut [Limb]) {
        let (run, mut current) = ([1, 3, 10, 1000][self.below(4)], 0);
        for (i, limb) in limbs.iter_mut().enumerate() {
            if i == 0 || self.below(run) == 0 {
                let max = Limb::MAX;
                current = [0, 0, max, max, max, 1, max - 1, max / 2, !(max / 2), self.limb()]
                    [self.below(10)];
            }
            *limb = current;
        }
    }

    fn half<L: Limbs>(&mut self) -> L {
        let mut value: L = self.any();
        value.limbs_mut()[L::LEN - 1] &= Limb::MAX / 2;
        value
    }

    /// Below p, beside p, or at the end of the slack.
    fn reduced<M: Modulus>(&mut self) -> M::Limbs {
        let (p, mut value) = (&M::CONSTANTS.p, self.any::<M::Limbs>());
        value.limbs_mut()[M::TOP_INDEX + 1..].fill(0);
        value.limbs_mut()[M::TOP_INDEX] %= p.limbs()[M::TOP_INDEX];
        match self.below(6) {
            0 if Backend::has_slack::<M>() => {
                value.limbs_mut()[M::TOP_INDEX] = M::SLACK_TOP as Limb
            }
            1 | 2 => value = Portable::sub_mod::<M, 1>(&[M::Limbs::ZERO], &[value])[0],
            3 => {
                value = *p;
                value.limbs_mut()[0] -= 1;
            }
            _ => {}
        }
        value
    }

    /// In `[0, pR)`.
    fn product<M: Modulus>(&mut self) -> Wide<M::Limbs> {
        Wide { low: self.any(), high: canonical::<M>(&self.reduced::<M>()), top: 0 }
    }
}
