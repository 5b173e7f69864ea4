//! Hashing to the groups.
