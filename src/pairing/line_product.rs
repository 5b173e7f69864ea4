//! Where the lines of a Miller loop go: into one value, or into one for each pair.

use crate::tower::{Line, LineScale, TargetField, TwistField};

/// Multiplies up the values of lines. `index` says which pair a line came from.
pub trait Lines<F: TwistField> {
    fn square(&mut self);
    fn absorb(&mut self, index: usize, line: &Line<F, F>);
    fn absorb_affine(&mut self, index: usize, line: &Line<F::Base, F>);
}

/// One value for all pairs. Which of its paths run depends only on the schedule.
pub struct LineProduct<F: TargetField> {
    /// `None` stands for 1, which needs no product.
    value: Option<F>,
    /// A line that waits for another: sparse × sparse and one product beat two sparse × dense.
    waiting: Option<Line<F::Twist, F::Twist>>,
}

impl<F: TargetField> LineProduct<F> {
    pub const ONE: Self = Self { value: None, waiting: None };

    #[inline(always)]
    pub fn finish(&mut self) -> F {
        self.flush();
        self.value.unwrap_or(F::ONE)
    }

    #[inline(never)]
    fn flush(&mut self) {
        if let Some(line) = &self.waiting {
            match &mut self.value {
                Some(value) => *value = value.mul_by_line(line),
                None => self.value = Some(F::from_line(line)),
            }
            self.waiting = None;
        }
    }
}

impl<F: TargetField> Lines<F::Twist> for LineProduct<F> {
    #[inline(never)]
    fn square(&mut self) {
        if let (None, Some(line)) = (&self.value, &self.waiting) {
            *self = Self { value: Some(F::from_lines(line, line)), waiting: None };
            return;
        }
        self.flush();
        if let Some(value) = &mut self.value {
            *value = value.square();
        }
    }

    #[inline(never)]
    fn absorb(&mut self, _index: usize, line: &Line<F::Twist, F::Twist>) {
        let Some(waiting) = &self.waiting else {
            self.waiting = Some(*line);
            return;
        };
        let lines = F::from_lines(waiting, line);
        match &mut self.value {
            Some(value) => *value = value.mul_by_lines(&lines),
            None => self.value = Some(lines),
        }
        self.waiting = None;
    }

    /// An affine line is cheap enough alone, and gains nothing by waiting.
    #[inline(never)]
    fn absorb_affine(
        &mut self,
        index: usize,
        line: &Line<<F::Twist as TwistField>::Base, F::Twist>,
    ) {
        match &mut self.value {
            Some(value) => *value = value.mul_by_line(line),
            None => self.absorb(
                index,
                &Line { y: TwistField::from_base(&line.y), x: line.x, constant: line.constant },
            ),
        }
    }
}

/// One value for each pair, kept in the caller's list. Each starts as 1.
pub struct SeparateProducts<'a, T, F> {
    pub items: &'a mut [T],
    pub value: fn(&mut T) -> &mut F,
}

impl<T, F: TargetField> SeparateProducts<'_, T, F> {
    fn multiply<Y: LineScale<F::Twist>>(&mut self, index: usize, line: &Line<Y, F::Twist>) {
        let value = (self.value)(&mut self.items[index]);
        *value = value.mul_by_line(line);
    }
}

impl<T, F: TargetField> Lines<F::Twist> for SeparateProducts<'_, T, F> {
    fn square(&mut self) {
        self.items.iter_mut().map(self.value).for_each(|value| *value = value.square());
    }

    fn absorb(&mut self, index: usize, line: &Line<F::Twist, F::Twist>) {
        self.multiply(index, line);
    }

    fn absorb_affine(
        &mut self,
        index: usize,
        line: &Line<<F::Twist as TwistField>::Base, F::Twist>,
    ) {
        self.multiply(index, line);
    }
}
