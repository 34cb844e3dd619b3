//! Reading inputs, writing outputs, and telling the user when either fails.

use std::fmt::Display;
use std::fs::{File, Permissions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::{Assembler, Container, Diagnostic, Error};

/// The input is at fault, and the user has been told why.
pub struct Failed;

pub fn fail(name: &str, cause: impl Display) -> Failed {
    let _ = writeln!(anstream::stderr(), "error: {name}: {cause}");
    Failed
}

pub struct Input<Contents = Vec<u8>> {
    pub name: String,
    pub contents: Contents,
}

/// NVIDIA's largest library has 0.8 GiB. A stream does not tell its size, so it is held to less.
const LARGEST_FILE: u64 = 4 << 30;
const LARGEST_STREAM: u64 = 256 << 20;

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let too_large =
        |most: u64| io::Error::other(format!("an input of this kind may have {} MiB", most >> 20));
    let stream: Box<dyn Read> = match std::fs::metadata(path) {
        _ if path == Path::new("-") => Box::new(io::stdin()),
        Ok(file) if file.len() > LARGEST_FILE => return Err(too_large(LARGEST_FILE)),
        Ok(file) if !file.is_file() => Box::new(std::fs::File::open(path)?),
        _ => return std::fs::read(path),
    };
    let mut bytes = Vec::new();
    if stream.take(LARGEST_STREAM + 1).read_to_end(&mut bytes)? as u64 > LARGEST_STREAM {
        Err(too_large(LARGEST_STREAM))
    } else {
        Ok(bytes)
    }
}

pub fn fill_thin_archive(path: &Path, bytes: &[u8]) -> Result<Option<Vec<u8>>, Error> {
    Container::fill_thin_archive(bytes, |member| match path.with_file_name("").join(member) {
        member if member.metadata()?.is_file() => read(&Path::new(".").join(member)),
        _ => Err(io::Error::other("it is no ordinary file")),
    })
}

impl Input {
    pub fn read(path: &Path) -> Result<Self, Failed> {
        Self::new(path, read(path))
    }

    /// As [`Self::read`], with the members of a thin archive.
    pub fn read_whole(path: &Path) -> Result<Self, Failed> {
        let input = Self::read(path)?;
        let filled = input.judge(fill_thin_archive(path, &input.contents))?;
        Ok(Self { contents: filled.unwrap_or(input.contents), ..input })
    }
}

impl Input<String> {
    /// Reads as much of a text as `assembler` needs.
    pub fn read_source(path: &Path, assembler: &Assembler) -> Result<Self, Failed> {
        match path == Path::new("-") {
            true => Self::new(path, assembler.read_source(io::stdin())),
            false => Self::new(path, File::open(path).and_then(|file| assembler.read_source(file))),
        }
    }
}

/// An input that may be text or not.
pub enum Code {
    Source(Input<String>),
    Binary(Input),
}

impl Code {
    pub fn read(path: &Path, assembler: &Assembler) -> Result<Self, Failed> {
        let mut start = Vec::new();
        // An ordinary file that does not start as a binary does is read as a stream.
        if path.is_file()
            && File::open(path).and_then(|file| file.take(64).read_to_end(&mut start)).is_ok()
            && !Container::recognises(&start)
        {
            return Input::read_source(path, assembler).map(Self::Source);
        }
        match Input::read_whole(path)? {
            input if Container::recognises(&input.contents) => Ok(Self::Binary(input)),
            stream => Input::new(path, assembler.read_source(&stream.contents[..])).map(Self::Source),
        }
    }
}

impl<Contents> Input<Contents> {
    pub fn new(path: &Path, contents: io::Result<Contents>) -> Result<Self, Failed> {
        let name = if path == Path::new("-") { "<stdin>".into() } else { path.display().to_string() };
        Ok(Self { contents: contents.map_err(|error| fail(&name, error))?, name })
    }

    pub fn print(&self, diagnostics: &[Diagnostic]) {
        for diagnostic in diagnostics {
            let _ = writeln!(anstream::stderr(), "{}\n", diagnostic.render(&self.name, true));
        }
    }

