//! Static libraries.

use std::ops::Range;

use object::read::archive::{ArchiveFile, ArchiveKind};

use crate::error::ReadError;

pub const MAGIC: &[u8] = b"!<arch>\n";
const MEMBER_HEADER: usize = 60;
/// Where a member's header has its size, in decimal.
const SIZE: Range<usize> = 48..58;

fn damaged(error: object::Error) -> ReadError {
    ReadError::new(0, format!("this archive is damaged: {error}"))
}

/// Each member's name and bytes.
pub fn members(file: &[u8]) -> Result<Vec<(String, Range<usize>)>, ReadError> {
    let member = |member: object::Result<object::read::archive::ArchiveMember>| {
        let member = member?;
        let (start, size) = (member.file_range().0 as usize, member.data(file)?.len());
        Ok((String::from_utf8_lossy(member.name()).into(), start..start + size))
    };
    ArchiveFile::parse(file).and_then(|archive| archive.members().map(member).collect()).map_err(damaged)
}

/// The archive with `bytes` in place of the member at `old`.
pub fn with_member(file: &[u8], old: Range<usize>, bytes: &[u8]) -> Result<Vec<u8>, ReadError> {
    if matches!(
        ArchiveFile::parse(file).map_err(damaged)?.kind(),
        ArchiveKind::Bsd | ArchiveKind::Bsd64 | ArchiveKind::Coff
    ) {
        return Err(ReadError::new(0, "a member can grow only in an archive of GNU's format"));
    }
    let rest = file.get(old.end.next_multiple_of(2)..).unwrap_or_default();
    let mut out = [&file[..old.start], bytes, &b"\n"[..bytes.len() % 2], rest].concat();
    out[old.start - MEMBER_HEADER..][SIZE].copy_from_slice(format!("{:<10}", bytes.len()).as_bytes());

    // The index of symbols is the first member: a count, and then that many offsets of members, all big-endian.
    let growth = (out.len() - file.len()) as u64;
    let width = [(&b"/ "[..], 4), (b"/SYM64/ ", 8)]
        .iter()
        .find(|row| file[MAGIC.len()..].starts_with(row.0))
        .map(|row| row.1);
    let number = |bytes: &[u8]| bytes.iter().fold(0, |value, &byte| value << 8 | u64::from(byte));
    if let Some(width) = width {
        let mut numbers = out[MAGIC.len() + MEMBER_HEADER..old.start].chunks_exact_mut(width);
        let count = numbers.next().map_or(0, |count| number(count));
        for offset in numbers.take(count as usize).filter(|offset| number(offset) > old.start as u64) {
            offset.copy_from_slice(&(number(offset) + growth).to_be_bytes()[8 - width..]);
        }
    }
    Ok(out)
}
