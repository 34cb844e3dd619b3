//! Runs the Python or the Perl in a source, if the user has allowed that.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use sass_syntax::Origin;

use super::lines::{Fault, Translation};

/// It speaks as `script.py` does. A script's own variables are those that it declares with `our`.
const PERL: &str = r#"sub value { eval shift } { my $answers; open $answers, '>&', STDOUT; open STDOUT, '>&', STDERR;
    while (my $code = do { local $/ = "\0"; <STDIN> }) { chop $code; my $value = value($code);
        syswrite $answers, ($@ ? "-$@" : "+$value") =~ tr/\0//dr . "\0" } }"#;
const LONGEST_ANSWER: u64 = 64 << 20;

pub struct Interpreter {
    child: Child,
    requests: ChildStdin,
    answers: BufReader<ChildStdout>,
}

impl Interpreter {
    fn start(command: [&str; 3]) -> Result<Self, String> {
        let child =
            Command::new(command[0]).args(&command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.map_err(|error| format!("`{}` cannot be run: {error}", command[0]))?;
        let (requests, answers) =
            child.stdin.take().zip(child.stdout.take()).ok_or("the interpreter has no pipes")?;
        Ok(Self { child, requests, answers: BufReader::new(answers) })
    }

    fn ask(&mut self, request: &str) -> Result<String, String> {
        let mut answer = Vec::new();
        let sent = self.requests.write_all(format!("{}\0", request.replace('\0', "")).as_bytes());
        sent.and_then(|()| self.answers.by_ref().take(LONGEST_ANSWER).read_until(0, &mut answer))
            .map_err(|error| format!("the script has ended: {error}"))?;
        match &answer[..] {
            [b'+', value @ .., 0] => Ok(String::from_utf8_lossy(value).into()),
            [b'-', cause @ .., 0] => {
                Err(format!("the script fails: {}", String::from_utf8_lossy(cause).trim()))
            }
            _ => Err("the script has ended early, or made too much".into()),
        }
    }
}

impl Drop for Interpreter {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Translation<'_, '_> {
    /// `define` makes the request that sets a constant of the command line.
    fn script(
        &mut self,
        language: &str,
        command: [&str; 3],
        define: fn(&str, &str) -> String,
        request: &str,
    ) -> Result<String, String> {
        if !self.options.allows_scripts {
            return Err(format!("this is {language}, which is run only if you pass `--allow-scripts`"));
        }
        let interpreter = match &mut self.interpreter {
            Some(running) => running,
            idle => {
                let new = idle.insert(Interpreter::start(command)?);
                self.options
                    .constants
                    .iter()
                    .try_for_each(|(name, value)| new.ask(&define(name, value)).map(drop))?;
                new
            }
        };
        interpreter.ask(request)
    }

    /// The value of an expression, or that of a variable after a program.
    pub fn python(&mut self, variable: Option<&str>, code: &str, origin: Origin) -> Result<String, Fault> {
        let (command, request) = (
            ["python3", "-c", include_str!("script.py")],
            format!("{}\n{code}", variable.unwrap_or_default()),
        );
        self.script("Python", command, |name, value| format!("{name}\n{name} = {value}"), &request)
            .map_err(|cause| (origin, cause))
    }

    pub fn perl(&mut self, code: &str, origin: Origin) -> Result<String, Fault> {
        let define = |name: &str, value: &str| {
            format!("${name} = '{}';", value.replace('\\', "\\\\").replace('\'', "\\'"))
        };
        self.script("Perl", ["perl", "-e", PERL], define, &format!("{code}\n"))
            .map_err(|cause| (origin, cause))
    }
}
