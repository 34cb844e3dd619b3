//! Any bytes are read as a file with images or refused, and an image that is put back is there.
#![no_main]

use sass_asm::Container;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Container::fill_thin_archive(bytes, |_| Ok(bytes.to_vec()));
    let Ok(container) = Container::open(bytes) else { return };
    for image in container.images().iter().take(3) {
        let Ok(contents) = container.contents(image) else { continue };
        // With these, which no compression wins back, its section has to move.
        let noise = std::iter::successors(Some(1u32), |own| Some(own.wrapping_mul(0x915f_77f5)));
        let grown = contents.iter().copied().chain(noise.take(4096).map(|own| (own >> 24) as u8)).collect();
        for cubin in [contents.to_vec(), grown] {
            let Ok(file) = container.replace(image, &cubin) else { continue };
            let again = Container::open(&file).unwrap();
            assert!(again.contents(&again.images()[image.index]).unwrap().starts_with(&cubin));
        }
    }
});
