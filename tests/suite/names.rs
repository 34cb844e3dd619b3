//! Choosing a function by the name that its author gave it.

use sass_asm::Cubin;

use crate::built;
use crate::command::run;

/// As c++filt has them: `blas::gemm<128>(float*)`, `blas::gemm<64>(float*)`, `scale(int)` and `rescale(int)`.
const NAMES: [&str; 4] =
    ["_ZN4blas4gemmILi128EEEvPf", "_ZN4blas4gemmILi64EEEvPf", "_Z5scalei", "_Z7rescalei"];

fn file() -> Vec<u8> {
    built(&NAMES.iter().fold(".sm_86\n".to_string(), |text, name| format!("{text}.kernel: {name}\nEXIT;\n")))
}

#[test]
fn a_name_may_be_mangled_demangled_or_a_part() {
    let cubin = Cubin::load(&file()).unwrap();
    for (wanted, at) in
        [(NAMES[1], 1), ("blas::gemm<128>(float *)", 0), ("gemm<64>", 1), ("scale", 2), ("resc", 3)]
    {
        assert_eq!(cubin.kernel(wanted).unwrap().name(), NAMES[at]);
    }
    let refusal = |wanted| cubin.kernel(wanted).unwrap_err().diagnostics()[0].render("", false);
    assert!(refusal("gemm").contains("stands for 2 functions") && refusal("gemm").contains("gemm<64>"));
    assert!(
        refusal("scael").lines().find(|line| line.contains("did you mean")).unwrap().contains("`scale(int)`")
    );
}

#[test]
fn every_command_takes_such_a_name() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.cubin"), file()).unwrap();
    for command in [
        "disasm a.cubin -o one.s",
        "check a.cubin",
        "analyze a.cubin",
        "diff a.cubin one.s",
        "patch a.cubin --with one.s -o b.cubin",
    ] {
        let with = |name| {
            run(
                folder.path(),
                &[&command.split(' ').collect::<Vec<_>>()[..], &["--kernel", name]].concat(),
                b"",
            )
        };
        assert_eq!((with("gemm<64>").0, with("gemm").0), (0, 1), "{command}: {}", with("gemm<64>").2);
    }
    assert!(
        std::fs::read_to_string(folder.path().join("one.s")).unwrap().contains("# blas::gemm<64>(float*)")
    );
}
