//! The command line, as a script sees it.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::bad_input::{LINES, kernel};
use crate::{cubin, fixture_path};

/// The exit status, standard output and standard error.
pub fn run(folder: &Path, arguments: &[&str], input: &[u8]) -> (i32, Vec<u8>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sass-asm"));
    let mut child = command
        .current_dir(folder)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), output.stdout, String::from_utf8(output.stderr).unwrap())
}

fn json(arguments: &[&str]) -> (i32, Value) {
    let (status, out, _) = run(&fixture_path("cubins"), arguments, b"");
    (status, serde_json::from_slice(&out).unwrap())
}

#[test]
fn a_cubin_goes_through_pipes_and_files_unchanged() {
    let (folder, original) = (tempfile::tempdir().unwrap(), cubin("calls.12.9.sm_86"));
    let (status, text, _) = run(folder.path(), &["disasm", "-"], &original);
    assert_eq!(
        (status, run(folder.path(), &["asm", "-", "-o", "-"], &text)),
        (0, (0, original.clone(), String::new()))
    );
    // As PowerShell's `>` saves it.
    let wide: Vec<u8> = [0xff, 0xfe].into_iter().chain(text.iter().flat_map(|&byte| [byte, 0])).collect();
    assert_eq!(run(folder.path(), &["asm", "-", "-o", "out.cubin"], &wide).0, 0);
    assert_eq!(std::fs::read(folder.path().join("out.cubin")).unwrap(), original);
}

