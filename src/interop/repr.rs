//! Long byte arrays for traits that ask for a `Default`.

use crate::Bytes;

/// A byte array with a `Default`, which `ff` and `group` need and arrays above 32 bytes lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Repr<B: Bytes>(pub B);

/// Zeros.
impl<B: Bytes> Default for Repr<B> {
    fn default() -> Self {
        Self(B::ZEROED)
    }
}

impl<B: Bytes> AsRef<[u8]> for Repr<B> {
    fn as_ref(&self) -> &[u8] {
        self.0.as_ref()
    }
}

impl<B: Bytes> AsMut<[u8]> for Repr<B> {
    fn as_mut(&mut self) -> &mut [u8] {
        self.0.as_mut()
    }
}
