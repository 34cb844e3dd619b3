//! `.nv_debug_info_reg_sass`, which says in which register each variable of a debug build lives, and from where to where.

use crate::name::name_of;
use crate::place::Place;
use crate::section::{Fixup, Section};

/// The name of the section that says in which registers variables live.
pub const SECTION: &str = ".nv_debug_info_reg_sass";

/// `section` with fixups for its offsets. For each function it has a name and a count, and then that many of: a word, a name, a location, a start and an end.
pub(crate) fn lift(section: &Section, is_function: impl Fn(&str) -> bool) -> Option<Section> {
    fn string<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
        let length = rest.iter().position(|&byte| byte == 0)?;
        Some(&rest.split_off(..=length)?[..length])
    }
    let word = |rest: &mut &[u8]| Some(u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?));
    let (mut out, mut rest) = (section.clone(), &section.bytes[..]);
    while !rest.is_empty() {
        let function = Some(name_of(string(&mut rest)?))
            .filter(|name| is_function(name) && section.relocations.is_empty())?;
        for _ in 0..word(&mut rest)? {
            word(&mut rest).and(string(&mut rest)).and(word(&mut rest))?;
            for _ in ["start", "end"] {
                let offset = section.bytes.len() - rest.len();
                out.fixups
                    .push((offset as u64, Fixup::Place(function.clone(), Place(word(&mut rest)?.into()))));
                out.bytes[offset..offset + 4].fill(0);
            }
        }
    }
    Some(out)
}
