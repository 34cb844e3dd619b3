//! Ends the file: resolves the names that cross blocks, and writes the bytes.

use std::collections::hash_map::Entry;

use cubin_write::convention::{names, owner};
use cubin_write::{Fingerprint, Home, Module, Name, Options, Symbol, binding, kind};
use rustc_hash::{FxHashMap, FxHashSet};

use super::code::{Reference, Symbolic};
use super::complete::{Settings, count_help};
use super::incomplete::incomplete;
use super::session::{Block, MOST_DIAGNOSTICS, Session};
use crate::check::{Surroundings, wrong_declarations};
use crate::derive::{callee_needs, code_fingerprint, follow_calls};
use crate::diagnostic::{Outcome, Problem};
use crate::diagnostic_code::DiagnosticCode;
use crate::options::Check;
use crate::parallel;
use crate::spelling::bank_0_names;

/// The cubin, and what the user should know about Mercury.
pub fn write_module(
    module: &Module,
    strip_mercury: bool,
    is_edited: bool,
) -> Outcome<(Vec<u8>, Option<Problem>)> {
    let written = cubin_write::write(module, Options { strip_mercury, is_edited })
        .map_err(|error| Problem::new(None, error.to_string()))?;
    Ok((
        written.bytes,
        written
            .notice
            .map(|notice| Problem::new(None, notice.to_string()).code(DiagnosticCode::MercuryDropped)),
    ))
}

