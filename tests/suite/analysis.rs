//! `analyze`: loops, what bounds them, resources, and the page.

use sass_asm::{Analyzer, Bound, Cause, KernelAnalysis, Limiter, Occupancy};
use serde_json::{Value, json};

use crate::command::run;
use crate::{arch, cubin, cubin_names, fixture_path, fragment, source};

fn analysis(code: &str) -> KernelAnalysis {
    sass_asm::analyze(&fragment(&format!(".sm_86\n.kernel: k\n.shared 64\n{code}")))
        .unwrap()
        .kernels
        .remove(0)
}

fn looped(round: &str) -> sass_asm::Loop {
    analysis(&format!("AGAIN:\n{round}\n@P0 BRA AGAIN;\nEXIT;")).loops.remove(0)
}

#[test]
fn a_loop_is_bound_by_a_unit_by_issue_or_by_a_chain() {
    let special = looped(".rept 16, i\nMUFU.EX2 R\\(i + 8), R0;\n.endr");
    assert!(matches!(special.bound_by, Bound::Unit(_)), "{special:?}");
    assert_eq!(special.mix, [("MUFU", 16), ("BRA", 1)]);

    let both = ".rept 32, i\nFADD R\\(i + 8), R0, R1;\nLOP3.LUT R\\(i + 40), R2, R3, RZ, 0xc0, !PT;\n.endr";
    assert_eq!(looped(both).bound_by, Bound::Issue);

    let chase = looped("LDS R0, [R0];\nIADD3 R0, R0, 0x4, RZ;");
    assert_eq!(chase.bound_by, Bound::Latency);
    let worst = &chase.losses[0];
    assert!(
        matches!(&worst.cause, Cause::Wait(load) if load.index == 0 && worst.line.index == 1),
        "{worst:?}"
    );
    assert!(chase.chain.iter().any(|own| own.text.contains("LDS")), "{chase:?}");
}

#[test]
fn the_inner_loop_comes_first() {
    let code = "NOP;\nOUTER: NOP;\nINNER: FADD R0, R0, R1;\n@P0 BRA INNER;\n@P1 BRA OUTER;\nEXIT;";
    let loops: Vec<_> = analysis(code).loops.iter().map(|own| (own.start, own.end, own.depth)).collect();
    assert_eq!(loops, [(0x20, 0x40, 2), (0x10, 0x50, 1)]);
}

#[test]
fn a_branch_backwards_that_closes_no_cycle_is_no_loop() {
    assert_eq!(analysis("@P0 BRA ASIDE;\nBACK: EXIT;\nASIDE: NOP;\nBRA BACK;\nEND: BRA END;").loops, []);
}

#[test]
fn a_bank_conflict_is_for_analyze_and_not_for_check() {
    let code = |addend| format!("CS2R R2, SRZ; CS2R R4, SRZ; CS2R R6, SRZ; FFMA R0, R2, R4, {addend}; EXIT;");
    assert_eq!(
        [analysis(&code("R6")).bank_conflicts, analysis(&code("R7")).bank_conflicts],
        [vec![0x30], vec![]]
    );
    assert_eq!(sass_asm::check(&fragment(&format!(".sm_86\n.kernel: k\n{}", code("R6")))).unwrap(), []);
}

#[test]
fn spills_are_counted_by_their_widths_and_come_first_in_a_loop() {
    let code =
        ".stack 32\nSTL.128 [R1], R4;\nAGAIN: LDL.64 R2, [R1+0x8];\nLDL.U8 R0, [R1];\n@P0 BRA AGAIN;\nEXIT;";
    let own = analysis(code);
    assert_eq!((own.stack, own.local_loads, own.local_stores), (32, 9, 16));
    assert_eq!(
        own.spills.iter().map(|own| (own.depth, own.loads, own.stores)).collect::<Vec<_>>(),
        [(1, 9, 0), (0, 0, 16)]
    );
    let summary = sass_asm::analyze(&fragment(&format!(".sm_86\n.kernel: k\n{code}"))).unwrap().to_string();
    assert!(summary.lines().nth(1).unwrap().starts_with("local memory"), "{summary}");
}

/// The blocks are those of `cuda_occupancy.h`.
#[test]
fn occupancy_names_what_limits_it() {
    for (sm, threads, registers, shared, blocks, limiter) in [
        (86, 256, 128, 0, 2, Limiter::Registers),
        (86, 256, 16, 0, 6, Limiter::Warps),
        (86, 32, 16, 0, 16, Limiter::Blocks),
        (80, 128, 32, 49152, 3, Limiter::Shared),
        (90, 1024, 65, 0, 0, Limiter::Registers),
    ] {
        let own = Occupancy::new(arch(sm), threads, registers, shared, 1);
        assert_eq!((own.blocks, own.limited_by), (blocks, limiter), "sm_{sm}, {threads} threads");
    }
}

