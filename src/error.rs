//! The crate's one error type.

use core::fmt;

/// Why an input was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// Two lists that go together have different lengths.
    UnequalLengths {
        /// The length of the first list.
        first: usize,
        /// The length of the second list.
        second: usize,
    },
    /// A byte string is too long or too short.
    WrongLength {
        /// The number of bytes that the format takes.
        expected: usize,
        /// The number of bytes given.
        found: usize,
    },
    /// A scalar is not below the group order.
    ScalarOutOfRange,
}

impl Error {
    pub(crate) fn check_equal_lengths(first: usize, second: usize) -> Result<(), Self> {
        if first == second { Ok(()) } else { Err(Self::UnequalLengths { first, second }) }
    }

    pub(crate) fn check_length(bytes: &[u8], expected: usize) -> Result<(), Self> {
        let found = bytes.len();
        if found == expected { Ok(()) } else { Err(Self::WrongLength { expected, found }) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnequalLengths { first, second } => {
                write!(f, "the lists must be equally long, but have {first} and {second} items")
            }
            Self::WrongLength { expected, found } => {
                write!(f, "expected {expected} bytes, found {found}")
            }
            Self::ScalarOutOfRange => f.write_str("the scalar is not below the group order"),
        }
    }
}

impl core::error::Error for Error {}
