//! BLS signatures.
