//! The page with the results of the validator's runs.

use super::faults::FAULTS;
use super::report::{FUNCTIONS_A_FILE, LONGEST_FUNCTION, Options, Report, SPARE_REGISTERS};
use super::rewrite::{COUNTED, Outcome, RECIPES};
use super::waits::{REACH, REASONS, RULE};

/// A generation's cells in each table.
pub type Rows = [Vec<String>; 4];

pub(super) fn rows(report: &Report) -> Rows {
    let Report { generation, cases, opaque, planted, waits } = report;
    let name = crate::functions::generation_name(*generation);
    let count = |recipe: usize, is_kind: fn(&Outcome) -> bool| {
        cases.iter().filter(|case| is_kind(&case.outcomes[recipe])).count()
    };
    let refused = |recipe| count(recipe, |own| matches!(own, Outcome::Refused));

    let instructions: usize = cases.iter().map(|case| case.before.usages.len()).sum();
    let sound = cases.iter().filter(|case| case.hazard.is_none()).count();
    let mut results =
        vec![name.clone(), instructions.to_string(), format!("{sound} of {}", cases.len() + opaque)];
    results.extend((0..RECIPES.len()).map(|recipe| {
        let accepted = count(recipe, |own| matches!(own, Outcome::Accepted(_)));
        format!("{accepted} of {}", accepted + count(recipe, |own| matches!(own, Outcome::Failed(..))))
    }));
    results.push((0..RECIPES.len()).map(refused).sum::<usize>().to_string());

    let rejected = || planted.iter().map(|(count, missed)| count - missed.len());
    let total =
        format!("{} of {}", rejected().sum::<usize>(), planted.iter().map(|kind| kind.0).sum::<usize>());
    let faults = [name.clone(), total].into_iter().chain(rejected().map(|count| count.to_string())).collect();

    let counts = [waits.again].into_iter().chain(waits.excused).chain([waits.lacking.len()]);
    let waits = [name.clone()].into_iter().chain(counts.map(|count| count.to_string())).collect();

    let mut registers = vec![name];
    for recipe in COUNTED {
        let all = || cases.iter().filter_map(|case| case.excess(recipe));
        registers.push(all().filter(|&excess| excess > SPARE_REGISTERS).count().to_string());
        registers.push(format!("{:+}", all().max().unwrap_or(0)));
        registers.push(format!("{:+.1}", f64::from(all().sum::<i32>()) / all().count() as f64));
    }
    registers.push(refused(COUNTED[1]).to_string());
    [results, faults, waits, registers]
}

pub(super) fn tables(rows: &[Rows]) -> [String; 4] {
    let above = format!("above {SPARE_REGISTERS}");
    let titles = [
        [&["instructions", "as compiled"][..], &RECIPES.map(|own| own.title), &["refused"]].concat(),
        [&["rejected"][..], &FAULTS.map(|own| own.title)].concat(),
        [&["there again"][..], &REASONS.map(|own| own.title), &["with no reason"]].concat(),
        vec![&above, "most", "mean", &above, "most", "mean", "refused"],
    ];
    [0, 1, 2, 3].map(|table| {
        let body: String = rows.iter().map(|row| format!("| {} |\n", row[table].join(" | "))).collect();
        format!(
            "| generation | {} |\n| --- |{}\n{body}",
            titles[table].join(" | "),
            " --: |".repeat(titles[table].len())
        )
    })
}

pub(super) fn text(rows: &[Rows], options: &Options) -> String {
    let (Options { seed, files, faults, .. }, [results, planted, waits, registers]) = (options, tables(rows));
    let (reasons, cublas) =
        (REASONS.map(|own| format!("| {} | {} |\n", own.title, own.text)).concat(), 2 * files);
    format!(
        "# The passes, validated

`cargo xtask passes --seed {seed} --files {files} --faults {faults} --page docs/passes.md` writes this page. Nothing here was run on a GPU.

## The validator

[`sass-validate`](../crates/sass-validate) compares a function before and after from their words alone. It shares the instruction data with the passes and no analysis, so it finds a fault of a pass, but not one of that data.

| it shows that | how |
| --- | --- |
| the control flow is the same | Each basic block has the same edges, and the same instructions up to registers, control codes, `NOP`s and order. Targets, return addresses and jump tables are compared as places |
| ordered effects keep their order | Each instruction stands behind as many stores, strong accesses and fixed instructions of its block as before |
| every use reads the same value | Both uses are traced back to their definitions on every path, through guards, loops and calls. A register that nothing has written may hold anything |
| divergence is safe | No arm of a branch newly overwrites a uniform or `B` register that another arm waits with, up to their post-dominator |
| the calling convention holds | Unknown callers and callees find the same in its registers |
| every value is there in time | Scoreboards, counted waits, queues, copies, stalls and reuse flags are followed along every path. A hazard that the code had before is let through |

A function with a word or a jump that is not understood is accepted only if it is unchanged. Launch attributes and register limits are not compared, and a stall is held only to the distance that is known to be too short.

## Results accepted

Up to {FUNCTIONS_A_FILE} functions of fewer than {LONGEST_FUNCTION} instructions are drawn from each of {files} cubins. Each is disassembled, edited and assembled. Control codes are stripped unless a column says otherwise. \"As compiled\" counts those that the validator understands and finds no hazard in.

Functions that meet unknown code get no names, and those with several hidden descriptors keep their control codes. The assembler refuses a source that runs out of registers with a name for each value, or whose `.pin` line goes stale.

{results}
## Planted faults rejected

The kinds take equal shares. A fault is planted in an accepted result, where one straight path through the code shows that it is one. The first five kinds must be found with the control codes ignored. Code from `ptxas -O0` computes many values twice, so there a planted change may be harmless.

{planted}
## Waits that no register explains

The control codes are stripped and filled in for each optimised cubin below 1 MiB, of the corpus and of {cublas} drawn from cuBLAS. Each scoreboard that ptxas sets is followed over {REACH} instructions to its first wait on each path. Counted are the waits on an instruction that shares no register with the setter. One is there again if the setter is complete by then, or with only pure instructions between.

{waits}
| reason | why the wait is not needed |
| --- | --- |
{reasons}
No reason counts at a mnemonic where ptxas has {RULE} such waits and never leaves one out.

## Registers

The figures are registers more than ptxas's: first with a name for each register, then with one for each value. A guarded write does not end a live range, so a value may live longer than ptxas knows it to.

{registers}"
    )
}
