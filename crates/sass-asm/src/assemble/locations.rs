//! `.loc`, `.file` and `.inlined`: the source position that rides on each line.

use std::sync::Arc;

use cubin_write::source_lines::{self, Call, Origin, Site};
use rustc_hash::FxHashMap;
use sass_syntax::Node;

use super::arguments::{Arguments, fit, number};
use super::code::Code;
use super::session::Session;
use crate::diagnostic::{Outcome, Problem};
use crate::diagnostic_code::DiagnosticCode;
use crate::spelling::file_name;

static NOWHERE: Origin = Origin { source: None, ptx: None };

#[derive(Default)]
pub struct Locations {
    /// The path that each name of a file stands for.
    paths: FxHashMap<String, Arc<str>>,
    calls: FxHashMap<u32, Arc<Call>>,
    /// That of each instruction by its id, up to the last that has one.
    origins: Vec<Origin>,
}

fn path(arguments: &mut Arguments) -> Outcome<String> {
    let path = arguments.name()?;
    if path.contains('\0') { Err(Problem::new(arguments.last, "a path has no zero byte")) } else { Ok(path) }
}

impl Locations {
    /// `"FILE", LINE, call=N, ptx=LINE`
    fn origin(&mut self, arguments: &mut Arguments) -> Outcome<Origin> {
        let mut origin = Origin::default();
        if !matches!(arguments.peek(), Some(Node::Binary(..))) {
            let file =
                self.paths.entry(path(arguments)?).or_insert_with_key(|path| path.as_str().into()).clone();
            origin.source = Some(Site { file, line: arguments.number()?, call: None });
        }
        while let Some((key, value)) = arguments.keyword()? {
            let own: u32 = fit(number(value)?, value.span)?;
            let undefined = || {
                Problem::new(value.span, format!("no `.inlined {own}` stands before this in its function"))
                    .code(DiagnosticCode::UndefinedName)
            };
            match (key.value, &mut origin.source) {
                ("ptx", _) => origin.ptx = Some(own),
                ("call", Some(site)) => site.call = Some(self.calls.get(&own).ok_or_else(undefined)?.clone()),
                _ => return Err(Problem::new(key.span, "expected `ptx`, or `call` after a file and a line")),
            }
        }
        Ok(origin)
    }

    /// `.file "PATH"`
    pub fn declare_file(&mut self, arguments: &mut Arguments) -> Outcome {
        let path = path(arguments)?;
        let known = self.paths.entry(file_name(&path).into()).or_insert_with(|| path.as_str().into());
        let cause = "another file has this name, so give this one's whole path in each `.loc`";
        if **known == path { Ok(()) } else { Err(Problem::new(arguments.last, cause)) }
    }

    /// `.inlined N, NAME, "FILE", LINE, call=N`
    pub fn declare_call(&mut self, arguments: &mut Arguments) -> Outcome {
        let (own, span) = (arguments.number()?, arguments.last);
        let (name, origin) = (arguments.number()?, self.origin(arguments)?);
        let cause = match origin {
            Origin { source: Some(site), ptx: None } if site.with_callers().count() < Site::MOST_CALLS => {
                if self.calls.insert(own, Arc::new(Call { site, name })).is_none() {
                    return Ok(());
                }
                format!("this function has `.inlined {own}` already")
            }
            _ => format!("a call has a file, a line and fewer than {} calls around it", Site::MOST_CALLS),
        };
        Err(Problem::new(span, cause))
    }

    /// `.loc(…)` on the instruction with this id.
    pub fn locate(&mut self, id: usize, arguments: &mut Arguments) -> Outcome {
        if self.origins.len() > id {
            return Err(Problem::new(arguments.head.span, "this line has a `.loc` already"));
        }
        let origin = self.origin(arguments)?;
        self.origins.resize(id, Origin::default());
        self.origins.push(origin);
        Ok(())
    }
}

impl Code<'_> {
    /// That of each instruction, in order, if its text gives some.
    pub(super) fn origins(&self) -> Option<impl Iterator<Item = &Origin>> {
        let all = &self.locations.as_ref()?.origins;
        Some(self.body.ids().iter().map(|id| all.get(id.index()).unwrap_or(&NOWHERE)))
    }
}

impl Session<'_> {
    /// Makes the module's line tables say what the lines do.
    pub(super) fn write_line_tables(&mut self) {
        let placed = self.functions.iter().filter_map(|code| {
            let origins =
                code.origins()?.enumerate().map(|(position, own)| (code.arch.address(position), own));
            Some((&*code.function.name, origins.collect()))
        });
        source_lines::write(&mut self.module, &placed.collect());
    }
}
