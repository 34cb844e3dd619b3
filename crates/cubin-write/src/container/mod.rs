//! The files that hold cubins: fat binaries, and the objects, archives, programs and libraries around those.

mod archive;
mod compression;
mod fatbin;
mod field;
mod host;
mod segments;

use std::borrow::Cow;
use std::ops::Range;

use crate::error::ReadError;
pub use archive::with_members_inside;
pub use compression::Compression;
pub use fatbin::{Entry, FatBinary, Kind, Room, Site};

/// Whether `file` starts as a container does, and not as a cubin or anything else.
pub fn is_container(file: &[u8]) -> bool {
    file.starts_with(&fatbin::MAGIC)
        || file.starts_with(archive::MAGIC)
        || file.starts_with(archive::THIN)
        || host::is_host(file)
}

/// The fat binaries in `file`, in order.
pub fn fat_binaries(file: &[u8]) -> Result<Vec<FatBinary>, ReadError> {
    if file.starts_with(&fatbin::MAGIC) {
        return fatbin::sequence(file, 0..file.len(), &Site::default());
    }
    if file.starts_with(archive::THIN) {
        return Err(ReadError::new(0, "this archive is thin, and its members have not been read into it"));
    }
    if !file.starts_with(archive::MAGIC) {
        return host::fat_binaries(file, 0..file.len(), None);
    }
    let mut all = Vec::new();
    for member in archive::members(file)?.into_iter().filter(|member| host::is_host(&file[member.1.clone()]))
    {
        all.extend(host::fat_binaries(file, member.1.clone(), Some(member))?);
    }
    Ok(all)
}

/// What an entry holds, uncompressed.
pub fn contents<'a>(file: &'a [u8], entry: &Entry) -> Result<Cow<'a, [u8]>, ReadError> {
    entry.contents(file)
}

/// `file` with `cubin` in place of `entry`, which is one of `binary`'s.
pub fn replace(
    file: &[u8],
    binary: &FatBinary,
    entry: &Entry,
    cubin: &[u8],
) -> Result<(Vec<u8>, Room), ReadError> {
    let site = &binary.site;
    let (bytes, room) = fatbin::rebuilt(file, binary, entry, cubin, site.section.is_some())?;
    let spliced = |whole: &[u8], range: Range<usize>, part: &[u8]| {
        [&whole[..range.start], part, &whole[range.end..]].concat()
    };
    let Some((section, _)) = site.section.as_ref().filter(|_| room == Room::Grown) else {
        return Ok((spliced(file, site.range.clone(), &bytes), room));
    };
    let own = site.member.as_ref().map_or(0..file.len(), |member| member.1.clone());
    let within = site.range.start - own.start..site.range.end - own.start;
    let moved = host::with_section_moved(&file[own.clone()], *section, within, &bytes).map_err(|cause| {
        ReadError::new(
            site.range.start as u64,
            format!("the new image does not fit the old one's place, and {cause}"),
        )
    })?;
    let new = if site.member.is_some() { archive::with_member(file, own, &moved)? } else { moved };
    // Where a damaged file's tables overlap, an entry that follows the section spoils something else.
    let images =
        |file| fat_binaries(file).ok().map(|all| all.iter().map(|own| own.entries.len()).sum::<usize>());
    if images(&new) != images(file) {
        return Err(ReadError::new(0, "this ELF file is damaged: its tables overlap"));
    }
    Ok((new, Room::SectionMoved))
}
