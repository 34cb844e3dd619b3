//! What cuobjdump prints, as input.

use crate::{CONTROL, cubin, cubin_names, edit, elf, listing, with_warnings};

#[test]
fn a_listing_gives_the_code_that_it_shows() {
    for name in cubin_names() {
        let (rebuilt, warnings) = with_warnings(&listing(&name));
        assert_eq!(elf::code(&rebuilt), elf::code(&cubin(&name)), "{name}");
        // A listing does not tell where a jump through a table goes.
        let jumps: usize = [" BRX", " JMX"].iter().map(|own| listing(&name).matches(own).count()).sum();
        let unchecked = warnings.matches("where this jumps").count();
        assert!(unchecked == jumps && warnings.lines().count() == jumps, "{name}: {warnings}");
    }
}

#[test]
fn without_hex_only_the_control_codes_and_reuse_flags_differ() {
    const REUSE: u128 = 0xf << 122;
    let bare: String = listing("plain.12.9.sm_86")
        .lines()
        .flat_map(|line| [line.split("/* 0x").next().unwrap(), "\n"])
        .collect();
    let without_control = |cubin: &[u8]| {
        elf::words(cubin, "saxpy").iter().map(|word| word & !(CONTROL | REUSE)).collect::<Vec<_>>()
    };
    let (ours, theirs) =
        (without_control(&with_warnings(&bare).0), without_control(&cubin("plain.12.9.sm_86")));
    assert_eq!(ours[..theirs.len()], theirs);
}

#[test]
fn edited_text_wins_and_keeps_its_control_code_and_descriptor() {
    let text = listing("plain.12.9.sm_86");
    let line = text.lines().find(|line| line.contains("LDG.E")).unwrap();
    let (rebuilt, warnings) = with_warnings(&edit(&text, line, &line.replace(".64]", ".64+0x20]")));
    let differences = elf::words(&rebuilt, "saxpy")
        .into_iter()
        .zip(elf::words(&cubin("plain.12.9.sm_86"), "saxpy"))
        .map(|(new, old)| new ^ old);
    assert_eq!(differences.filter(|&bits| bits != 0).collect::<Vec<_>>(), [0x20 << 40]);
    assert!(warnings.contains("is stale"), "{warnings}");
}

#[test]
fn a_numeric_target_follows_its_line() {
    let text =
        "code for sm_86\nFunction : k\n/*0000*/ @P0 BRA 0x20 ;\n/*0010*/ NOP ;\nNOP;\n/*0020*/ EXIT ;\n";
    assert_eq!((elf::words(&with_warnings(text).0, "k")[0] >> 32) as u32, 0x20);
    let moved = edit(&listing("calls.12.9.sm_86"), "/*0010*/", "NOP;\n/*0010*/");
    assert!(crate::errors(&moved).contains("return addresses"));
}

#[test]
fn a_listing_with_its_lines_joined_loses_nothing() {
    for name in ["plain.12.9.sm_86", "plain.12.9.sm_50"] {
        assert_eq!(
            with_warnings(&listing(name).replace('\n', " ")).0,
            with_warnings(&listing(name)).0,
            "{name}"
        );
    }
    assert!(sass_asm::assemble("code for sm_86 Function : k EXIT;").is_err());
}

#[test]
fn the_hex_of_a_pair_may_stand_behind_a_label() {
    let text = listing("calls.12.9.sm_60");
    // As `nvdisasm -hex` prints it.
    let labelled =
        edit(&edit(&text, "XMAD.PSL R4", "{ XMAD.PSL R4"), "/*0098*/ RET ;", "/*0098*/ RET }\n.L_x_0:\n");
    assert_eq!(with_warnings(&labelled), with_warnings(&text));
}
