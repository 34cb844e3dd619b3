//! Each direction in memory, on the compiled words of the fixtures. `cargo xtask bench` compares whole processes with nvdisasm.
#![allow(missing_docs)]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use sass_asm::{Arch, Assembler, Disassembler, Syntax};

fn words(criterion: &mut Criterion) {
    let arch: Arch = "sm_86".parse().unwrap();
    let rows = include_str!("../tests/fixtures/words/sm_86.txt").lines();
    let words: Vec<u128> =
        rows.map(|row| u128::from_str_radix(&row[..32], 16).unwrap()).cycle().take(10_000).collect();
    let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
    let (reader, writer) = (Disassembler::new().raw(arch), Assembler::new().arch(arch).raw(true));
    let (lister, text) = (reader.clone().syntax(Syntax::Nvdisasm), reader.disassemble(&bytes).unwrap().text);

    let mut group = criterion.benchmark_group("words");
    group.throughput(Throughput::Elements(words.len() as u64));
    group.bench_function("to source", |timer| timer.iter(|| reader.disassemble(black_box(&bytes)).unwrap()));
    group.bench_function("to nvdisasm's text", |timer| {
        timer.iter(|| lister.disassemble(black_box(&bytes)).unwrap())
    });
    group.bench_function("from source", |timer| timer.iter(|| writer.assemble(black_box(&text)).unwrap()));
}

fn cubin(criterion: &mut Criterion) {
    let cubin = include_bytes!("../tests/fixtures/cubins/calls.12.9.sm_86.cubin");
    let source = sass_asm::disassemble(cubin).unwrap();
    criterion.bench_function("cubin/disassemble", |timer| {
        timer.iter(|| sass_asm::disassemble(black_box(cubin)).unwrap())
    });
    criterion.bench_function("cubin/assemble", |timer| {
        timer.iter(|| sass_asm::assemble(black_box(&source)).unwrap())
    });
}

criterion_group!(benches, words, cubin);
criterion_main!(benches);
