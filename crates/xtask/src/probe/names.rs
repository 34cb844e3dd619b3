//! The names that a draft gives to enums, and the files that it puts instructions in.

use sass_isa::Choice;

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

/// An instruction goes in the first file here that lists the start of its mnemonic.
const FAMILIES: &[(&str, &str)] = &[
    (
        "tensor",
        "HMMA IMMA BMMA DMMA QMMA OMMA MXQMMA HGMMA IGMMA BGMMA QGMMA WARPGROUP UTC LDT_ LDTM STTM STT LDSM STSM MOVM SPMETADATA GATHER SCATTER GENMETADATA",
    ),
    (
        "async",
        "UTMA UBLK LDGSTS LDGDEPBAR ARRIVES SYNCS STAS REDAS ACQ UCGABAR CGA FENCE UGETNEXTWORKID UMEMSETS",
    ),
    ("graphics", "AL2P ALD AST IPA ISBE OUT PIXLD LDTRAM CSMTEST FSWZADD KIL SAM RAM TTU STP __HIR"),
    ("texture", "TEX TLD TMML TXA TXD TXQ FOOTPRINT SU CCTLT"),
    ("atomic", "ATOM RED. REDG REDS"),
    ("warp", "VOTE SHFL MATCH REDUX CREDUX ELECT BAR B2R R2B DEPBAR ERRBAR"),
    ("uniform", "U R2UR S2UR CS2UR LDCU"),
    ("memory", "LD ST CCTL MEMBAR QSPC"),
    ("convert", "F2 I2 FRND"),
    ("half", "H FH"),
    ("float", "F D MUFU RRO"),
    ("video", "V"),
    ("move", "MOV SEL PRMT P2R R2P PLOP PSET CSET S2R CS2R LEPC RPCMOV GET SET"),
    ("integer", "I LEA LOP SH SGXT BMSK BF BREV POPC XMAD CLMAD"),
];

pub fn family(mnemonic: &str) -> &'static str {
    let name = if mnemonic == "FLO" { "I".into() } else { format!("{mnemonic}.") };
    FAMILIES
        .iter()
        .find(|row| row.1.split(' ').any(|start| name.starts_with(start)))
        .map_or("control", |row| row.0)
}
