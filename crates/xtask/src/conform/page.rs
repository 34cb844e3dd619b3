//! The coverage page.

use sass_encode::Arch;

use super::options::Options;
use super::{compiled, fresh, registers};

const INTRODUCTION: &str = "\
# Coverage

`cargo xtask conform` measures these figures and writes this page. [Testing](testing.md) says what it checks.
nvdisasm is 12.9 below sm_75, and 13.5 from there on. An `a` or `f` target has the instructions of its base.";

const LEGEND: &str = "\
| column | meaning |
| --- | --- |
| cubins | The corpus, the rare instructions and the cuBLAS sample. Each comes back byte for byte |
| compared | Their distinct words. Each prints as nvdisasm prints it, and that text assembles to it |
| omitted | Compiled words that nvdisasm refuses or prints no line for, such as opcode 0x23e in cuBLAS on sm_75. They are `.inst`; no other compiled word is, and none needs `.bits` |
| fresh | Random words that nvdisasm prints cleanly |
| `.inst` | Those of them that the description lacks. They still come back from text |
| refused | Those whose nvdisasm text the assembler refuses |
| faults | Cubins and words that break any of this, or that read as another instruction than nvdisasm's |";

const REGISTERS: &str = "\
## Registers read and written

The same run compares one word of each shape with `nvdisasm -plr`. A shape is a mnemonic with its modifiers and kinds of operand.
Branches are left out, and nvdisasm shows no flags, convergence barriers or `PR`.
In compiled code, fewer registers than nvdisasm's is a fault. So is more, but for textures from sm_100 on, where nvdisasm leaves out the fourth channel.
The fresh shapes that differ have combinations of modifiers that ptxas does not write.

| | compiled | fewer | more | fresh | fewer | more |
| --- | ---: | ---: | ---: | ---: | ---: | ---: |";

type Results = (Arch, compiled::Report, fresh::Report, [registers::Report; 2]);

pub fn text(results: &[Results], options: &Options) -> String {
    let row = |(arch, compiled, fresh, _): &Results| {
        let mnemonics = sass_encode::mnemonics(*arch);
        let forms = mnemonics.iter().map(|row| row.1).sum();
        let faults = compiled.faults.count() + fresh.faults.count();
        let cells = [
            mnemonics.len(),
            forms,
            compiled.cubins,
            compiled.instructions,
            compiled.compared,
            compiled.unprinted,
            fresh.words,
            fresh.unknown,
            fresh.refused,
            faults,
        ];
        format!("| {arch} | {} |\n", cells.map(|cell| cell.to_string()).join(" | "))
    };
    let registers = |(arch, _, _, [compiled, fresh]): &Results| {
        let cells = [
            compiled.compared,
            compiled.fewer.count(),
            compiled.more.count(),
            fresh.compared,
            fresh.fewer.count(),
            fresh.more.count(),
        ];
        format!("| {arch} | {} |\n", cells.map(|cell| cell.to_string()).join(" | "))
    };
    let Options { seed, fresh, cublas, .. } = options;
    format!(
        "{INTRODUCTION}\n\n```sh\ncargo xtask conform --seed {seed} --fresh {fresh} --cublas {cublas} --page docs/coverage.md\n```\n\n\
         | | mnemonics | forms | cubins | instructions | compared | omitted | fresh | `.inst` | refused | faults |\n| --- |{}\n{}\n{LEGEND}\n\n{REGISTERS}\n{}",
        " ---: |".repeat(10),
        results.iter().map(row).collect::<String>(),
        results.iter().map(registers).collect::<String>()
    )
}
