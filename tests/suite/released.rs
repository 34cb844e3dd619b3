//! What a release wrote must assemble to the same bytes in every later one.

use std::path::Path;

use crate::{assert_none, cubin};

#[test]
fn a_source_that_a_release_wrote_gives_its_cubin() {
    let entries = |folder: &Path| std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let releases = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released"));
    let sources: Vec<_> = releases.flat_map(|release| entries(&release)).collect();
    assert!(sources.len() >= 30);
    let faults = sources.iter().filter_map(|path| {
        let original = cubin(path.file_stem().unwrap().to_str().unwrap());
        match sass_asm::assemble(&std::fs::read_to_string(path).unwrap()) {
            Ok(bytes) => (bytes != original).then(|| format!("{}: other bytes", path.display())),
            Err(error) => Some(format!("{}: {error}", path.display())),
        }
    });
    assert_none(faults.collect());
}
