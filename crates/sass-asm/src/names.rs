//! The names of functions as their authors wrote them, and which function a user means.

use std::fmt::{self, Write};

use cpp_demangle::{DemangleOptions, Symbol};

use crate::diagnostic::Problem;
use crate::diagnostic_code::DiagnosticCode;
use crate::spelling::readable;

/// A short name can stand for one of exponential length.
const LONGEST_DEMANGLED: usize = 1 << 16;
const MOST_LISTED: usize = 5;
const LONGEST_LISTED: usize = 200;

struct Bounded(String);

impl Write for Bounded {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(text);
        if self.0.len() > LONGEST_DEMANGLED { Err(fmt::Error) } else { Ok(()) }
    }
}

/// The C++ or Rust name that `name` is the mangled form of, without its return type.
///
/// Wherever a function is chosen by name, it may be given by either form, by its name without namespaces, template
/// arguments or parameters, or by any part that no other function has.
///
/// ```
/// assert_eq!(sass_asm::demangle("_Z4gemmILi128EEvPf").as_deref(), Some("gemm<128>(float*)"));
/// ```
pub fn demangle(name: &str) -> Option<String> {
    let is_mangled = name.starts_with("_Z") || name.starts_with("_R");
    (is_mangled && name.bytes().all(|byte| byte.is_ascii_graphic())).then_some(())?;
    let mut out = Bounded(String::new());
    match rustc_demangle::try_demangle(name) {
        Ok(rust) => write!(out, "{rust:#}").ok()?,
        Err(_) => Symbol::new(name)
            .ok()?
            .structured_demangle(&mut out, &DemangleOptions::new().no_return_type())
            .ok()?,
    }
    Some(out.0).filter(|own| !own.contains(char::is_control))
}

/// The name to show for a function.
pub fn shown(name: &str) -> String {
    demangle(name).unwrap_or_else(|| readable(name))
}

fn squeezed(name: &str) -> String {
    name.replace(' ', "")
}

/// A demangled name without what stands in brackets.
pub fn bare(name: &str) -> String {
    let mut depth = 0usize;
    let is_outside = |&letter: &char| {
        let before = depth;
        match letter {
            '<' | '(' => depth += 1,
            '>' | ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        before + depth == 0
    };
    name.chars().filter(is_outside).collect::<String>().trim_start_matches("::").into()
}

/// How loosely `wanted` stands for the function `name`, if it does. 0 is its very name.
pub fn distance(name: &str, wanted: &str) -> Option<u8> {
    let wanted_name = cubin_write::name_of(wanted.as_bytes());
    if name == wanted_name || readable(name) == wanted {
        return Some(0);
    }
    let (whole, wanted) = (squeezed(&shown(name)), squeezed(wanted));
    let ends_with =
        |own: &str| own.strip_suffix(&wanted).is_some_and(|rest| rest.is_empty() || rest.ends_with("::"));
    let ways = [
        whole == wanted,
        bare(&whole) == wanted,
        ends_with(&bare(&whole)),
        whole.contains(&wanted) || name.contains(&wanted_name),
    ];
    ways.iter().position(|&fits| fits && !wanted.is_empty()).map(|at| at as u8 + 1)
}

/// At most `width` characters of `text`, with none that a terminal would obey.
pub fn clipped(text: &str, width: usize) -> String {
    let kept = if text.chars().nth(width).is_some() { width - 1 } else { width };
    let letters = text.chars().take(kept).map(|own| if own.is_control() { '\u{fffd}' } else { own });
    letters.chain((kept < width).then_some('…')).collect()
}

fn listed<'a>(head: &str, names: impl ExactSizeIterator<Item = &'a str>) -> String {
    let more = names.len().checked_sub(MOST_LISTED + 1).map(|own| format!("and {} more", own + 1));
    let lines =
        names.take(MOST_LISTED).map(|name| format!("{head} `{}`", clipped(&shown(name), LONGEST_LISTED)));
    lines.chain(more).collect::<Vec<_>>().join("\n")
}

/// The index of the first of `names` that is the one function which `wanted` stands for.
pub fn choose<'a>(names: impl Iterator<Item = &'a str> + Clone, wanted: &str) -> Result<usize, Problem> {
    if let Some(exact) = names.clone().position(|name| name == wanted) {
        return Ok(exact);
    }
    let mut seen = rustc_hash::FxHashSet::default();
    let distinct: Vec<(usize, &str)> = names.enumerate().filter(|own| seen.insert(own.1)).collect();
    let mut fitting: Vec<_> =
        distinct.iter().filter_map(|&(at, name)| Some((distance(name, wanted)?, at, name))).collect();
    fitting.sort_unstable();
    let (cause, help) = match fitting.chunk_by(|a, b| a.0 == b.0).next() {
        Some([only]) => return Ok(only.1),
        Some(several) => (
            format!("`{wanted}` stands for {} functions", several.len()),
            listed("it may be", several.iter().map(|own| own.2)),
        ),
        None => {
            let short = clipped(&bare(wanted).to_lowercase(), LONGEST_LISTED);
            let likeness = |name: &str| {
                let own = clipped(&bare(&shown(name)).to_lowercase(), LONGEST_LISTED);
                let last = own.rsplit("::").next().unwrap_or_default();
                strsim::jaro_winkler(&own, &short).max(strsim::jaro_winkler(last, &short))
            };
            let mut nearest: Vec<(f64, &str)> = distinct.iter().map(|own| (likeness(own.1), own.1)).collect();
            nearest.sort_by(|a, b| b.0.total_cmp(&a.0));
            let list = listed("did you mean", nearest.iter().take(MOST_LISTED).map(|own| own.1));
            (
                format!("it has no function `{wanted}`"),
                list.lines().map(|line| format!("{line}?\n")).collect::<String>()
                    + "`sass-asm list` shows their names",
            )
        }
    };
    Err(Problem::new(None, cause).code(DiagnosticCode::NoMatch).help(help))
}
