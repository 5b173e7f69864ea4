//! The library's tests, in one binary so that each curve's code is compiled once.

#[macro_use]
mod support;

mod known_answers;