#[test]
fn a_fault_gives_its_place_status_1_and_no_file() {
    let folder = tempfile::tempdir().unwrap();
    for &(number, line, ..) in LINES {
        std::fs::write(folder.path().join("k.s"), kernel(number, line)).unwrap();
        let (status, _, message) =
            run(folder.path(), &["asm", "k.s", "-o", "k.cubin", "--dialect", "native"], b"");
        assert!(
            status == 1 && message.contains("k.s:3:") && message.contains(line),
            "{line}: {status} {message}"
        );
    }
    std::fs::write(folder.path().join("cut.cubin"), &cubin("plain.12.9.sm_86")[..0x500]).unwrap();
    for arguments in
        [&["disasm", "cut.cubin", "-o", "cut.s"][..], &["verify", "cut.cubin"], &["list", "cut.cubin"]]
    {
        let (status, _, message) = run(folder.path(), arguments, b"");
        assert!(
            status == 1 && message.contains("cut.cubin, at offset 0x500: the file is cut short"),
            "{status} {message}"
        );
    }
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn wrong_usage_gives_status_2() {
    for arguments in [
        &["asm", "k.s"][..],
        &["disasm", "--raw", "k.bin"],
        &["explain", "--arch", "sm_35", "NOP"],
        &["verify"],
        &[],
    ] {
        assert_eq!(run(Path::new("."), arguments, b"").0, 2, "{arguments:?}");
    }
}

#[test]
fn verify_counts_and_fails_if_any_file_does() {
    let (status, report) = json(&["verify", "--json", "plain.12.9.sm_86.cubin", "plain.12.9.sm_86.txt"]);
    let good = json!({ "file": "plain.12.9.sm_86.cubin", "identical": true, "first_difference": null, "instructions": 48, "inst": 0, "bits": 0 });
    assert_eq!((status, &report["files"][0], &report["files"][1]["identical"]), (1, &good, &json!(false)));
    let mut padded = cubin("plain.12.9.sm_86");
    padded.push(1);
    let (status, out, _) = run(Path::new("."), &["verify", "-"], &padded);
    assert!(status == 1 && String::from_utf8(out).unwrap().contains("differs at offset 0x10e8"));
}

#[test]
fn list_shows_what_cuobjdump_calls_resource_usage() {
    let (status, report) = json(&["list", "--json", "--arch", "sm_100", "shared_barriers.12.9.sm_90.cubin"]);
    let (image, kernel) = (&report["images"][0], &report["images"][0]["functions"][0]);
    assert_eq!((status, &image["arch"], &image["runs"]), (0, &json!("sm_90"), &json!(false)));
    assert_eq!(
        [&kernel["name"], &kernel["registers"], &kernel["shared_bytes"], &kernel["barriers"]],
        [&json!("block_sum"), &json!(12), &json!(1536), &json!(4)]
    );
}

#[test]
fn explain_takes_text_hex_and_mnemonics() {
    let by_text = json(&["explain", "--json", "--arch", "sm_86", "--:--:-:-:-:1 IMAD R1, R2, R3, R4"]);
    assert_eq!(
        by_text,
        json(&["explain", "--json", "--arch", "sm_86", "0x0000000302017224 0x000fe200078e0204"])
    );
    assert!(
        by_text.1["fields"]
            .as_array()
            .unwrap()
            .contains(&json!({ "bits": "64..72", "value": "0x4", "role": "operand 4: Rn" }))
    );
    let load = json(&["explain", "--json", "--arch", "sm_86", "LDG.E R7, [R2.64]"]).1;
    assert!(
        load["fields"]
            .as_array()
            .unwrap()
            .contains(&json!({ "bits": "16..24", "value": "0x7", "role": "operand 1: Rn" }))
    );
    assert!(json(&["explain", "--json", "--arch", "sm_86", "imad"]).1["forms"].as_array().unwrap().len() > 9);
}

#[test]
fn check_fails_on_an_error_in_text_and_in_a_cubin() {
    let (here, text) =
        (Path::new("."), kernel(86, "--:--:-:1:-:2 S2R R0, SR_TID.X;\n--:--:-:-:-:1 MOV R1, R0;"));
    let (status, out, _) = run(here, &["check", "--json", "-"], text.as_bytes());
    let finding = &serde_json::from_slice::<Value>(&out).unwrap()["findings"][0];
    assert_eq!(
        (status, &finding["line"], &finding["kind"], &finding["earlier_address"]),
        (1, &json!(4), &json!("MissingWait"), &json!(0))
    );
    let (status, built, warnings) = run(here, &["asm", "--no-check", "-", "-o", "-"], text.as_bytes());
    assert_eq!((status, &*warnings, run(here, &["check", "-"], &built).0), (0, "", 1));
    assert_eq!(run(here, &["check", "-"], &cubin("calls.12.9.sm_86")).0, 0);
}

#[test]
fn a_name_stays_a_name_whatever_its_bytes() {
    let (folder, name) = (tempfile::tempdir().unwrap(), r#""../a\"\x0a.kernel: b\\ }<&\xff""#);
    let original = crate::built(&format!(".sm_86\n.kernel: {name}\nEXIT;"));
    let print = |arguments: &[&str]| String::from_utf8(run(folder.path(), arguments, &original).1).unwrap();
    for arguments in [&["disasm", "-"][..], &["disasm", "--annotate", "-"]] {
        assert_eq!(crate::built(&print(arguments)), original);
    }
    let listed: Value = serde_json::from_str(&print(&["list", "--json", "-"])).unwrap();
    assert_eq!(listed["images"][0]["functions"][0]["name"], "../a\"\n.kernel: b\\ }<&\u{fffd}");
    let graph = print(&["disasm", "--dot", "-"]);
    assert!(graph.contains(r#"label="\"../a\\\"\\x0a.kernel: b\\\\ }<&amp;\\xff\"";"#), "{graph}");
    assert_eq!(print(&["extract", "-", "-o", "out"]), "out/image.0.sm_86.cubin\n");
}

#[test]
fn completions_and_manual_pages_have_the_options() {
    for (arguments, wanted) in [
        (&["completions", "zsh"][..], "--allow-scripts"),
        (&["man"], "sass\\-asm\\-patch"),
        (&["man", "disasm"], "\\-\\-annotate"),
    ] {
        let (status, out, _) = run(Path::new("."), arguments, b"");
        assert!(status == 0 && String::from_utf8(out).unwrap().contains(wanted), "{arguments:?}");
    }
    assert_eq!(run(Path::new("."), &["man", "link"], b"").0, 2);
}