#[test]
fn the_threads_are_the_callers_or_the_launch_bounds() {
    let threads = |bounds: &str, analyzer: Analyzer| {
        let own = analyzer
            .analyze(&fragment(&format!(".sm_86\n.kernel: k\n{bounds}\nEXIT;")))
            .unwrap()
            .kernels
            .remove(0);
        (own.occupancy.unwrap().threads, own.assumes_threads)
    };
    assert_eq!(threads("", Analyzer::new()), (256, true));
    assert_eq!(threads(".max_threads 32, 4, 1", Analyzer::new()), (128, false));
    assert_eq!(threads(".max_threads 32, 4, 1", Analyzer::new().threads(64)), (64, false));
}

#[test]
fn each_summary_fits_a_screen_and_says_what_the_model_leaves_out() {
    for name in cubin_names() {
        let summary = sass_asm::analyze(&cubin(&name)).unwrap().to_string();
        assert!(
            summary.lines().count() <= 30 && summary.lines().all(|line| line.chars().count() <= 110),
            "{summary}"
        );
        assert!(summary.contains("modelled") && summary.contains("cache misses"), "{summary}");
    }
}

#[test]
fn the_json_is_the_same_for_a_cubin_and_its_text() {
    let report = |input: &[u8]| {
        let (status, out, errors) =
            run(&fixture_path(""), &["analyze", "-", "--json", "--threads", "128"], input);
        assert_eq!((status, errors.as_str()), (0, ""));
        serde_json::from_slice::<Value>(&out).unwrap()
    };
    let own = report(&cubin("lineinfo.13.5.sm_89"));
    let (kernel, main) = (&own["kernels"][0], &own["kernels"][0]["loops"][0]);
    assert_eq!(
        [&kernel["name"], &kernel["local_loads"], &main["depth"]],
        [&json!("lines"), &json!(0), &json!(1)]
    );
    assert_eq!(kernel["occupancy"]["warps"], 48);
    // The `for` of `lineinfo.cu`.
    assert_eq!(main["source"]["line"], 8);
    assert!(main["cycles"]["1"].as_f64().unwrap() <= main["cycles"]["4"].as_f64().unwrap());
    assert_eq!(report(source("lineinfo.13.5.sm_89").as_bytes())["kernels"][0]["loops"], kernel["loops"]);
}

#[test]
fn names_and_source_stay_text_in_the_page() {
    let text = ".sm_86\n.kernel: \"<script>a\\\"&\"\nEXIT .loc(\"<img src=x>\\\".cu\", 1);";
    let page = Analyzer::new().with_code(true).analyze_source(&Default::default(), "k.s", text).unwrap();
    let page = page.html(|_| Some("if (a<b) </q><iframe>".into()));
    assert!(
        !["<script>a", "<img", "<iframe", "http:", "https:"].iter().any(|own| page.contains(own)),
        "{page}"
    );
    assert!(page.contains("&lt;script&gt;a") && page.contains("if (a&lt;b)"), "{page}");
}

#[test]
fn the_page_quotes_only_source_files_of_the_working_folder_or_of_a_given_one() {
    let root = tempfile::tempdir().unwrap();
    let (work, other) = (root.path().join("work"), root.path().join("other"));
    for (folder, file, text) in
        [(&work, "a.cu", "NEAR"), (&work, "key.pem", "SECRET"), (&other, "b.cu", "FAR")]
    {
        std::fs::create_dir_all(folder).unwrap();
        std::fs::write(folder.join(file), text).unwrap();
    }
    let text = ".sm_86\n.kernel: k\nNOP .loc(\"a.cu\", 1);\nNOP .loc(\"key.pem\", 1);\nEXIT .loc(\"../other/b.cu\", 1);";
    let quoted = |more: &[&str]| {
        let page = run(&work, &[&["analyze", "-", "--html", "-"], more].concat(), text.as_bytes()).1;
        ["NEAR", "SECRET", "FAR"].map(|own| String::from_utf8_lossy(&page).contains(own))
    };
    assert_eq!([quoted(&[]), quoted(&["-I", "../other"])], [[true, false, false], [true, false, true]]);
    // A quoted file is an input too.
    assert_eq!(run(&work, &["analyze", "-", "--html", "a.cu"], text.as_bytes()).0, 1);
    assert_eq!(std::fs::read_to_string(work.join("a.cu")).unwrap(), "NEAR");
}
