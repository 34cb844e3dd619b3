//! Any bytes are read as a file with images or refused, and an image that is put back is there.
#![no_main]

use sass_asm::Container;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Container::fill_thin_archive(bytes, |_| Ok(bytes.to_vec()));
    let Ok(container) = Container::open(bytes) else { return };
    for image in container.images().iter().take(3) {
        if let Ok(contents) = container.contents(image)
            && let Ok(file) = container.replace(image, &contents)
        {
            let again = Container::open(&file).unwrap();
            assert!(again.contents(&again.images()[image.index]).unwrap().starts_with(&contents));
        }
    }
});
