//! What maxas and turingas have in common: tables of names.

use rustc_hash::FxHashMap;
use sass_syntax::Origin;

use super::lines::{Fault, Line, Translation, try_replace};
use super::pattern::pattern;

const MOST_NAMES: usize = 1024;

/// `0-3, 8`, where `parts` stands between the runs.
fn numbers(text: &str, parts: char) -> Option<Vec<String>> {
    let mut all = Vec::new();
    for run in text.split(parts).map(str::trim) {
        let (first, last) =
            run.split_once('-').map_or((run, run), |(first, last)| (first.trim(), last.trim()));
        let width = if first.starts_with('0') { first.len().min(8) } else { 0 };
        all.extend(
            (first.parse::<u16>().ok()?..=last.parse().ok()?)
                .take(MOST_NAMES + 1)
                .map(|number| format!("{number:0width$}")),
        );
        (all.len() <= MOST_NAMES).then_some(())?;
    }
    Some(all)
}

/// The names that a source replaces.
#[derive(Default)]
pub struct Names {
    pub words: FxHashMap<String, String>,
}

impl Names {
    pub fn define(&mut self, name: &str, text: String, origin: Origin) -> Result<(), Fault> {
        self.words
            .insert(name.into(), text)
            .map_or(Ok(()), |_| Err((origin, format!("`{name}` is defined twice"))))
    }

    /// `4-6 : x, y<0-1>` pairs them in order. `7 = p, q` gives one register several names. `8-31 ~ u, w[2]` hands them out, the second from bank 2.
    pub fn map_registers(
        &mut self,
        own: &mut Translation,
        Line { text, origin }: &Line,
    ) -> Result<(), Fault> {
        let malformed =
            || (*origin, "expected registers and their names, as in `4-6 : x, y<0-1>`".to_string());
        let found = pattern!(r"^([-\d,\s]+)([:~=])(.*)$").captures(text).ok_or_else(malformed)?;
        let registers = numbers(&found[1], ',')
            .and_then(|all| all.iter().map(|number| number.parse().ok()).collect::<Option<Vec<u8>>>());
        let (mut free, mut names, mut stems) = (registers.ok_or_else(malformed)?, Vec::new(), Vec::new());
        for item in found[3].split(',').map(str::trim).filter(|item| !item.is_empty()) {
            let own = pattern!(r"^([A-Za-z_]\w*)(?:<([-\d|\s]+)>(\w*))?(?:\[([0-3])\])?$")
                .captures(item)
                .ok_or_else(malformed)?;
            let indices = own
                .get(2)
                .map_or(Some(vec![String::new()]), |indices| numbers(indices.as_str(), '|'))
                .filter(|_| names.len() < MOST_NAMES)
                .ok_or_else(malformed)?;
            let (suffix, bank) = (
                own.get(3).map_or("", |suffix| suffix.as_str()),
                own.get(4).and_then(|bank| bank.as_str().parse::<u8>().ok()),
            );
            stems.extend(
                own.get(2)
                    .is_some()
                    .then(|| (format!("{}{suffix}", &own[1]), names.len()..names.len() + indices.len())),
            );
            names.extend(indices.iter().map(|index| (format!("{}{index}{suffix}", &own[1]), bank)));
        }
        if &found[2] == "=" && free.len() == 1 {
            free = vec![free[0]; names.len()];
        }
        if free.len() < names.len() {
            return Err((*origin, format!("this has {} registers and {} names", free.len(), names.len())));
        }
        for (stem, run) in stems.into_iter().filter(|_| &found[2] == ":") {
            let is_pair = |&at: &usize| free[at] % 2 == 0 && free.get(at + 1) == Some(&(free[at] + 1));
            if let Some(first) = run.into_iter().find(is_pair) {
                self.words.entry(format!("{stem}<>")).or_insert(format!("R_{}", names[first].0));
            }
        }
        names.sort_by_key(|name| &found[2] == "~" && name.1.is_none());
        for (name, bank) in names {
            let at = free.iter().position(|number| &found[2] == "~" && Some(number % 4) == bank).unwrap_or(0);
            self.define(&name, format!("R_{name}"), *origin)?;
            own.emit(&format!(".reg {name}, R{}", free.remove(at)), *origin);
        }
        Ok(())
    }

    /// Replaces whole words, with their index if the name has one. The stem of a vector stands for its first register.
    pub fn replace(&self, text: &str) -> String {
        let word = |found: &regex_lite::Captures| {
            let (name, index) = (&found[2], found.get(3).map_or("", |index| index.as_str()));
            let plain = || {
                self.words
                    .get(name)
                    .or_else(|| self.words.get(&format!("{name}<>")))
                    .filter(|_| index.is_empty())
            };
            let new =
                self.words.get(&format!("{name}{index}")).or_else(plain).filter(|_| found[1].is_empty());
            Ok::<_, ()>(new.map_or(&found[0], String::as_str).into())
        };
        try_replace(pattern!(r"(\.?)\b((?:blockDim|gridDim)\.[xyz]|\w+)(\[\d+\]|\[)?"), text, word)
            .unwrap_or_default()
    }
}
