//! The interpreters that run the Python or the Perl in a source.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

pub const PYTHON: &str = include_str!("script.py");
/// It speaks as `script.py` does. A script's own variables are those that it declares with `our`.
pub const PERL: &str = r#"sub value { eval shift } { my $answers; open $answers, '>&', STDOUT; open STDOUT, '>&', STDERR;
    while (my $code = do { local $/ = "\0"; <STDIN> }) { chop $code; my $value = value($code);
        syswrite $answers, ($@ ? "-$@" : "+$value") =~ tr/\0//dr . "\0" } }"#;
const LONGEST_ANSWER: u64 = 64 << 20;

pub struct Interpreter {
    child: Child,
    requests: ChildStdin,
    answers: BufReader<ChildStdout>,
}

impl Interpreter {
    pub fn start(command: [&str; 3]) -> Result<Self, String> {
        let child =
            Command::new(command[0]).args(&command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.map_err(|error| format!("`{}` cannot be run: {error}", command[0]))?;
        let (requests, answers) =
            child.stdin.take().zip(child.stdout.take()).ok_or("the interpreter has no pipes")?;
        Ok(Self { child, requests, answers: BufReader::new(answers) })
    }

    pub fn ask(&mut self, request: &str) -> Result<String, String> {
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
