//! What the user may choose about a file, and is told of it.

/// Choices that are the user's.
#[derive(Debug, Clone, Copy, Default)]
pub struct Options {
    /// Leave Mercury out, and mark the file as for one architecture.
    pub strip_mercury: bool,
    /// Whether some function is known to have changed. Mercury's own fingerprints do not cover relocations.
    pub is_edited: bool,
}

/// Something that the user should know about a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Notice {
    #[error(
        "Mercury, the second copy of the code, cannot follow this edit and is left out, so the file serves one architecture only"
    )]
    MercuryDropped,
}
