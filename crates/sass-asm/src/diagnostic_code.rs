//! The names that diagnostics keep from release to release.

use std::fmt;
use std::str::FromStr;

macro_rules! codes {
    (
        hazards { $($(#[$hazard_doc:meta])* $hazard:ident = $hazard_name:literal,)* }
        allowable { $($(#[$doc:meta])* $variant:ident = $name:literal,)* }
        fatal { $($(#[$fatal_doc:meta])* $fatal:ident = $fatal_name:literal,)* }
    ) => {
        /// The stable name of a kind of diagnostic, as `--allow` and `.allow(…)` take it.
        ///
        /// ```
        /// assert_eq!("short-stall".parse(), Ok(sass_asm::DiagnosticCode::ShortStall));
        /// ```
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum DiagnosticCode {
            $($(#[$hazard_doc])* $hazard,)*
            $($(#[$doc])* $variant,)*
            $($(#[$fatal_doc])* $fatal,)*
        }

        impl DiagnosticCode {
            /// Every code.
            pub const ALL: &[Self] = &[$(Self::$hazard,)* $(Self::$variant,)* $(Self::$fatal,)*];

            /// The codes that can be let through. With any other there is nothing to write.
            pub const ALLOWABLE: &[Self] = &[$(Self::$hazard,)* $(Self::$variant,)*];

            /// Whether it is the code of a [`Finding`](crate::Finding) of the check.
            pub fn is_hazard(self) -> bool {
                matches!(self, $(Self::$hazard)|*)
            }

            /// Its spelling, in kebab case.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$hazard => $hazard_name,)*
                    $(Self::$variant => $name,)*
                    $(Self::$fatal => $fatal_name,)*
                }
            }
        }
    };
}

codes! {
    hazards {
        /// A register is used before a scoreboard says that an earlier instruction is done with it.
        MissingWait = "missing-wait",
        /// A register or a scoreboard is used before a fixed latency has passed.
        ShortStall = "short-stall",
        /// An asynchronous copy lacks its commit or its wait.
        UnfinishedCopy = "unfinished-copy",
        /// `.reuse` keeps a value that has been overwritten.
        WrongReuse = "wrong-reuse",
        /// A pair or a vector of registers is not aligned.
        MisalignedRegister = "misaligned-register",
        /// A register is beyond the count that its warp has.
        RegisterCount = "register-count",
        /// A kernel declares less stack than it needs.
        StackSize = "stack-size",
        /// A kernel uses shared memory and declares none.
        UndeclaredShared = "undeclared-shared",
        /// A register is read, and written on no path to there.
        UnwrittenRegister = "unwritten-register",
        /// A word or a jump is not understood.
        Unchecked = "unchecked",
        /// A kernel asks for more registers, threads, shared memory or barriers than it can have.
        Unlaunchable = "unlaunchable",
        /// An instruction needs the `a` target.
        SpecificTarget = "specific-target",
        /// A path runs off the end of its function.
        MissingExit = "missing-exit",
        /// A branch goes to no instruction of its function.
        BranchOutside = "branch-outside",
        /// An address in bank 0 is beyond the parameters.
        BeyondParameters = "beyond-parameters",
        /// An address in another constant bank is beyond what the file puts there.
        BeyondConstants = "beyond-constants",
        /// An address in shared memory is not the kernel's.
        BeyondShared = "beyond-shared",
        /// An access to global memory has a descriptor that nothing loads.
        MissingDescriptor = "missing-descriptor",
        /// A wait is on a scoreboard that nothing frees.
        EndlessWait = "endless-wait",
    }
    allowable {
        /// The code of a listing needs parameters, data or relocations that the listing lacks.
        IncompleteListing = "incomplete-listing",
        /// The assembler that a source was written for makes another instruction of this line than its text says.
        ForeignFault = "foreign-fault",
        /// Something holds offsets into code that has changed, and cannot follow.
        StaleOffsets = "stale-offsets",
        /// The kernel is no longer the one that the text of a patch was taken from.
        StaleSource = "stale-source",
        /// A patch has other parameters than the kernel's callers pass.
        ChangedParameters = "changed-parameters",
        /// A patch changes data that other functions may use.
        SharedData = "shared-data",
        /// Another image of the file would be used in place of the patched one.
        HiddenPatch = "hidden-patch",
        /// Another image still holds the old kernel.
        OtherCopy = "other-copy",
        /// An edited cubin has lost Mercury.
        MercuryDropped = "mercury-dropped",
        /// The text does not give some bits, so they are chosen.
        ChosenBits = "chosen-bits",
        /// The text does not say what a kernel is called, or what it needs, so that is chosen.
        ChosenDeclaration = "chosen-declaration",
        /// A part of the text, or an option, has no effect.
        NoEffect = "no-effect",
        /// A file's layout or its debug data does not come out exactly.
        Inexact = "inexact",
    }
    fatal {
        /// The text is no statement.
        Syntax = "syntax",
        /// Macros, included files or another assembler's source cannot be expanded.
        Expansion = "expansion",
        /// No word is this instruction.
        InvalidInstruction = "invalid-instruction",
        /// A directive is unknown, out of place, or has wrong arguments.
        InvalidDirective = "invalid-directive",
        /// A name is not defined.
        UndefinedName = "undefined-name",
        /// Names cannot be given registers.
        Allocation = "allocation",
        /// The parts of a text, or of an edit, do not make a whole.
        InvalidModule = "invalid-module",
        /// A binary input is damaged, or of a kind that is not supported.
        InvalidFile = "invalid-file",
        /// No image or function is the one that was asked for, or several are.
        NoMatch = "no-match",
        /// A patch does not fit the file.
        InvalidPatch = "invalid-patch",
    }
}

impl fmt::Display for DiagnosticCode {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.as_str())
    }
}

/// A name that is no [`DiagnosticCode`]. Its message lists those that can be allowed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{}` is no code; those that can be allowed are {}", .0, DiagnosticCode::ALLOWABLE.iter().map(|code| code.as_str()).collect::<Vec<_>>().join(", "))]
pub struct UnknownCode(String);

impl FromStr for DiagnosticCode {
    type Err = UnknownCode;

    fn from_str(name: &str) -> Result<Self, UnknownCode> {
        Self::ALL.iter().copied().find(|code| code.as_str() == name).ok_or_else(|| UnknownCode(name.into()))
    }
}
