//! New code in compiled functions. It is right if the validator finds it the same as with registers that nothing else has.

use anyhow::{Context, Result, anyhow, ensure};
use fastrand::Rng;
use sass_asm::{DiagnosticCode, Instruction, Kernel, RegisterFile};
use sass_encode::{File, Purpose};
use sass_validate::{compare, hazards};

use super::sample::Sample;

/// `OLD` is a register of the function, and `OUT` a new parameter.
const TEXTS: [&str; 4] = [
    "S2R R_a, SR_TID.X;\nFADD R_b, R_a, OLD;\nLDC.64 R_to, c[OUT];\nSTG.E [R_toWIDE], R_b;",
    "MUFU.RCP R_a, OLD;\nFMUL R_b, R_a, R_a;\nLDC.64 R_to, c[OUT];\nLDG.E R_a, [R_toWIDE];\nFADD R_a, R_a, R_b;\nSTG.E [R_toWIDE], R_a;",
    "MOV R_a, RZ;\nMOV R_b, OLD;\nAGAIN: FADD R_b, R_b, R_b;\nFADD R_a, R_a, 1;\nFSETP.LT.AND P_more, PT, R_a, 4, PT;\n@P_more BRA AGAIN;\nLDC.64 R_to, c[OUT];\nSTG.E [R_toWIDE], R_b;",
    "LDC.64 R_to, c[OUT];\nSTG.E [R_toWIDE], OLD;",
];

/// A general register that holds a value before the instruction at `index`.
fn live_register(kernel: &Kernel, index: usize, random: &mut Rng) -> String {
    let live = kernel
        .live_registers(index)
        .unwrap_or_default()
        .into_iter()
        .filter(|own| own.file == RegisterFile::General);
    random.choice(live.collect::<Vec<_>>()).map_or("RZ".into(), |own| own.to_string())
}

fn require_sound(sample: &Sample, cubin: &[u8], reference: &[u8]) -> Result<()> {
    let (diff, function) = (sample.require_no_finding(cubin)?, sample.function_in(cubin)?);
    ensure!(hazards(&function)?.is_empty(), "{}\n{diff}", hazards(&function)?[0]);
    compare(&sample.function_in(reference)?, &function).map(drop).map_err(|error| anyhow!("{error}\n{diff}"))
}

/// Whether there are registers that the function has nowhere, and room for them.
fn has_room(sample: &Sample) -> bool {
    let sets_limit = sample.kernel.usages.iter().any(|own| own.effects.purpose == Purpose::RegisterLimit);
    sample.kernel.function.is_kernel
        && !sample.kernel.has_convention()
        && !sets_limit
        && sample.kernel.register_count() < 240
}

pub fn spliced(sample: &Sample, number: usize, random: &mut Rng) -> Option<Result<()>> {
    let (index, kernel) =
        (sample.place(random).filter(|_| has_room(sample))?, sample.file.1.kernel(sample.name()).ok()?);
    let accesses = || sample.kernel.usages.iter().flat_map(|own| &own.accesses);
    let is_used = |number| {
        accesses().any(|own| {
            own.register.file == File::P
                && (own.register.number..own.register.number + u16::from(own.count)).contains(&number)
        })
    };
    let text = TEXTS[number % TEXTS.len()];
    let predicate = (0..7).find(|&own| !is_used(own)).or(Some(0).filter(|_| !text.contains("P_more")))?;
    let text = text
        .replace("OLD", &live_register(kernel, index, random))
        .replace("WIDE", if sample.file.1.arch().number() >= 80 { ".64" } else { "" })
        .replace("G.E ", if (70..80).contains(&sample.file.1.arch().number()) { "G.E.SYS " } else { "G.E " })
        .replace("OUT", &format!("ARG_{}", kernel.parameters().len()));
    let is_after = index > 0 && random.bool() && !kernel.instructions()[index - 1].effects().jumps;
    let with = |checks, names: String| {
        sample.edited(checks, |kernel| {
            kernel.add_parameter(8, 8).ok()?;
            let source = format!("{names}\n{text}");
            match if is_after {
                kernel.splice_after(index - 1, &source)
            } else {
                kernel.splice(index, &source)
            } {
                // Its launch bounds leave no more registers.
                Err(error) if error.diagnostics()[0].code() == DiagnosticCode::Allocation => None,
                outcome => Some(outcome.map(drop).map_err(Into::into)),
            }
        })
    };
    let free = kernel.first_free_register().max(2).next_multiple_of(2);
    let cubin = with(true, ".reg to[2], a, b, R\n.reg more, P".into())?;
    let reference = with(false, format!(".reg to[2], a, b, R{free}\n.reg more, P{predicate}"))?;
    Some(
        cubin.and_then(|own| require_sound(sample, &own, &reference?)).with_context(|| format!("at {index}")),
    )
}

/// A slow or a quick instruction that overwrites a register which is said to be free.
pub fn inserted(sample: &Sample, number: usize, random: &mut Rng) -> Option<Result<()>> {
    let (index, kernel) =
        (sample.place(random).filter(|_| has_room(sample))?, sample.file.1.kernel(sample.name()).ok()?);
    let free = kernel.free_registers(index).ok()?.into_iter().filter(|own| own.file == RegisterFile::General);
    let (result, source) =
        (random.choice(free.collect::<Vec<_>>())?.to_string(), live_register(kernel, index, random));
    let with = |checks, result: String| {
        let line = if number.is_multiple_of(2) {
            format!("MUFU.EX2 {result}, {source};")
        } else {
            format!("FADD {result}, {source}, 1;")
        };
        let new = Instruction::parse(sample.file.1.arch(), &line);
        sample
            .edited(checks, |kernel| Some(new.and_then(|new| kernel.insert(index, new)).map_err(Into::into)))
    };
    let (cubin, reference) =
        (with(true, result)?, with(false, format!("R{}", kernel.first_free_register().max(2)))?);
    Some(
        cubin.and_then(|own| require_sound(sample, &own, &reference?)).with_context(|| format!("at {index}")),
    )
}
