//! One fat binary: a header, and entries that each hold an image or a group of images.

use std::borrow::Cow;
use std::ops::Range;

use super::compression::Compression;
use super::field::{field, set_field};
use crate::error::ReadError;
use crate::read::has_mercury;
use crate::record::{FileHeader, Record};

pub const MAGIC: [u8; 4] = 0xba55_ed50_u32.to_le_bytes();
const HEADER: usize = 16;
const ENTRY_HEADER: usize = 64;
const ENTRY_VERSION: u64 = 0x101;
const GROUP: u64 = 0x100;

/// The offset and size of each field of an entry's header.
mod at {
    pub const KIND: (usize, usize) = (0, 2);
    pub const VERSION: (usize, usize) = (2, 2);
    /// In a group's member, its offset in the plain data.
    pub const HEADER_SIZE: (usize, usize) = (4, 4);
    pub const PAYLOAD_SIZE: (usize, usize) = (8, 8);
    pub const PACKED_SIZE: (usize, usize) = (16, 4);
    pub const ARCHITECTURE: (usize, usize) = (28, 4);
    pub const FLAGS: (usize, usize) = (40, 8);
    pub const PLAIN_SIZE: (usize, usize) = (56, 8);
}
const SPECIFIC: u64 = 0x10_0000;
const FAMILY: u64 = 0x20_0000;
const MERCURY: u64 = 0x100_0000;

fn get(header: &[u8], (offset, size): (usize, usize)) -> u64 {
    field(header, offset, size).unwrap_or(0)
}

fn set(header: &mut [u8], (offset, size): (usize, usize), value: u64) {
    set_field(header, offset, size, value);
}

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

/// What an image is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Kind {
    Ptx,
    Cubin,
    /// What nvlink compiles for link-time optimisation.
    LinkTime,
    Other(u16),
}

/// One image of a fat binary.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    /// What it is.
    pub kind: Kind,
    /// 86 for sm_86 or compute_86.
    pub sm: u32,
    /// `a`, `f` or nothing.
    pub variant: &'static str,
    /// How it, or its group, is stored.
    pub compression: Compression,
    /// Its size when it is not compressed.
    pub size: u64,
    /// In the file, its header or its group's, and the payload after that.
    header: Range<usize>,
    payload: Range<usize>,
    /// In a group, where its own header starts in the group's.
    member: Option<usize>,
}

fn entries_at(file: &[u8], start: usize, end: usize, out: &mut Vec<Entry>) -> Option<usize> {
    let head = file[..end]
        .get(start..start + ENTRY_HEADER)
        .filter(|head| get(head, at::HEADER_SIZE) >= ENTRY_HEADER as u64)?;
    let header = start..start.checked_add(get(head, at::HEADER_SIZE) as usize)?;
    let payload =
        header.end..header.end.checked_add(get(head, at::PAYLOAD_SIZE) as usize).filter(|&own| own <= end)?;
    let is_used = |codec: &Compression| get(head, at::FLAGS) & codec.flag() != 0;
    let compression =
        [Compression::Lz4, Compression::Zstandard].into_iter().find(is_used).unwrap_or(Compression::None);
    let entry = |own: &[u8], member: Option<usize>| Entry {
        kind: match get(own, at::KIND) {
            1 => Kind::Ptx,
            2 => Kind::Cubin,
            8 => Kind::LinkTime,
            other => Kind::Other(other as u16),
        },
        sm: get(own, at::ARCHITECTURE) as u32,
        variant: [(SPECIFIC, "a"), (FAMILY, "f")]
            .iter()
            .find(|row| get(own, at::FLAGS) & row.0 != 0)
            .map_or("", |row| row.1),
        compression,
        size: get(
            own,
            if member.is_none() && compression != Compression::None {
                at::PLAIN_SIZE
            } else {
                at::PAYLOAD_SIZE
            },
        ),
        header: header.clone(),
        payload: payload.clone(),
        member,
    };
    if get(head, at::KIND) != GROUP {
        out.push(entry(head, None));
        return Some(payload.end);
    }
    // A member's header has no size of its own, and may be followed by strings, so the next is known by its version.
    let (group, mut position) = (&file[header.clone()], ENTRY_HEADER + 8);
    for _ in 0..field(group, ENTRY_HEADER, 4)? {
        let is_member = |&at: &usize| {
            get(&group[at..], at::VERSION) == ENTRY_VERSION && get(&group[at..], at::KIND) < GROUP
        };
        position = (position..=group.len().checked_sub(ENTRY_HEADER)?).step_by(8).find(is_member)?;
        out.push(entry(&group[position..], Some(position)));
        position += ENTRY_HEADER;
    }
    Some(payload.end)
}

