//! Past each stated limit there is a refusal, from a process that may have 1 GiB and 10 seconds of processor time.
#![cfg(target_os = "linux")]

use std::process::Command;

use crate::{assert_none, fixture_path};

#[test]
fn each_limit_gives_a_refusal_under_a_cap() {
    let folder = tempfile::tempdir().unwrap();
    let kernel = |text: &str| format!(".sm_86\n.kernel: k\n{text}\n").into_bytes();
    let mut bomb = std::fs::read(fixture_path("plain.size.fatbin")).unwrap();
    // The size that the first image claims to have once it is decompressed.
    bomb[16 + 56..16 + 64].copy_from_slice(&(1u64 << 40).to_le_bytes());
    let cases = [
        ("asm", kernel(".constant: big\n.zero 0x7fffffffffff"), 0, "256 MiB"),
        ("asm", kernel(".global: big\n.zero 1 << 48\n.zero 1"), 0, "256 TiB"),
        ("asm", kernel(".global: big\n.zero 1 << 48\n.global: more\n.zero 1"), 0, "256 TiB"),
        (
            "asm",
            kernel(&format!("MOV R0, {}1{};", "(".repeat(100_000), ")".repeat(100_000))),
            0,
            "nested 64 deep",
        ),
        ("asm", kernel(&format!("MOV R0, ({}1);", "1+".repeat(100_000))), 0, "256 operators"),
        ("asm", kernel(".macro again\nagain\n.endm\nagain"), 0, "more than 64 deep"),
        ("asm", kernel(".include \"input\""), 0, "more than 64 deep"),
        ("asm", kernel(".rept 1 << 100\n.endr"), 0, "tokens"),
        (
            "asm",
            kernel(&format!(".rept 1 << 30\n# {}\nNOP; /* {0} */\n.endr", "x".repeat(5000))),
            0,
            "64 MiB",
        ),
        ("asm", kernel(".equ a, x\n.rept 99\n.equ a, a a\n.endr"), 0, "longer than 4096"),
        ("asm", kernel(".rept 999, i\n.reg v\\i[255], R\n.endr"), 0, "at most 65536"),
        ("asm", b"# Kernel: k\n<INCLUDE file=\"input\"/>\n".into(), 0, "more than 16 deep"),
        ("asm", [&b"<params>"[..], &b"\n".repeat(2 << 20)].concat(), 0, "1048576 lines"),
        (
            "asm",
            b".__elf_flags 0x56\n.section .nv.x\n.__section_type 1\n.zero 0xfffffffff\n".into(),
            0,
            "64 MiB",
        ),
        ("asm", Vec::new(), 257 << 20, "256 MiB"),
        ("disasm", Vec::new(), 5 << 30, "4096 MiB"),
        ("extract", bomb, 0, "512 MiB"),
    ];
    let mut faults = Vec::new();
    for (command, bytes, size, cause) in cases {
        std::fs::write(folder.path().join("input"), &bytes).unwrap();
        std::fs::File::options()
            .write(true)
            .open(folder.path().join("input"))
            .unwrap()
            .set_len(size.max(bytes.len() as u64))
            .unwrap();
        let mut capped = Command::new("sh");
        capped.current_dir(&folder).args([
            "-c",
            r#"ulimit -v 1048576 && ulimit -t 10 && exec "$0" "$1" input -o output"#,
            env!("CARGO_BIN_EXE_sass-asm"),
            command,
        ]);
        let output = capped.output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        let is_refused = output.status.code() == Some(1)
            && message.contains(cause)
            && !folder.path().join("output").exists();
        faults.extend((!is_refused).then(|| format!("{cause}: {}, {message:.300}", output.status)));
    }
    assert_none(faults);
}
