//! The `sass-asm` command.

fn main() -> std::process::ExitCode {
    sass_asm::cli::main(std::env::args_os()).into()
}
