//! Single instructions, in both directions.

use proptest::prelude::*;
use sass_asm::{Arch, Assembler, Disassembler, Explanation, Syntax, decode, encode};

use crate::{CONTROL, arch, assert_none, fixture_path, seeded};

/// A compiled word of each mnemonic, with the address at which nvdisasm read it and its text.
pub fn compiled(arch: Arch) -> Vec<(u128, u64, String)> {
    let table = std::fs::read_to_string(fixture_path(&format!("words/{arch}.txt"))).unwrap();
    table
        .lines()
        .map(|row| {
            (
                u128::from_str_radix(&row[..32], 16).unwrap(),
                u64::from_str_radix(&row[33..38], 16).unwrap(),
                row[39..].into(),
            )
        })
        .collect()
}

fn bytes(arch: Arch, word: u128) -> Vec<u8> {
    let low = [(word >> 105) as u64, word as u64, 0, 0];
    if arch.number() < 70 { low.map(u64::to_le_bytes).concat() } else { word.to_le_bytes().into() }
}

fn nvdisasm_text(arch: Arch, word: u128) -> String {
    let listing =
        Disassembler::new().raw(arch).syntax(Syntax::Nvdisasm).disassemble(&bytes(arch, word)).unwrap().text;
    listing.lines().next().unwrap()[9..].trim_end_matches([';', ' ']).into()
}

#[test]
fn nvdisasms_text_gives_ptxas_word_on_every_architecture() {
    let mut faults = Vec::new();
    for arch in Arch::all() {
        let rows = compiled(arch);
        assert!(rows.len() > 60, "{arch}");
        for (word, address, text) in rows {
            let native = decode(arch, word).unwrap_or_default();
            // The text has no control code, no batch number and no descriptor.
            let (unsaid, descriptor) =
                (CONTROL | if native.contains(".batch") { 7 << 122 } else { 0 }, !native.starts_with("--"));
            let encoded = encode(arch, &format!("/*{address:04x}*/ {text};"));
            let is_right = encoded.as_ref().is_ok_and(|ours| {
                (ours ^ word) & !unsaid & !(u128::from(descriptor) * (0x3f << 32 | 0x3f << 64)) == 0
            });
            if !is_right || native.contains(".bits") || encode(arch, &native) != Ok(word) {
                faults.push(format!("{arch} {word:032x} {text}: {native} and {encoded:032x?}"));
            }
        }
    }
    assert_none(faults);
}

/// Each text is what `nvdisasm -b` prints for the word, behind the word's control code.
const CASES: &[(u16, u128, &str, &str)] = &[
    // Reported against other assemblers.
    (75, 0x000fc800_0071e4ff_00000009_05091210, "--:--:-:-:Y:4", "@P1 IADD3.X R9, P0, R5, R9, RZ, P0, !PT"),
    (86, 0x000ea800_0c1e1900_00000006_02007981, "06:--:-:3:-:4", "LDG.E R0, [R2.64]"),
    (86, 0x000ea820_0c1e1900_00000004_02007981, "--:--:-:3:-:4", "LDG.E R0, desc[UR4][R2.64]"),
    (72, 0x000ea400_001ee900_00000000_02007381, "--:--:-:3:-:2", "LDG.E.SYS R0, [R2]"),
    (90, 0x0003e200_08008000_00000004_080073b5, "--:--:2:-:-:1", "UTMASTG.2D [UR4], [UR8]"),
    (90, 0x180fe200_00000009_00000008_06067223, "--:--:-:-:-:1", "FFMA R6, R6, R8.reuse, R9.reuse"),
    (90, 0x000fc200_00000009_00000008_06067223, "--:--:-:-:Y:1", "FFMA R6, R6, R8, R9"),
    // Aliases, and the wider uniform registers.
    (86, 0x000fe200_078e0203_00005800_02017624, "--:--:-:-:-:1", "IMAD R1, R2, R3, c[0x0][0x160]"),
    (86, 0x000fe200_078e00ff_00000004_02017824, "--:--:-:-:-:1", "IMAD.SHL.U32 R1, R2, 0x4, RZ"),
    (86, 0x000fe200_078e00ff_00010000_02017824, "--:--:-:-:-:1", "IMAD.U32 R1, R2, 0x10000, RZ"),
    (86, 0x000fe200_0f8e0204_0000003f_02017c24, "--:--:-:-:-:1", "IMAD R1, R2, URZ, R4"),
    (100, 0x000fe200_0f8e0204_0000003f_02017c24, "--:--:-:-:-:1", "IMAD R1, R2, UR63, R4"),
    // Variants that bring their own modifiers.
    (50, 0x000fe200_00000000_5fc35a6e_4aaf1b78, "--:--:-:-:-:1", "@!PT VMAD.SAT R120, -R27, 0xe4aa, R180"),
    (89, 0x000fe200_024050ff_00000003_ff01723e, "--:--:-:-:-:1", "F2FP.TF32.F32.PACK_B R1, R3"),
    (
        100,
        0x000fca00_04826005_00000007_0605723e,
        "--:--:-:-:Y:5",
        "F2FP.SATFINITE.E5M2.F32.PACK_AB_MERGE_C.RS R5, R6, R7, R5",
    ),
    // An operand that is printed twice.
    (50, 0x000fe200_00000000_eef30000_0087040a, "--:--:-:-:-:1", "ATOM.E.CAS.64 R10, [R4], R8, R10"),
    // A mask that is left out at one value, and a count that is left out at zero.
    (100, 0x000fe200_08003000_000000ff_4f007884, "--:--:-:-:-:1", "UR2UP UPR, UR79.B3"),
    (100, 0x000fe200_05800100_00000000_0400798f, "--:--:-:-:-:1", "CCTL.E.RML2 [R4]"),
    // Floats.
    (86, 0x000fe200_00000015_41effff4_ff007823, "--:--:-:-:-:1", "FFMA R0, RZ, 29.99997711181640625, R21"),
    (86, 0x000fe200_00000006_c0000000_0812782b, "--:--:-:-:-:1", "DFMA R18, R8, -2, R6"),
];