/// The fat binary at `start`, which ends by `limit`. `site` says what is around it.
pub fn parse(file: &[u8], start: usize, limit: usize, site: &Site) -> Result<FatBinary, ReadError> {
    let bytes = &file[start..limit];
    let size = field(bytes, 8, 8)
        .filter(|&size| field(bytes, 6, 2) == Some(HEADER as u64) && size <= (bytes.len() - HEADER) as u64);
    let end = start
        + HEADER
        + size
            .ok_or(ReadError::new(start as u64, "this fat binary is cut short, or its header is damaged"))?
            as usize;
    let (mut position, mut entries) = (start + HEADER, Vec::new());
    while position < end {
        position = entries_at(file, position, end, &mut entries)
            .ok_or(ReadError::new(position as u64, "this entry of a fat binary is damaged"))?;
    }
    Ok(FatBinary { site: Site { range: start..end, ..site.clone() }, entries })
}

/// The fat binaries that fill `range`, with only zeros between them.
pub fn sequence(file: &[u8], mut range: Range<usize>, site: &Site) -> Result<Vec<FatBinary>, ReadError> {
    let mut all = Vec::new();
    while let Some(zeros) = file[range.clone()].iter().position(|&byte| byte != 0) {
        range.start += zeros;
        if !file[range.clone()].starts_with(&MAGIC) {
            return Err(ReadError::new(range.start as u64, "a fat binary should start here"));
        }
        let binary = parse(file, range.start, range.end, site)?;
        range.start = binary.site.range.end;
        all.push(binary);
    }
    Ok(all)
}

impl Entry {
    fn fault(&self, cause: impl std::fmt::Display) -> ReadError {
        ReadError::new(self.payload.start as u64, format!("this compressed image cannot be used: {cause}"))
    }

    /// Its bytes, or all its group's.
    fn plain<'a>(&self, file: &'a [u8]) -> Result<Cow<'a, [u8]>, ReadError> {
        let (header, payload) = (&file[self.header.clone()], &file[self.payload.clone()]);
        if self.compression == Compression::None {
            return Ok(payload.into());
        }
        let packed = payload
            .get(..get(header, at::PACKED_SIZE) as usize)
            .ok_or_else(|| self.fault("it is longer than its entry"))?;
        self.compression
            .decompress(packed, get(header, at::PLAIN_SIZE))
            .map(Cow::Owned)
            .map_err(|error| self.fault(error))
    }

    /// Where it is in its group's bytes.
    fn share(&self, file: &[u8], plain: &[u8]) -> Result<Range<usize>, ReadError> {
        let Some(member) = self.member else { return Ok(0..plain.len()) };
        let start = get(&file[self.header.start + member..], at::HEADER_SIZE) as usize;
        let share = start..start.saturating_add(self.size as usize);
        plain.get(share.clone()).map(|_| share).ok_or_else(|| self.fault("a member lies outside its group"))
    }

    pub(super) fn contents<'a>(&self, file: &'a [u8]) -> Result<Cow<'a, [u8]>, ReadError> {
        let plain = self.plain(file)?;
        let mut share = if self.member.is_some() { self.share(file, &plain)? } else { 0..plain.len() };
        // An entry is padded to 8 bytes. A cubin ends with one of its two tables of headers.
        let header = FileHeader::parse(&plain[share.clone()]);
        let tables = [
            (header.phoff, header.phnum * header.phentsize),
            (header.shoff, header.shnum * header.shentsize),
        ];
        let end = tables.into_iter().map(|(start, size)| start.saturating_add(size)).max().unwrap_or(0);
        if self.kind == Kind::Cubin && (share.len() as u64).checked_sub(end).is_some_and(|rest| rest < 8) {
            share.end -= plain[share.start + end as usize..share.end]
                .iter()
                .rev()
                .take_while(|&&byte| byte == 0)
                .count();
        }
        Ok(match plain {
            Cow::Borrowed(all) => all[share].into(),
            Cow::Owned(mut all) => {
                all.truncate(share.end);
                all.drain(..share.start);
                all.into()
            }
        })
    }
}

