//! A kernel as a function on big integers. Every call also checks how the kernel treats its caller:
//! the inputs, the memory around inputs and output, and the callee-saved registers.

use super::registers::{self, Entry};
use crate::arithmetic::numbers::{from_limbs, write_limbs};
use num_bigint::BigInt;
use optate::__internals::{Integers, Limb};
use std::cell::Cell;

const CANARY: Limb = Limb::MAX / 0xff * 0xa5;
const GUARD_LIMBS: usize = 16;

#[derive(Clone, Copy)]
pub struct Layout {
    pub lanes: usize,
    len: usize,
}

impl Layout {
    fn of<T: Integers>() -> Self {
        Self { lanes: T::LANES, len: T::LEN }
    }

    /// The width of a lane.
    pub fn bits(self) -> usize {
        self.len * Limb::BITS as usize
    }
}

pub struct Kernel {
    pub name: &'static str,
    pub inputs: [Layout; 3],
    pub output: Layout,
    call: Box<dyn Fn(*mut Limb, [*const Limb; 3])>,
    calls: Cell<usize>,
}

impl Kernel {
    pub fn new<A: Integers, B: Integers, C: Integers, O: Integers>(
        name: &'static str,
        entry: extern "C" fn(&A, &B, &C) -> O,
    ) -> Self {
        // SAFETY: references and pointers are passed alike.
        let entry =
            unsafe { std::mem::transmute::<extern "C" fn(&A, &B, &C) -> O, Entry<O>>(entry) };
        Self::erased::<O>(name, [Layout::of::<A>(), Layout::of::<B>(), Layout::of::<C>()], entry)
    }

    fn erased<O: Integers>(name: &'static str, inputs: [Layout; 3], entry: Entry<O>) -> Self {
        let call = Box::new(move |output: *mut Limb, inputs| {
            // SAFETY: `run` makes room for each layout, and `O` has at least 32 bytes.
            unsafe { registers::call(entry, output.cast(), inputs) }
        });
        Self { name, inputs, output: Layout::of::<O>(), call, calls: Cell::new(0) }
    }

    /// The lanes of the output, unsigned. Equal inputs share one address, and missing ones hold
    /// canaries.
    pub fn run(&self, inputs: &[&[BigInt]]) -> Vec<BigInt> {
        // Limbs are aligned only to their own size, so each operand takes odd and even places.
        let parities = self.calls.replace(self.calls.get() + 1);
        let mut memory = Vec::with_capacity(512);
        let mut reserve = |layout: Layout, operand: usize| {
            let start =
                (memory.len() + GUARD_LIMBS).next_multiple_of(2) + (parities >> operand & 1);
            let end = start + layout.lanes * layout.len;
            memory.resize(end + GUARD_LIMBS, CANARY);
            start..end
        };
        let mut places = [0, 1, 2].map(|i| reserve(self.inputs[i], i));
        let output = reserve(self.output, 3);
        for (i, (lanes, layout)) in inputs.iter().zip(self.inputs).enumerate() {
            assert_eq!(lanes.len(), layout.lanes);
            let twin = (0..i).find(|&j| inputs[j] == *lanes && self.inputs[j].len == layout.len);
            places[i] = places[twin.unwrap_or(i)].clone();
            for (lane, limbs) in lanes.iter().zip(memory[places[i].clone()].chunks_mut(layout.len))
            {
                write_limbs(lane, limbs);
            }
        }

        let before = memory.clone();
        let base = memory.as_mut_ptr();
        let pointers = places.map(|place| base.wrapping_add(place.start).cast_const());
        (self.call)(base.wrapping_add(output.start), pointers);

        let lanes = memory[output.clone()].chunks(self.output.len).map(from_limbs).collect();
        memory[output].fill(CANARY);
        assert!(memory == before, "{} wrote outside its output", self.name);
        lanes
    }
}
