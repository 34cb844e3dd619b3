//! Reading inputs, writing outputs, and telling the user when either fails.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Read, Write};
use std::path::Path;

use sass_asm::{Diagnostic, Error};

/// The input is at fault, and the user has been told why.
pub struct Failed;

pub fn fail(name: &str, cause: impl Display) -> Failed {
    let _ = writeln!(anstream::stderr(), "error: {name}: {cause}");
    Failed
}

pub struct Input {
    pub name: String,
    pub bytes: Vec<u8>,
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

impl Input {
    pub fn read(path: &Path) -> Result<Self, Failed> {
        let name = if path == Path::new("-") { "<stdin>".into() } else { path.display().to_string() };
        let bytes = read(path).map_err(|error| fail(&name, error))?;
        Ok(Self { name, bytes })
    }

    pub fn text(&self) -> Cow<'_, str> {
        encoding_rs::UTF_8.decode(&self.bytes).0
    }

    pub fn print(&self, diagnostics: &[Diagnostic]) {
        for diagnostic in diagnostics {
            let _ = writeln!(anstream::stderr(), "{}\n", diagnostic.render(&self.name, true));
        }
    }

    pub fn judge<T>(&self, outcome: Result<T, Error>) -> Result<T, Failed> {
        outcome.map_err(|error| self.print(error.diagnostics())).or(Err(Failed))
    }
}

/// Writes all of `bytes` or, to a regular file, nothing.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failed> {
    write_like(path, bytes, None)
}

/// The same, with the permissions that a new file is to have.
pub fn write_like(
    path: &Path,
    bytes: &[u8],
    permissions: Option<std::fs::Permissions>,
) -> Result<(), Failed> {
    let outcome = match std::fs::metadata(path) {
        _ if path == Path::new("-") => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
        Ok(existing) if !existing.is_file() => std::fs::write(path, bytes),
        Ok(existing) => {
            path.canonicalize().and_then(|path| replace(&path, bytes, Some(existing.permissions())))
        }
        Err(_) => replace(path, bytes, permissions),
    };
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(fail(&path.display().to_string(), error))
        }
        _ => Ok(()),
    }
}

fn replace(path: &Path, bytes: &[u8], permissions: Option<std::fs::Permissions>) -> io::Result<()> {
    let mut file = tempfile::Builder::new()
        .make_in(path.parent().unwrap_or(path), |name| std::fs::File::create_new(name))?;
    file.write_all(bytes)?;
    permissions.map_or(Ok(()), |permissions| file.as_file().set_permissions(permissions))?;
    file.persist(path).map(drop).map_err(|error| error.error)
}
