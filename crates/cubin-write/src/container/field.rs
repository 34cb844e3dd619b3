//! Reads and writes the numbers in headers.

/// The little-endian number of `size` bytes at `offset`.
pub(super) fn field(bytes: &[u8], offset: usize, size: usize) -> Option<u64> {
    Some(bytes.get(offset..)?.get(..size)?.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte)))
}

pub(super) fn set_field(bytes: &mut [u8], offset: usize, size: usize, value: u64) {
    bytes[offset..offset + size].copy_from_slice(&value.to_le_bytes()[..size]);
}
