//! The commands and their options.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, CommandFactory, Parser, ValueEnum};

use crate::{Arch, DiagnosticCode, Dialect, Verdict};

/// Assembles and disassembles NVIDIA GPU machine code (SASS).
///
/// A file called `-` is standard input or output.
/// The exit status is 0 when done, 1 if the input is at fault, and 2 for wrong usage.
#[derive(Parser)]
#[command(name = "sass-asm", version, verbatim_doc_comment)]
pub enum Command {
    /// Turn source, or a listing from cuobjdump or nvdisasm, into a cubin
    Asm {
        /// The source
        input: PathBuf,
        /// The file to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        /// Write bare words, as `nvdisasm -b` reads them
        #[arg(long, conflicts_with = "strip_mercury")]
        raw: bool,
        /// The ELF ABI version, if the text names none [default: as CUDA 12.9]
        #[arg(long, value_parser = clap::value_parser!(u8).range(7..=8), conflicts_with = "raw")]
        abi: Option<u8>,
        #[command(flatten)]
        choice: Choice,
        #[command(flatten)]
        source: SourceOptions,
        #[command(flatten)]
        writing: WriteOptions,
    },
    /// Turn another assembler's source, or a listing, into native source
    Convert {
        /// The source
        input: PathBuf,
        /// The file to write
        #[arg(short, long, value_name = "FILE", default_value = "-")]
        output: PathBuf,
        #[command(flatten)]
        choice: Choice,
        #[command(flatten)]
        source: SourceOptions,
    },
    /// Turn a cubin into source that `asm` turns back into the same bytes
    Disasm {
        /// A cubin, or a file that holds some
        input: PathBuf,
        /// The file to write
        #[arg(short, long, value_name = "FILE", default_value = "-")]
        output: PathBuf,
        /// Only this function and the data that it may use, as `patch` takes it
        #[arg(long, value_name = "NAME", conflicts_with = "raw")]
        kernel: Option<String>,
        /// The architecture of bare words, or of the cubin to choose
        #[arg(long, value_name = "sm_XX")]
        arch: Option<Arch>,
        /// The image to choose, by its number in `list`
        #[arg(long, value_name = "N", conflicts_with = "arch")]
        image: Option<usize>,
        /// Read bare words
        #[arg(long, requires = "arch")]
        raw: bool,
        /// How to spell instructions
        #[arg(long, default_value = "native")]
        syntax: Spelling,
        /// Put source lines, live registers and what each wait is for beside the code
        #[arg(long, conflicts_with_all = ["raw", "syntax"])]
        annotate: bool,
        /// Write the control-flow graph, as DOT
        #[arg(long, conflicts_with_all = ["raw", "syntax", "annotate"])]
        dot: bool,
    },
    /// Look for hazards in source files, cubins, or files that hold cubins
    Check {
        /// The files
        #[arg(required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        choice: Choice,
        #[command(flatten)]
        source: SourceOptions,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Show a kernel's resources, occupancy and loops, and what bounds them, with no GPU
    Analyze(AnalyzeOptions),
    /// Show how the kernels of two builds differ. The exit status is 1 if one differs by more than is allowed
    Diff(DiffOptions),
    /// Replace one kernel in a cubin, fat binary, object, archive, program or shared library
    Patch {
        /// The file that holds the kernel
        input: PathBuf,
        /// The kernel to replace, by its mangled or demangled name or a unique part
        #[arg(long, value_name = "NAME")]
        kernel: String,
        /// Its new source
        #[arg(long, value_name = "FILE")]
        with: PathBuf,
        /// The file to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        /// The image to patch, by its number in `list`
        #[arg(long, value_name = "N")]
        image: Option<usize>,
        #[command(flatten)]
        source: SourceOptions,
        #[command(flatten)]
        writing: WriteOptions,
    },
    /// Disassemble cubins, assemble the text, and compare the bytes
    Verify {
        /// The cubins
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Show a file's images, their kernels and their resources
    List {
        /// A cubin, or a file that holds some
        input: PathBuf,
        /// Also say which images a GPU of this architecture would run
        #[arg(long, value_name = "sm_XX")]
        arch: Option<Arch>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Write each cubin of a file into a folder
    Extract {
        /// A file that holds cubins
        input: PathBuf,
        /// The folder. It is made if need be
        #[arg(short, long, value_name = "DIR")]
        output: PathBuf,
        /// Only the images for this architecture
        #[arg(long, value_name = "sm_XX")]
        arch: Option<Arch>,
        /// Also write the PTX
        #[arg(long)]
        ptx: bool,
    },
    /// Show an instruction's bit fields and registers, or the forms of a mnemonic
    Explain {
        /// The architecture
        #[arg(long, value_name = "sm_XX")]
        arch: Arch,
        /// An instruction as text or in hex, or a bare mnemonic
        #[arg(value_name = "TEXT-OR-HEX", allow_hyphen_values = true)]
        query: String,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a shell's completion script
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print a manual page
    Man {
        /// The command that it is about [default: all]
        #[arg(value_parser = subcommand)]
        command: Option<String>,
    },
}

fn subcommand(name: &str) -> Result<String, &'static str> {
    Command::command().find_subcommand(name).map(|_| name.into()).ok_or("there is no such command")
}

#[derive(Args)]
pub struct AnalyzeOptions {
    /// A source, a cubin, or a file that holds cubins
    pub input: PathBuf,
    /// The threads of a block [default: the kernel's launch bounds, or 256]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1024))]
    pub threads: Option<u32>,
    /// The shared memory that the launch adds to each block
    #[arg(long, value_name = "BYTES", default_value_t = 0)]
    pub shared: u64,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Also write a page with each line of code
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    #[command(flatten)]
    pub choice: Choice,
    #[command(flatten)]
    pub source: SourceOptions,
}

#[derive(Args)]
pub struct DiffOptions {
    /// A source, a cubin, or a file that holds cubins
    pub before: PathBuf,
    /// Another such file
    pub after: PathBuf,
    /// The most in which a kernel may differ
    #[arg(long, value_name = "VERDICT", default_value = "identical", value_parser = verdict())]
    pub up_to: Verdict,
    /// Fail too if a kernel moves more bytes to or from local memory
    #[arg(long)]
    pub no_new_spills: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub choice: Choice,
    #[command(flatten)]
    pub source: SourceOptions,
}

fn verdict() -> impl TypedValueParser<Value = Verdict> {
    PossibleValuesParser::new(Verdict::ALL.map(|own| own.1)).try_map(|name| name.parse::<Verdict>())
}

#[derive(Args)]
pub struct Choice {
    /// Take only this function, by its mangled or demangled name or a unique part
    #[arg(long, value_name = "NAME")]
    pub kernel: Option<String>,
}

/// How source text is read and judged.
#[derive(Args)]
pub struct SourceOptions {
    /// The architecture, if the text names none, or of the cubins to choose
    #[arg(long, value_name = "sm_XX")]
    pub arch: Option<Arch>,
    /// The dialect of the text [default: recognised from it]
    #[arg(long, value_name = "NAME")]
    pub dialect: Option<DialectName>,
    /// Run the Python or Perl in another assembler's source
    #[arg(long)]
    pub allow_scripts: bool,
    /// The kernel's name, if the text gives none
    #[arg(long, value_name = "NAME")]
    pub name: Option<String>,
    /// Define a constant. Its value is 1 if none is given
    #[arg(short = 'D', value_name = "NAME=VALUE", value_parser = definition)]
    pub constants: Vec<(String, String)>,
    /// Look for included files here too
    #[arg(short = 'I', value_name = "DIR")]
    pub folders: Vec<PathBuf>,
    /// Let this kind of diagnostic through. `.allow(CODE)` does so on one line
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = code(), hide_possible_values = true)]
    pub allow: Vec<DiagnosticCode>,
    /// Fail on warnings too
    #[arg(long, value_name = "WHAT")]
    pub deny: Option<Denied>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Denied {
    Warnings,
}

fn code() -> impl TypedValueParser<Value = DiagnosticCode> {
    PossibleValuesParser::new(DiagnosticCode::ALLOWABLE.iter().map(|code| code.as_str()))
        .try_map(|name| name.parse::<DiagnosticCode>())
}

fn definition(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').unwrap_or((text, "1"));
    let is_name = name.starts_with(|c: char| !c.is_ascii_digit())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if is_name { Ok((name.into(), value.into())) } else { Err("expected a name of letters, digits and `_`") }
}

/// How a cubin is made of it.
#[derive(Args)]
pub struct WriteOptions {
    /// Do not look for hazards
    #[arg(long)]
    pub no_check: bool,
    /// Leave out Mercury, the second copy of the code on sm_100 and later
    #[arg(long)]
    pub strip_mercury: bool,
    /// Keep the old numbers where something cannot follow an edit
    #[arg(long)]
    pub allow_stale: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Spelling {
    /// Source, with control codes and labels
    Native,
    /// As `nvdisasm -b` prints it, which leaves some bits out
    Nvdisasm,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum DialectName {
    Native,
    Nbassembler,
    Cuassembler,
    Turingas,
    Maxas,
    Triton,
    Pasted,
}

impl From<DialectName> for Dialect {
    fn from(name: DialectName) -> Self {
        [
            Self::Native,
            Self::NbAssembler,
            Self::CuAssembler,
            Self::Turingas,
            Self::Maxas,
            Self::Triton,
            Self::Pasted,
        ][name as usize]
    }
}