impl Session<'_> {
    /// The output. It is of no use if there are errors.
    pub(super) fn finish(&mut self) -> Outcome<Vec<u8>> {
        // Names that a line not yet read would have defined are no further errors.
        if self.has_given_up() {
            return Ok(Vec::new());
        }
        let is_empty =
            matches!(self.block, Block::Header) && self.arch.is_none() && self.header.arch.is_none();
        if is_empty && self.errors.is_empty() && !self.options.raw {
            return Err(Problem::new(None, "this text has no code and no data"));
        }
        self.open(Block::Header);
        let arch = match self.settle(None) {
            Err(_) if !self.errors.is_empty() => return Ok(Vec::new()),
            outcome => outcome?,
        };
        let mut constants = self.place_objects()?;
        let of_host = self.host.iter().flat_map(|host| &host.module.symbols);
        for symbol in
            of_host.filter(|own| matches!(&own.home, Home::Section(home) if home == names::CONSTANTS))
        {
            constants.entry(symbol.name.clone()).or_insert(symbol.start.value() as u64);
        }
        self.resolve_constants(&constants);
        self.warnings.extend(self.listing.warnings());
        self.refusals.extend(self.listing.refusal().filter(|_| !self.options.raw));
        self.is_bare = self.inherit_from_host()?;
        self.complete_functions();
        if self.options.raw {
            return self.raw_words(arch);
        }
        let code = self
            .functions
            .iter()
            .filter(|_| !self.pins.is_empty())
            .fold(Fingerprint::EMPTY, |hash, code| code_fingerprint(arch, hash, code.body.words()));
        for (_, section, span) in self.pins.iter().filter(|pin| pin.0 != code.0) {
            let message =
                format!("the code has changed, and `{section}` holds offsets into it that cannot follow");
            self.refusals.push(
                Problem::new(*span, message)
                    .code(DiagnosticCode::StaleOffsets)
                    .help("delete this line to keep the old offsets, or delete the section".to_string()),
            );
        }
        for code in &mut self.functions {
            let name = code.function.name.clone();
            self.module.functions.push(cubin_write::Function {
                code: arch.pack(code.words()),
                relocations: code
                    .layout
                    .as_mut()
                    .map(|own| std::mem::take(&mut own.relocations))
                    .unwrap_or_default(),
                ..std::mem::take(&mut code.function)
            });
            let &cubin_write::Function { kernel, shared, resources, .. } =
                &self.module.functions[self.module.functions.len() - 1];
            code.function = cubin_write::Function { name, kernel, shared, resources, ..Default::default() };
        }
        if let Some(shell) = &self.prepared.conventions.shell {
            return self.fill_shell(shell);
        }
        for symbol in if self.module.layout.is_none() && self.host.is_none() {
            let has_shared = self.module.sections.iter().any(|section| section.name.contains(".shared"))
                || self.module.functions.iter().any(|function| function.shared.is_some());
            self.module.target.linker_symbols(has_shared)
        } else {
            Vec::new()
        } {
            if let Entry::Vacant(entry) = self.definitions.entry(symbol.name.clone()) {
                entry.insert(Default::default());
                self.module.symbols.push(symbol);
            }
        }
        self.check_symbols();
        self.resolve_places();
        if !self.errors.is_empty() {
            return Ok(Vec::new());
        }
        self.write_line_tables();
        if self.module.layout.is_none() {
            let code_needs: Vec<_> = self.functions.iter().map(|code| code.code_needs.clone()).collect();
            crate::derive::complete(&mut self.module, &code_needs);
        }
        if self.host.is_none() {
            follow_calls(arch, &mut self.module, |index| !self.functions[index].is_unedited);
        }
        self.provide_for_callees(arch);
        if !self.errors.is_empty() || self.host.is_some() {
            return Ok(Vec::new());
        }
        let is_edited = self.functions.iter().any(|code| code.original.is_some() && !code.is_unedited);
        self.written(is_edited)
    }

    fn written(&mut self, is_edited: bool) -> Outcome<Vec<u8>> {
        let (bytes, notice) = write_module(&self.module, self.options.strip_mercury, is_edited)?;
        self.warnings.extend(notice);
        Ok(bytes)
    }

    fn complete_functions(&mut self) {
        let (options, conventions) = (self.options, &self.prepared.conventions);
        let of_host = self.host.iter().flat_map(|host| &host.module.sections);
        // A function's own sections go with it, unless the text holds only code.
        let of_host = of_host.filter(|own| self.is_bare || owner(&own.name).is_none());
        let surroundings = &Surroundings::new(self.module.target, self.module.sections.iter().chain(of_host));

        let settings = Settings {
            surroundings,
            is_sound: self.errors.is_empty(),
            conventions,
            is_raw: options.raw,
            tells_kernels: !options.raw && conventions.shell.is_none(),
            patches: self.host.is_some(),

            drafts: options.check == Check::Warn,
            checks: options.check != Check::None,
        };
        for remarks in
            parallel::map_mut(&mut self.functions, |code| code.body.len(), |code| code.complete(&settings))
        {
            self.errors.extend(remarks.errors);
            self.refusals.extend(remarks.refusals);
            self.warnings.extend(remarks.warnings);
        }
    }

    /// Gives each kernel the registers and the stack that its callees need, where its text does not state them.
    fn provide_for_callees(&mut self, arch: sass_encode::Arch) {
        let needs = callee_needs(arch, &self.module);
        for ((function, code), needs) in self.module.functions.iter_mut().zip(&mut self.functions).zip(needs)
        {
            function.resources.min_stack = function.resources.min_stack.or(needs.derived_stack(function));
            if !code.is_count_stated {
                function.resources.registers = needs.derived_registers(function);
            }
            if let Some((need, count)) = needs.lacks_registers(function).filter(|_| !code.is_count_unchecked)
            {
                let cause = format!(
                    "what this calls needs a register count of {}, and this kernel declares {count}",
                    need.amount
                );
                code.is_count_refused = true;
                self.refusals.push(
                    Problem::new(code.span(need.call), cause)
                        .code(DiagnosticCode::RegisterCount)
                        .help(count_help(need.amount)),
                );
            }
            if self.options.check != Check::None {
                code.hazards.extend(wrong_declarations(self.module.target, function, &needs));
                code.hazards.sort_by_key(|report| report.position);
            }
        }
    }

    /// Puts the code into the rest of a file that CuAssembler has spelt out.
    fn fill_shell(&mut self, shell: &crate::dialect::Shell) -> Outcome<Vec<u8>> {
        self.resolve_places();
        if !self.errors.is_empty() {
            return Ok(Vec::new());
        }
        self.module = shell.filled(&self.module)?;
        self.written(false)
    }

    fn raw_words(&mut self, arch: sass_encode::Arch) -> Outcome<Vec<u8>> {
        let relocated =
            self.functions.iter().flat_map(|code| &code.layout).flat_map(|layout| &layout.relocations).next();
        if let Some(relocation) = relocated {
            let span = self.uses.iter().find(|used| used.0 == relocation.symbol).map(|used| used.1);
            return Err(Problem::new(
                span,
                format!("`{}` is no label here, and bare words have no relocations", relocation.symbol),
            ));
        }
        if !self.module.sections.is_empty() {
            self.warnings.push(
                Problem::new(None, "bare words are only the code, so the data is left out")
                    .code(DiagnosticCode::NoEffect),
            );
        }
        Ok(self.functions.iter().flat_map(|code| arch.pack(code.words())).collect())
    }

    pub(super) fn resolve_constants(&mut self, constants: &FxHashMap<Name, u64>) {
        for code in &mut self.functions {
            for index in 0..code.references.len() {
                let Reference { position, slot, span, value: Symbolic::Constant(name, offset) } =
                    code.references[index]
                else {
                    continue;
                };
                let outcome = match constants.get(name) {
                    Some(_) if self.module.target.relocatable => {
                        Err(Problem::new(span, "only the linker knows this constant's address")
                            .help(format!("write c[`({name}+{offset})]")))
                    }
                    // The second half of a bank has negative offsets.
                    Some(&start) => {
                        let address = i128::from(start) + offset;
                        code.set(
                            position,
                            slot,
                            span,
                            if (0x8000..0x10000).contains(&address) { address - 0x10000 } else { address },
                        )
                    }
                    None if self.errors.len() >= MOST_DIAGNOSTICS => continue,
                    None => {
                        let known = constants
                            .keys()
                            .chain(code.parameters.keys())
                            .map(String::as_str)
                            .chain(bank_0_names());
                        Err(Problem::new(
                            span,
                            format!("`{name}` is no constant, and no parameter declared before this line"),
                        )
                        .code(DiagnosticCode::UndefinedName)
                        .suggest(name, known))
                    }
                };
                self.errors.extend(outcome.err());
            }
        }
    }

    fn check_symbols(&mut self) {
        let mut implied: FxHashSet<Name> = self
            .module
            .sections
            .iter()
            .map(|section| section.name.clone())
            .chain([names::FRAMES.into(), Name::new()])
            .collect();
        implied.extend(self.module.layout.iter().flat_map(|layout| &layout.sections).cloned());
        for function in &self.module.functions {
            implied.extend(
                ["", names::CODE, names::PARAMETERS, names::SHARED]
                    .map(|prefix| format!("{prefix}{}", function.name)),
            );
        }
        // A function's own symbol may be stated, but only in its own code.
        for symbol in self.module.symbols.iter().filter(|symbol| {
            self.function_names.contains(&symbol.name) && symbol.home != Home::Code(symbol.name.clone())
        }) {
            self.errors.push(Problem::new(
                self.definitions.get(&symbol.name).copied(),
                format!("`{}` is also the name of a function", symbol.name),
            ));
        }
        for (name, span) in std::mem::take(&mut self.uses) {
            if implied.contains(&name)
                || self.definitions.contains_key(&name)
                || self.errors.len() >= MOST_DIAGNOSTICS
            {
                continue;
            }
            let is_of_host = self.host.is_some_and(|host| host.defines(&name));
            if is_of_host || self.listing.start.is_some() {
                self.refusals
                    .extend((!is_of_host).then(|| incomplete(Some(span), &format!("the symbol `{name}`"))));
                self.module.symbols.push(Symbol::new(
                    &*name,
                    kind::FUNCTION,
                    binding::GLOBAL,
                    Home::Reserved(0),
                ));
                implied.insert(name);
            } else {
                let problem =
                    Problem::new(span, format!("`{name}` is not defined, as a label or as a symbol"))
                        .code(DiagnosticCode::UndefinedName)
                        .help(format!("if another file defines it, write `.extern {name}`"));
                self.errors.push(
                    problem.suggest(
                        &name,
                        self.definitions.keys().chain(&self.function_names).map(String::as_str),
                    ),
                );
            }
        }
    }

    fn resolve_places(&mut self) {
        let functions: FxHashMap<&str, _> =
            self.functions.iter().map(|code| (&*code.function.name, code)).collect();
        self.module.visit_places(|function, place, address_kind| {
            let name = &self.label_uses[place.0 as usize];
            let code = functions.get(function);
            match code.and_then(|code| code.offset(&name.name, address_kind)).map(|offset| {
                offset.checked_add_signed(name.addend).filter(|&offset| offset <= u32::MAX.into())
            }) {
                Some(Some(offset)) => place.0 = offset,
                _ if self.errors.len() >= MOST_DIAGNOSTICS => {}
                Some(None) => self.errors.push(Problem::new(name.span, "this place is outside the function")),
                None => self.errors.push(code.map_or_else(
                    || Problem::new(name.span, format!("`{function}` is no function, so it has no labels")),
                    |code| code.undefined(&name.name, name.span),
                )),
            }
        });
        // Marks have had their places from the layout.
        for (function, code) in self.module.functions.iter_mut().zip(&mut self.functions) {
            function.marks =
                code.layout.as_mut().map(|own| std::mem::take(&mut own.marks)).unwrap_or_default();
        }
    }
}
