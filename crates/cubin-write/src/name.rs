//! The names of sections and symbols, which may be any bytes.

/// A name's bytes, one `char` each, so that every name is a string.
///
/// Where a file has one name twice, the later ones get a NUL and a number, which are not written.
pub type Name = String;

/// `bytes` as a name.
pub fn name_of(bytes: &[u8]) -> Name {
    match std::str::from_utf8(bytes) {
        Ok(text) if text.is_ascii() => text.into(),
        _ => bytes.iter().copied().map(char::from).collect(),
    }
}

/// The bytes that the file holds for `name`.
pub fn bytes_of(name: &str) -> impl Iterator<Item = u8> {
    name.chars().take_while(|&c| c != '\0').map(|c| c as u8)
}
