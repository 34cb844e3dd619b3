//! The images in a file: a bare cubin, a fat binary, an object, an archive, a program or a shared library.

mod history;
mod images;
mod patch;
mod rivals;
mod shared_data;
mod transplant;

pub use images::{Container, Image, ImageKind};
pub use patch::{Patched, Patcher};
