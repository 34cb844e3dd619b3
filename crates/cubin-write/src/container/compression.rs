//! The two codecs of a fat binary.

use std::io;

/// A compressed entry may hold this much.
pub const MOST_PLAIN_BYTES: u64 = 512 << 20;

/// How an entry is stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Compression {
    None,
    Lz4,
    Zstandard,
}

impl Compression {
    /// Its bit among an entry's flags.
    pub(super) fn flag(self) -> u64 {
        [0, 0x2000, 0x8000][self as usize]
    }

    /// The level at which `fatbinary` compresses, and the highest.
    pub(super) fn levels(self) -> [i32; 2] {
        if self == Self::Lz4 { [3, 12] } else { [5, 19] }
    }

    pub(super) fn compress(self, plain: &[u8], level: i32) -> io::Result<Vec<u8>> {
        match self {
            Self::None => Ok(plain.to_vec()),
            #[cfg(feature = "compression")]
            Self::Lz4 => {
                lz4::block::compress(plain, Some(lz4::block::CompressionMode::HIGHCOMPRESSION(level)), false)
            }
            #[cfg(feature = "compression")]
            Self::Zstandard => zstd::bulk::compress(plain, level),
            #[cfg(not(feature = "compression"))]
            _ => Err(without_feature(level)),
        }
    }

    pub(super) fn decompress(self, packed: &[u8], size: u64) -> io::Result<Vec<u8>> {
        match self {
            _ if size > MOST_PLAIN_BYTES => {
                Err(io::Error::other(format!("it would take more than {} MiB", MOST_PLAIN_BYTES >> 20)))
            }
            Self::None => Ok(packed.to_vec()),
            #[cfg(feature = "compression")]
            Self::Lz4 => lz4::block::decompress(packed, Some(size as i32)),
            #[cfg(feature = "compression")]
            Self::Zstandard => zstd::bulk::decompress(packed, size as usize),
            #[cfg(not(feature = "compression"))]
            _ => Err(without_feature(0)),
        }
    }
}

#[cfg(not(feature = "compression"))]
fn without_feature(_level: i32) -> io::Error {
    io::Error::other("this build lacks the feature `compression`")
}
