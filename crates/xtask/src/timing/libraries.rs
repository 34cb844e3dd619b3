//! Runs the check on NVIDIA's libraries, each with the figures left out that only that library gives.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use rayon::prelude::*;
use sass_encode::{GENERATIONS, Machine, generation, unit_names};
use sass_sched::{Finding, Hazard, check};

use crate::corpus::{self, file_name};
use crate::functions::{self, Function};
use crate::tools::root;

const LIBRARIES: [&str; 7] = ["nvjpeg", "curand", "cublas", "cufft", "cusparse", "cusolver", "cudnn"];
/// The share of a library's cubins in which compiled code may have an error.
const MOST_ALARMS: f64 = 0.003;

/// What the check says of some cubins.
#[derive(Default)]
pub struct Report {
    pub library: &'static str,
    pub cubins: usize,
    pub instructions: usize,
    /// The cubins with an error in compiled code, and those with one only in hand-written code.
    pub with_errors: [usize; 2],
    /// The cubins with a warning of a short stall.
    pub warned: usize,
    /// Each kind of pair that has an error or such a warning, with its count and an example. This is what is mined.
    pub kinds: BTreeMap<String, (usize, String)>,
}

impl Report {
    fn join(mut self, more: Self) -> Self {
        more.kinds
            .into_iter()
            .for_each(|(kind, own)| self.kinds.entry(kind).or_insert((0, own.1)).0 += own.0);
        Self {
            cubins: self.cubins + more.cubins,
            instructions: self.instructions + more.instructions,
            with_errors: [0, 1].map(|own| self.with_errors[own] + more.with_errors[own]),
            warned: self.warned + more.warned,
            ..self
        }
    }

    pub fn has_too_many_alarms(&self) -> bool {
        self.with_errors[0] as f64 > MOST_ALARMS * self.cubins as f64
    }
}

pub fn latency_text() -> Result<String> {
    Ok(std::fs::read_to_string(root().join("crates/sass-encode/isa/latencies.txt"))?)
}

/// The timing of each generation, without the lines whose only source is `library`.
fn machines_without(library: &str) -> Result<Vec<Machine>> {
    let (text, source) = (latency_text()?, format!("; from {library}"));
    let kept: String =
        text.split_inclusive('\n').filter(|line| !line.trim_end().ends_with(&source)).collect();
    let rules = sass_isa::latency_rules(&kept, unit_names())?;
    Ok((0..GENERATIONS.len()).map(|own| Machine::new(own, &rules, &[])).collect())
}

fn kind(function: &Function, finding: &Finding) -> Option<(String, String)> {
    let what = match finding.hazard {
        Hazard::TooSoon { range, conflict, cycles, needed, .. } => {
            format!("{conflict:?} {:?}, {cycles} of {needed} cycles", range.file)
        }
        Hazard::StaleReuse { .. } => "stale reuse".into(),
        _ if finding.hazard.is_error() => "no wait".into(),
        _ => return None,
    };
    let ends = || finding.earlier.into_iter().chain([finding.position]);
    let units: Vec<&str> = ends().map(|at| unit_names()[usize::from(function.ops[at].unit.id)]).collect();
    let lines: Vec<String> = ends().map(|at| function.line(at)).collect();
    let origin = if function.is_compiled() { "compiled" } else { "hand-written" };
    Some((
        format!("{origin} sm_{} {}: {what}", functions::generation(function.arch), units.join(" then ")),
        format!("{:.110}: {}", function.name, lines.join(" ")),
    ))
}

fn of_cubin(path: &Path, machines: &[Machine]) -> Result<Report> {
    let mut report = Report { cubins: 1, ..Report::default() };
    for function in functions::read(path)? {
        report.instructions += function.words.len();
        for finding in check(function.timeline(), &machines[generation(function.arch)]) {
            let Some((kind, example)) = kind(&function, &finding) else { continue };
            report.kinds.entry(kind).or_insert((1, example));
            match finding.hazard.is_error() {
                true => report.with_errors[usize::from(!function.is_compiled())] = 1,
                false => report.warned = 1,
            }
        }
    }
    report.with_errors[1] *= 1 - report.with_errors[0];
    Ok(report)
}

/// Checks every cubin of every library. The large ones are fetched if need be.
pub fn judge() -> Result<Vec<Report>> {
    let (mut files, has_code): (Vec<PathBuf>, _) =
        (Vec::new(), |name: &str| corpus::architecture(name).is_some_and(|arch| arch >= 50));
    for folder in [corpus::directory(), corpus::large_libraries()?] {
        files.extend(corpus::files_under(&folder, &has_code)?);
    }
    let of_library = |library| {
        let machines = machines_without(library)?;
        let own = files
            .par_iter()
            .filter(|path| path.parent().is_some_and(|folder| file_name(folder).starts_with(library)));
        let report =
            own.map(|path| of_cubin(path, &machines)).try_reduce(Report::default, |a, b| Ok(a.join(b)))?;
        Ok(Report { library, ..report })
    };
    LIBRARIES.into_iter().map(of_library).collect()
}
