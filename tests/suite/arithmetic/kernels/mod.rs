//! Every kernel against the contract in `Kernels`, for the backend in use and the portable one.
//!
//! This file lists the instances. A formula that takes a new weight or lane count adds it here.

mod entries;
mod guarded;
mod modular;
mod plain;
mod registers;

use super::numbers::Prime;
use guarded::Kernel;
use optate::__internals::{Backend, Integers, Kernels, Limbs, Modulus, Portable, Tower, Wide};
use optate::__internals::{Minus, OneLess, Times, Weight};
use optate::Curve;
use std::any::{TypeId, type_name_of_val};

on_every_curve!(sums, products, modulo_p, modulo_r);

macro_rules! kernel {
    ($name:ident: $($parameter:ty),+ $(; $constant:expr)?) => {{
        let entry = entries::$name::<$($parameter),+ $(, { $constant })?>;
        Kernel::new(type_name_of_val(&entry), entry)
    }};
}

macro_rules! on_both_backends {
    ($test:ident: $parameter:ty) => {
        $test::<Backend, $parameter>();
        if TypeId::of::<Backend>() != TypeId::of::<Portable>() {
            $test::<Portable, $parameter>();
        }
    };
}

type LimbsOf<M> = <M as Modulus>::Limbs;

fn sums<C: Curve>() {
    on_both_backends!(sums_of_width: LimbsOf<C::Base>);
    on_both_backends!(sums_of_tower: C::Base);
    on_both_backends!(unit_sums: LimbsOf<C::Order>);
}

fn products<C: Curve>() {
    on_both_backends!(real_products: LimbsOf<C::Base>);
    on_both_backends!(real_products: LimbsOf<C::Order>);
    on_both_backends!(complex_products: LimbsOf<C::Base>);
}

fn modulo_p<C: Curve>() {
    on_both_backends!(prime_field: C::Base);
    on_both_backends!(extension_field: C::Base);
}

fn modulo_r<C: Curve>() {
    on_both_backends!(prime_field: C::Order);
}

fn sum<K: Kernels, T: Integers, B: Weight>() {
    plain::check_sum(kernel!(sum: K, T, B), [B::VALUE, 0]);
}

fn sum3<K: Kernels, T: Integers, B: Weight, C: Weight>() {
    plain::check_sum(kernel!(sum3: K, T, B, C), [B::VALUE, C::VALUE]);
}

fn unit_sums<K: Kernels, T: Integers>() {
    sum::<K, T, Times<1>>();
    sum::<K, T, Times<-1>>();
}

fn sums_of_width<K: Kernels, L: Limbs>() {
    unit_sums::<K, L>();
    unit_sums::<K, [L; 1]>();
    unit_sums::<K, [L; 2]>();
    sum3::<K, L, Times<-1>, Times<1>>();
    wide_sums::<K, [Wide<L>; 1]>();
    wide_sums::<K, [Wide<L>; 2]>();
    // The largest weights that the contract allows.
    sum3::<K, Wide<L>, Times<15>, Times<-1>>();
    sum3::<K, Wide<L>, Times<1>, Times<-15>>();
}

fn wide_sums<K: Kernels, T: Integers>() {
    unit_sums::<K, T>();
    sum::<K, T, Times<2>>();
    sum::<K, T, Times<-3>>();
    sum3::<K, T, Times<1>, Times<1>>();
    sum3::<K, T, Times<-1>, Times<-1>>();
}

/// The weights that come from β and ξ.
fn sums_of_tower<K: Kernels, T: Tower>() {
    sum::<K, T::Limbs, Minus<T::Beta>>();
    sum3::<K, T::Limbs, T::Beta, Times<1>>();
    sum::<K, Wide<T::Limbs>, T::Beta>();
    sum::<K, Wide<T::Limbs>, Minus<T::Beta>>();
    sum3::<K, Wide<T::Limbs>, Minus<T::Beta>, Times<-1>>();
    complex_multiple::<K, Wide<T::Limbs>, T::Xi, Times<1>, T::Beta>();
    complex_multiple::<K, Wide<T::Limbs>, OneLess<T::Xi>, Times<1>, T::Beta>();
    complex_multiple::<K, Wide<T::Limbs>, Minus<T::Xi>, Times<-1>, Minus<T::Beta>>();
}

/// The two sums in `a + (X + Y·i)·b`.
fn complex_multiple<K: Kernels, T: Integers, X: Weight, Y: Weight, YBeta: Weight>() {
    sum3::<K, T, X, YBeta>();
    sum3::<K, T, X, Y>();
}

fn real_products<K: Kernels, L: Limbs>() {
    plain::check_mul(kernel!(mul: K, L));
    plain::check_square(kernel!(square: K, L));
    plain::check_look_up(kernel!(look_up: K, L));
    plain::check_mul_add(kernel!(mul_add: K, L));
}

fn complex_products<K: Kernels, L: Limbs>() {
    plain::check_complex_mul(kernel!(complex_mul: K, L));
    plain::check_complex_square(kernel!(complex_square: K, L));
}

fn prime_field<K: Kernels, M: Modulus>() {
    let prime = &Prime::of::<M, K>();
    modular::check_sum(kernel!(add_mod: K, M; 1), prime, 1);
    modular::check_sum(kernel!(sub_mod: K, M; 1), prime, -1);
    modular::check_reduce(kernel!(reduce: K, M; 0), prime, 0);
    modular::check_reduce_product(kernel!(reduce_product: K, M), prime);
}

fn extension_field<K: Kernels, M: Modulus>() {
    let prime = &Prime::of::<M, K>();
    modular::check_sum(kernel!(add_mod: K, M; 2), prime, 1);
    modular::check_sum(kernel!(sub_mod: K, M; 2), prime, -1);
    modular::check_reduce(kernel!(reduce: K, M; -2), prime, -2);
    modular::check_reduce(kernel!(reduce: K, M; -1), prime, -1);
    modular::check_reduce(kernel!(reduce: K, M; 1), prime, 1);
    modular::check_reduce(kernel!(reduce_onto: K, M; 2), prime, 2);
    modular::check_reduce(kernel!(reduce_onto: K, M; 0), prime, 0);
    modular::check_reduce_product(kernel!(reduce_product_into: K, M), prime);
}
