//! The names that diagnostics keep from release to release.

use std::fmt;
use std::str::FromStr;

macro_rules! codes {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// The stable name of a kind of diagnostic, as `--allow` and `.allow(…)` take it.
        ///
        /// ```
        /// assert_eq!("short-stall".parse(), Ok(sass_asm::DiagnosticCode::ShortStall));
        /// ```
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum DiagnosticCode {
            $($(#[$doc])* $variant,)*
        }

        impl DiagnosticCode {
            /// Every code.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its spelling, in kebab case.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

codes! {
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
    /// Too many operands are in one register bank.
    BankConflict = "bank-conflict",
    /// A word or a jump is not understood.
    Unchecked = "unchecked",
}

impl fmt::Display for DiagnosticCode {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.as_str())
    }
}

/// A name that is no [`DiagnosticCode`]. Its message lists those that are.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{}` is no code; the codes are {}", .0, DiagnosticCode::ALL.iter().map(|code| code.as_str()).collect::<Vec<_>>().join(", "))]
pub struct UnknownCode(String);

impl FromStr for DiagnosticCode {
    type Err = UnknownCode;

    fn from_str(name: &str) -> Result<Self, UnknownCode> {
        Self::ALL.iter().copied().find(|code| code.as_str() == name).ok_or_else(|| UnknownCode(name.into()))
    }
}
