//! The names that a draft gives to enums, and the files that it puts instructions in.

use std::path::Path;

use sass_isa::{ArchSet, Choice, Description, Layout};

/// An enum is named after the first row here of which it has a modifier.
const VOCABULARY: &[(&str, &str)] = &[
    ("SpecialRegister", "SR_LANEID"),
    ("Condition", "CC.LT"),
    ("FloatCompare", "GEU"),
    ("Compare", "GE"),
    ("Atomic", "EXCH MIN"),
    ("Combine", "XOR"),
    ("Ordering", "STRONG MMIO"),
    ("Scope", "SYS GPU CTA"),
    ("Eviction", "EF EL"),
    ("Caching", "CG CV CI WT"),
    ("Prefetch", "LTC64B LTC128B"),
    ("Denormals", "FMZ"),
    ("Round", "RM RP RZ"),
    ("ToInteger", "FLOOR"),
    ("Scale", "D2 M2"),
    ("Halves", "H0_H0 H1_H1"),
    ("Merge", "MRG_H0 MRG_16H"),
    ("Lane", "B1 B2 H1"),
    ("Stride", "X4 X8"),
    ("Dimension", "2D 3D"),
    ("Lod", "LB LL LZ"),
    ("Clamp", "TRAP IGN"),
    ("Channels", "RGBA RG"),
    ("Function", "RCP"),
    ("Permute", "F4E"),
    ("Shuffle", "BFLY"),
    ("Swizzle", "PPPP PPPPPPPP"),
    ("Shape", "1688 16816 884 8816 16832 16864 88128 64x8x16 64x8x8 64x8x32"),
    ("Size", "128 64"),
    ("Type", "U8 S8 U16 S16 U32 S32 U64 S64 F16 F32 F64 BF16 TF32 E4M3 E5M2 BF16_V2"),
    ("Scoreboard", "SB0"),
    ("Depth", "NODEC NOINC DEC"),
];

/// `Round`, or where that is taken `Round_F2F`, and then `Round_F2F_2`.
pub fn enum_name(choice: &Choice, mnemonic: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let has = |word: &str| {
        choice.entries.iter().any(|entry| entry.1 == word || entry.1.split('.').any(|name| name == word))
    };
    let topic = VOCABULARY.iter().find(|row| row.1.split(' ').any(has)).map(|row| row.0);
    let own = format!("{}_{mnemonic}", topic.unwrap_or("Mode"));
    let numbered = (2..).map(|number| format!("{own}_{number}"));
    topic
        .map(String::from)
        .into_iter()
        .chain([own.clone()])
        .chain(numbered)
        .find(|name| !is_taken(name))
        .unwrap_or(own)
}

/// The folder of the description for instructions on these architectures.
fn folder(on: ArchSet) -> &'static str {
    if on.and(Layout::Maxwell.architectures()).is_empty() { "sm70" } else { "sm50" }
}

/// The path of the file in which `description` has `mnemonic` for such architectures, or else of `new.isa`.
pub fn family_file(description: &Description, mnemonic: &str, on: ArchSet) -> String {
    let first = description
        .forms
        .iter()
        .find(|entry| entry.form.mnemonic == mnemonic && folder(entry.on) == folder(on));
    // A place is a path, a colon and a line.
    let name = first.and_then(|entry| Path::new(entry.place.rsplit_once(':')?.0).file_name()?.to_str());
    format!("{}/{}", folder(on), name.unwrap_or("new.isa"))
}

#[cfg(test)]
mod tests {
    use super::{ArchSet, Description, family_file};

    #[test]
    fn a_mnemonic_goes_to_the_file_that_has_it() {
        let description = Description::load(&crate::tools::root().join("crates/sass-encode/isa")).unwrap();
        let file = |mnemonic, arch| family_file(&description, mnemonic, ArchSet::between(arch, arch));
        assert_eq!(
            [file("FADD", 50), file("HMMA", 86), file("HMMA", 50), file("NOVEL", 100)],
            ["sm50/float.isa", "sm70/tensor.isa", "sm50/new.isa", "sm70/new.isa"]
        );
    }
}
