//! The files that hold cubins: fat binaries, and the objects, archives, programs and libraries around those.

mod archive;
mod compression;
mod fatbin;
mod host;

use std::borrow::Cow;
use std::ops::Range;

use crate::ReadError;
pub use compression::Compression;
pub use fatbin::{Entry, Kind};

/// Where a fat binary lies.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Site {
    /// Its bytes in the file.
    pub range: Range<usize>,
    /// The name and the bytes of the archive's member that it is in.
    pub member: Option<(String, Range<usize>)>,
    /// The index and name of the section that it is in.
    pub section: Option<(usize, String)>,
}

/// A fat binary: one module, for several GPUs.
#[derive(Debug, Clone)]
#[allow(missing_docs)]
pub struct FatBinary {
    pub site: Site,
    pub entries: Vec<Entry>,
}

/// How a new image found its room.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Room {
    OldSlot,
    /// In the old slot, with more compression than it had.
    CompressedHarder,
    /// The fat binary, which is the whole file, has grown.
    Grown,
    SectionMoved,
}

/// The little-endian number of `size` bytes at `offset`.
fn field(bytes: &[u8], offset: usize, size: usize) -> Option<u64> {
    Some(bytes.get(offset..)?.get(..size)?.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte)))
}

fn set_field(bytes: &mut [u8], offset: usize, size: usize, value: u64) {
    bytes[offset..offset + size].copy_from_slice(&value.to_le_bytes()[..size]);
}

/// Whether `file` starts as a container does, and not as a cubin or anything else.
pub fn is_container(file: &[u8]) -> bool {
    file.starts_with(&fatbin::MAGIC) || file.starts_with(archive::MAGIC) || host::is_host(file)
}

/// The fat binaries in `file`, in order.
pub fn fat_binaries(file: &[u8]) -> Result<Vec<FatBinary>, ReadError> {
    if file.starts_with(&fatbin::MAGIC) {
        return fatbin::sequence(file, 0..file.len(), &Site::default());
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
    Ok((
        if site.member.is_some() { archive::with_member(file, own, &moved)? } else { moved },
        Room::SectionMoved,
    ))
}
