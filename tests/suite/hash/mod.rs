//! Hashing to the groups, and the square roots that it rests on.

mod square_root;