#[test]
fn known_words_match_nvdisasm_in_both_directions() {
    let mut faults = Vec::new();
    for &(number, word, control, text) in CASES {
        let (printed, encoded) =
            (nvdisasm_text(arch(number), word), encode(arch(number), &format!("{control} {text};")));
        if printed != text || encoded != Ok(word) {
            faults.push(format!("sm_{number} {text}: printed {printed}, encoded {encoded:032x?}"));
        }
    }
    assert_none(faults);
}

#[test]
fn floats_round_once_at_their_own_width() {
    let immediate = |text: &str| (encode(arch(86), &format!("--:--:-:-:-:1 {text};")).unwrap() >> 32) as u32;
    // Through a double, the first would be 0x3f800000 and the second 0x3c00.
    assert_eq!(immediate("FADD R0, R1, 1.00000005960464477540"), 0x3f80_0001);
    assert_eq!(immediate("HADD2 R0, R1, 1.0004882812500000000001, 1.00048828125"), 0x3c01_3c00);
    assert_eq!(immediate("HADD2 R0, R1, 65519.9, -5.96e-8"), 0x7bff_8001);
    assert_eq!(immediate("FSEL R0, R1, 255, P0"), 0x437f_0000);
    assert_eq!(immediate("FMUL R0, R1, 0f7fc00001"), 0x7fc0_0001);
    assert_eq!(immediate("FSEL R0, R1, -QNAN , P0"), 0xfff0_0000);
}

#[test]
fn native_text_says_what_nvdisasm_hides() {
    let native = |word| decode(arch(86), word).unwrap();
    assert_eq!(native(0x000fe200_00000000_7fc00001_01007421), "--:--:-:-:-:1 FADD R0, R1, 0f7fc00001;");
    assert_eq!(native(0x080fc200_00000009_00000008_06067223), "--:--:-:-:Y:1 FFMA R6, R6, R8, R9 .batch(2);");
    // nvdisasm leaves `+URZ` out, which makes this look like a load with a hidden descriptor.
    assert_eq!(
        native(0x000be400_09908d7f_00000000_80887fae),
        "--:--:6:-:-:2 LDGSTS.E.BYPASS.LTC128B.128.CONSTANT [R136], [R128.64+URZ], P3;"
    );
    // nvdisasm prints `IADD3 R0, P1, R2, R3, R4` for this word, and for the one with its carries exchanged.
    assert_eq!(native(0x000fe200_079fe004_00000003_02007210), "--:--:-:-:-:1 IADD3 R0, PT, P1, R2, R3, R4;");
    assert_eq!(
        native(0x000fe200_078c0204_00000003_02017224),
        "--:--:-:-:-:1 IMAD R1, R2, R3, R4 .bits(0x200000000000000000000=0x0);"
    );
}

#[test]
fn an_explanation_gives_every_bit_one_role() {
    for arch in Arch::all() {
        for (word, ..) in compiled(arch) {
            let Ok(Explanation::Instruction { fields, .. }) =
                sass_asm::explain(arch, &format!("{word:#034x}"))
            else {
                panic!("{arch} {word:x}")
            };
            let range = |run: &str| {
                run.split_once("..").map_or_else(
                    || 1 << run.parse::<u32>().unwrap(),
                    |(start, end)| {
                        (start.parse().unwrap()..end.parse().unwrap()).map(|bit: u32| 1 << bit).sum()
                    },
                )
            };
            let covered = fields
                .iter()
                .flat_map(|field| field.bits.split(':'))
                .fold(0, |mask: u128, run| mask | range(run));
            assert_eq!(
                covered,
                if arch.number() < 70 { u128::from(u64::MAX) | 0x1f_ffff << 105 } else { u128::MAX },
                "{arch} {word:x}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_bytes_come_back_from_text(arch in proptest::sample::select(Arch::all().collect::<Vec<_>>()), noise in any::<[[u128; 3]; 32]>()) {
        let rows = compiled(arch);
        let mutated = noise.map(|[a, b, c]| rows[a as usize % rows.len()].0 ^ a & b & c & b.rotate_left(7));
        let code: Vec<u8> = mutated.into_iter().flat_map(|word| bytes(arch, word)).chain(noise[0][..2].iter().flat_map(|word| word.to_le_bytes())).collect();
        let text = Disassembler::new().raw(arch).disassemble(&code).unwrap().text;
        prop_assert_eq!(Assembler::new().arch(arch).raw(true).assemble(&text).unwrap().bytes, code);
    }
}

#[test]
fn the_width_of_a_zero_index_has_a_name() {
    let word = |suffix| encode(arch(75), &format!("--:--:-:1:-:1 LD.E.SYS R0, [UR4]{suffix};")).unwrap();
    assert_eq!(word("") ^ word(" .narrow_index"), 1 << 90);
    assert!(decode(arch(75), word(" .narrow_index")).unwrap().contains(".narrow_index"));
}