    pub fn judge<T>(&self, outcome: Result<T, Error>) -> Result<T, Failed> {
        outcome.map_err(|error| self.print(&[error.diagnostics(), error.warnings()].concat())).or(Err(Failed))
    }
}

/// Fails if writing `output` would replace the file that it is made from.
pub fn keep_source(source: &Path, output: &Path) -> Result<(), Failed> {
    let source = if source == Path::new("-") { Path::new("/dev/stdin") } else { source };
    let file = output.canonicalize().ok().filter(|own| output != Path::new("-") && own.is_file());
    match file.is_some() && source.canonicalize().ok() == file {
        true => Err(fail(
            &output.display().to_string(),
            "this is an input, and would be lost; choose another output",
        )),
        false => Ok(()),
    }
}

/// Whether it names something that the caller has opened, perhaps to append.
fn is_descriptor(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|own| path.starts_with(own))
}

/// Those for a file with new contents. Its owner may write it, and it runs with nobody's rights but its caller's.
fn ordinary(permissions: Permissions) -> Permissions {
    #[cfg(unix)]
    let permissions = {
        use std::os::unix::fs::PermissionsExt;
        Permissions::from_mode(permissions.mode() & 0o777 | 0o200)
    };
    permissions
}

/// Writes all of `bytes` or, to a regular file, nothing.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failed> {
    Output::new(path, None).write_all(bytes)
}

enum Sink {
    Stream(Box<dyn Write>),
    /// It takes the place of the file at this path once it is whole.
    Replacement(NamedTempFile, PathBuf),
}

/// A file that is written in pieces. It is opened with the first.
pub struct Output<'a> {
    path: &'a Path,
    /// Those that a new file is to have.
    permissions: Option<Permissions>,
    sink: Option<io::Result<Sink>>,
}

impl<'a> Output<'a> {
    pub fn new(path: &'a Path, permissions: Option<Permissions>) -> Self {
        Self { path, permissions, sink: None }
    }

    fn open(&self) -> io::Result<Sink> {
        let (path, permissions) = match std::fs::metadata(self.path) {
            _ if self.path == Path::new("-") => return Ok(Sink::Stream(Box::new(io::stdout()))),
            Ok(existing) if !existing.is_file() || is_descriptor(self.path) => {
                return Ok(Sink::Stream(Box::new(File::options().append(true).open(self.path)?)));
            }
            Ok(existing) if existing.permissions().readonly() => {
                return Err(io::Error::other("it is read-only; make it writable, or choose another output"));
            }
            Ok(existing) => (self.path.canonicalize()?, Some(existing.permissions())),
            Err(_) => (self.path.into(), self.permissions.clone()),
        };
        let file = tempfile::Builder::new()
            .make_in(path.parent().unwrap_or(&path), |name| File::create_new(name))?;
        permissions.map_or(Ok(()), |permissions| file.as_file().set_permissions(ordinary(permissions)))?;
        Ok(Sink::Replacement(file, path))
    }

    /// An error is kept for [`Self::finish`].
    pub fn write(&mut self, bytes: &[u8]) {
        let sink = self.sink.take().unwrap_or_else(|| self.open());
        self.sink = Some(sink.and_then(|mut sink| {
            match &mut sink {
                Sink::Stream(stream) => stream.write_all(bytes)?,
                Sink::Replacement(file, _) => file.write_all(bytes)?,
            }
            Ok(sink)
        }));
    }

    pub fn write_all(mut self, bytes: &[u8]) -> Result<(), Failed> {
        self.write(bytes);
        self.finish()
    }

    pub fn finish(mut self) -> Result<(), Failed> {
        let outcome = self.sink.take().unwrap_or_else(|| self.open()).and_then(|sink| match sink {
            Sink::Stream(mut stream) => stream.flush(),
            Sink::Replacement(file, path) => file.persist(path).map(drop).map_err(|error| error.error),
        });
        match outcome {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(fail(&self.path.display().to_string(), error))
            }
            _ => Ok(()),
        }
    }
}
