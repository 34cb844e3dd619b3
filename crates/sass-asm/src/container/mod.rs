//! The images in a file: a bare cubin, a fat binary, an object, an archive, a program or a shared library.

mod images;
mod patch;
mod transplant;

pub use images::{Container, Image, ImageKind};
pub use patch::{Patched, Patcher};
