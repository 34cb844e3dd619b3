//! The two notes of ABI 8.

use crate::name::{Name, bytes_of, name_of};
use crate::target::Target;

const OWNER: &[u8; 12] = b"NVIDIA Corp\0";
/// Where a note's own bytes start.
pub(crate) const BODY: usize = 12 + OWNER.len();

/// The program that made a file.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
#[allow(missing_docs)]
pub struct Tool {
    pub name: Name,
    pub version: Name,
    pub build: Name,
    pub options: Name,
    /// The file that it wrote, in debug builds.
    pub output: Name,
}

fn note(kind: u32, body: &[u8]) -> Vec<u8> {
    let head = [OWNER.len() as u32, body.len() as u32, kind].map(u32::to_le_bytes);
    [head.as_flattened(), OWNER, body].concat()
}

impl Tool {
    pub(crate) fn parse(note: &[u8]) -> Option<Self> {
        let (offsets, strings) = note.get(BODY + 4..)?.split_at_checked(20)?;
        let string = |index: usize| {
            let start = u32::from_le_bytes(offsets.as_chunks().0[index]);
            Some(name_of(strings.get(start as usize..)?.split(|&byte| byte == 0).next()?))
        };
        Some(Self {
            output: string(0)?,
            name: string(1)?,
            version: string(2)?,
            build: string(3)?,
            options: string(4)?,
        })
    }

    pub(crate) fn note(&self, target: Target) -> Vec<u8> {
        let mut head = vec![if target.toolkit < 130 { target.toolkit } else { 2 }];
        let mut strings = Vec::new();
        for string in [&self.output, &self.name, &self.version, &self.build, &self.options] {
            head.push(strings.len() as u32);
            strings.extend(bytes_of(string).chain([0]));
        }
        strings.resize(strings.len().next_multiple_of(4), 0);
        note(2000, &head.into_iter().flat_map(u32::to_le_bytes).chain(strings).collect::<Vec<_>>())
    }
}

/// The note that holds the virtual architecture.
pub(crate) fn version_note(target: Target) -> Vec<u8> {
    let compute = u32::from(target.compute) << 16;
    let words =
        if target.toolkit < 130 { vec![compute | 1, 1, 1] } else { vec![compute | 2, target.toolkit] };
    note(1000, &words.into_iter().flat_map(u32::to_le_bytes).collect::<Vec<_>>())
}
