//! Pairings and products of pairings.

mod known_answers;
