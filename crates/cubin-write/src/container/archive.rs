//! Static libraries.

use std::ops::Range;

use object::read::archive::{ArchiveFile, ArchiveKind};

use crate::error::ReadError;

pub const MAGIC: &[u8] = b"!<arch>\n";
/// That of an archive that only names its members.
pub const THIN: &[u8] = b"!<thin>\n";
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
    set_size(&mut out[old.start - MEMBER_HEADER..], bytes.len());
    let growth = (out.len() - file.len()) as u64;
    move_index(&mut out[..old.start], |offset| {
        offset.wrapping_add(if offset > old.start as u64 { growth } else { 0 })
    });
    Ok(out)
}

fn set_size(header: &mut [u8], size: usize) {
    header[SIZE].copy_from_slice(format!("{size:<10}").as_bytes());
}

/// The index of symbols is the first member: a count, and then that many offsets of members, all big-endian.
fn move_index(archive: &mut [u8], moved: impl Fn(u64) -> u64) {
    let kinds = [(&b"/ "[..], 4), (b"/SYM64/ ", 8)];
    let Some(&(_, width)) = kinds.iter().find(|row| archive[MAGIC.len()..].starts_with(row.0)) else {
        return;
    };
    let number = |bytes: &[u8]| bytes.iter().fold(0, |value, &byte| value << 8 | u64::from(byte));
    let mut numbers = archive[MAGIC.len() + MEMBER_HEADER..].chunks_exact_mut(width);
    let count = numbers.next().map_or(0, |count| number(count));
    for offset in numbers.take(count as usize) {
        offset.copy_from_slice(&moved(number(offset)).to_be_bytes()[8 - width..]);
    }
}

/// The ordinary archive that a thin one stands for. `load` reads the member with a name. Any other file gives `None`.
pub fn with_members_inside(
    file: &[u8],
    load: impl Fn(&str) -> std::io::Result<Vec<u8>>,
) -> Result<Option<Vec<u8>>, ReadError> {
    const MOST_BYTES: usize = u32::MAX as usize;
    if !file.starts_with(THIN) {
        return Ok(None);
    }
    let members: Vec<_> = ArchiveFile::parse(file)
        .and_then(|archive| archive.members().collect::<object::Result<_>>())
        .map_err(damaged)?;
    // The members' headers follow one another to the end, behind the index and the names.
    let first = file.len().saturating_sub(members.len() * MEMBER_HEADER).max(THIN.len());
    let (mut out, mut starts) = ([MAGIC, &file[THIN.len()..first]].concat(), Vec::new());
    for (member, header) in members.iter().zip(file[first..].chunks_exact(MEMBER_HEADER)) {
        let (name, start) = (String::from_utf8_lossy(member.name()), out.len());
        let fault = |cause: &dyn std::fmt::Display| {
            ReadError::new(
                (first + starts.len() * MEMBER_HEADER) as u64,
                format!("this thin archive's member `{}`: {cause}", name.escape_debug()),
            )
        };
        let bytes = load(&name).map_err(|error| fault(&error))?;
        if start + bytes.len() > MOST_BYTES {
            return Err(fault(&"with it the archive has more than 4 GiB"));
        }
        if bytes.starts_with(MAGIC) {
            return Err(fault(&"it is an archive itself; name that one instead"));
        }
        out.extend([header, &bytes, &b"\n"[..bytes.len() % 2]].concat());
        set_size(&mut out[start..], bytes.len());
        starts.push(start as u64);
    }
    let start_of = |offset: u64| starts.get((offset as usize).checked_sub(first)? / MEMBER_HEADER).copied();
    move_index(&mut out, |offset| start_of(offset).unwrap_or(offset));
    Ok(Some(out))
}