/// The fat binary with `cubin` in place of `entry`. Unless the room is `Grown`, it has its old size.
pub fn rebuilt(
    file: &[u8],
    binary: &FatBinary,
    entry: &Entry,
    cubin: &[u8],
    should_fit: bool,
) -> Result<(Vec<u8>, Room), ReadError> {
    let (mut header, mut plain) = (file[entry.header.clone()].to_vec(), entry.plain(file)?.into_owned());
    let (share, mut padded) = (entry.share(file, &plain)?, cubin.to_vec());
    if let Some(own) = entry.member {
        padded.resize(cubin.len().next_multiple_of(8), 0);
        set(&mut header[own..], at::PAYLOAD_SIZE, padded.len() as u64);
        for other in binary
            .entries
            .iter()
            .filter(|other| other.header == entry.header)
            .filter_map(|other| other.member)
        {
            let start = get(&header[other..], at::HEADER_SIZE);
            if start >= share.end as u64 && other != own {
                set(&mut header[other..], at::HEADER_SIZE, start - share.len() as u64 + padded.len() as u64);
            }
        }
    }
    plain.splice(share, padded);
    if !has_mercury(cubin) {
        let own = &mut header[entry.member.unwrap_or(0)..];
        set(own, at::FLAGS, get(own, at::FLAGS) & !MERCURY);
    }

    let (slot, old) = (entry.payload.len(), entry.compression);
    let pack = |codec: Compression, harder: usize| {
        codec.compress(&plain, codec.levels()[harder]).map_err(|error| entry.fault(error))
    };
    let (mut codec, mut payload, mut room) = (old, pack(old, 0)?, Room::OldSlot);
    if payload.len() > slot && should_fit {
        // Drivers from before CUDA 12.4 know only LZ4, so a file gets Zstandard only if it has that already.
        let knows_zstandard = binary.entries.iter().any(|other| other.compression == Compression::Zstandard);
        let harder = if old == Compression::None {
            [Compression::Lz4, Compression::Zstandard][usize::from(knows_zstandard)]
        } else {
            old
        };
        if let Some(smaller) = pack(harder, 1).ok().filter(|smaller| smaller.len() <= slot) {
            (codec, payload, room) = (harder, smaller, Room::CompressedHarder);
        }
    }
    if codec != Compression::None {
        let flags = get(&header, at::FLAGS) | codec.flag();
        for (field, value) in [
            (at::FLAGS, flags),
            (at::PACKED_SIZE, payload.len() as u64),
            (at::PLAIN_SIZE, plain.len() as u64),
        ] {
            set(&mut header, field, value);
        }
    }
    room = if payload.len() > slot { Room::Grown } else { room };
    payload.resize(if room == Room::Grown { payload.len().next_multiple_of(8) } else { slot }, 0);
    set(&mut header, at::PAYLOAD_SIZE, payload.len() as u64);
    let range = &binary.site.range;
    let mut bytes =
        [&file[range.start..entry.header.start], &header, &payload, &file[entry.payload.end..range.end]]
            .concat();
    let size = (bytes.len() - HEADER) as u64;
    set_field(&mut bytes, 8, 8, size);
    Ok((bytes, room))
}
