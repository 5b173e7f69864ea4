//! Pairings and products of pairings.

mod generic_use;
mod known_answers;
mod lists;
mod single;
