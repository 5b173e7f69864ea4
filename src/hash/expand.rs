//! From a message to uniform bytes: section 5.3 of RFC 9380.

use super::Error;

/// RFC 9380's `expand_message`. Implement it for an expander of your own, or [`FixedHash`] for a
/// hash of your own in [`Xmd`].
pub trait ExpandMessage {
    /// Fills `output` with uniform bytes. The message is its parts joined, and the tag may have any
    /// length but zero.
    ///
    /// # Errors
    ///
    /// [`Error::EmptyTag`], [`Error::OutputTooLong`] or [`Error::HashFailed`].
    fn expand_message(&self, message: &[&[u8]], tag: &[u8], output: &mut [u8])
    -> Result<(), Error>;
}

/// A hash with an output of fixed length, such as a microcontroller's SHA peripheral.
pub trait FixedHash {
    /// The bytes in one block of input: 64 for SHA-256, and the rate for a sponge.
    const BLOCK_LEN: usize;

    /// The digest, such as `[u8; 32]`.
    type Output: AsRef<[u8]> + AsMut<[u8]> + Clone;

    /// The digest of all `parts` joined.
    ///
    /// # Errors
    ///
    /// [`Error::HashFailed`].
    fn hash(&self, parts: &mut dyn Iterator<Item = &[u8]>) -> Result<Self::Output, Error>;
}

/// `expand_message_xmd` over the hash `H`. It gives up to 255 digests, and at most 65,535 bytes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Xmd<H>(pub H);

/// SHA-256, which is a [`FixedHash`] with the feature `sha256`. `Xmd(Sha256)` is the expander of
/// the standard suites.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sha256;

/// A tag of more than 255 bytes is replaced by the hash of this and itself.
pub(super) const OVERSIZE_PREFIX: &[u8] = b"H2C-OVERSIZE-DST-";

/// Whether `output` is within `limit`, and its length fits the two bytes that encode it.
pub(super) fn check_output(output: &[u8], limit: usize) -> Result<(), Error> {
    let (limit, found) = (limit.min(u16::MAX.into()), output.len());
    if found <= limit { Ok(()) } else { Err(Error::OutputTooLong { limit, found }) }
}

impl<H: FixedHash> ExpandMessage for Xmd<H> {
    #[inline(never)]
    fn expand_message(
        &self,
        message: &[&[u8]],
        tag: &[u8],
        output: &mut [u8],
    ) -> Result<(), Error> {
        const ZEROS: &[u8] = &[0; 64];

        Error::check_tag(tag)?;
        let hashed_tag;
        let tag = if tag.len() > u8::MAX.into() {
            hashed_tag = self.0.hash(&mut [OVERSIZE_PREFIX, tag].into_iter())?;
            hashed_tag.as_ref()
        } else {
            tag
        };
        let tag_length = [u8::try_from(tag.len()).map_err(|_| Error::HashFailed)?];
        // Only a digest tells its length, so the limit is checked after the first one.
        let length = (output.len() as u16).to_be_bytes();

        let padding = (0..H::BLOCK_LEN)
            .step_by(ZEROS.len())
            .map(|start| &ZEROS[..ZEROS.len().min(H::BLOCK_LEN - start)]);
        let suffix = [&length[..], &[0], tag, &tag_length];
        let seed = self.0.hash(&mut padding.chain(message.iter().copied()).chain(suffix))?;
        let digest_length = seed.as_ref().len();
        check_output(output, digest_length.saturating_mul(u8::MAX.into()))?;

        let mut chained = seed.clone();
        for (chunk, index) in output.chunks_mut(digest_length.max(1)).zip(1..=u8::MAX) {
            let parts = [chained.as_ref(), &[index], tag, &tag_length];
            let block = self.0.hash(&mut parts.into_iter())?;
            if block.as_ref().len() != digest_length {
                return Err(Error::HashFailed);
            }
            chunk.iter_mut().zip(block.as_ref()).for_each(|(target, byte)| *target = *byte);
            chained = block;
            chained.as_mut().iter_mut().zip(seed.as_ref()).for_each(|(byte, seed)| *byte ^= seed);
        }
        Ok(())
    }
}
