//! Each stage in memory, on the compiled code of the fixtures. `cargo xtask bench` compares whole processes with nvdisasm.
#![allow(missing_docs)]

use std::hint::black_box;
use std::ops::ControlFlow;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use sass_asm::{Arch, Assembler, Cubin, Disassembler};
use sass_encode::{Instruction, decode, encode};
use sass_syntax::{Span, count_tokens, for_each_statement_in};

const CUBIN: &[u8] = include_bytes!("../tests/fixtures/cubins/calls.12.9.sm_86.cubin");

/// One word of each mnemonic, so that no stage gains from repeats.
fn instructions(criterion: &mut Criterion) {
    let arch: Arch = "sm_86".parse().unwrap();
    let rows = include_str!("../tests/fixtures/words/sm_86.txt").lines();
    let words: Vec<u128> = rows.map(|row| u128::from_str_radix(&row[..32], 16).unwrap()).collect();
    let text = Disassembler::new().raw(arch).disassemble(&arch.pack(&words)).unwrap().text;
    let decoded = |&word: &u128| {
        let mut instruction = Instruction::default();
        decode(arch, 0, word, &mut instruction).then_some(instruction).unwrap()
    };
    let (instructions, mut scratch) = (words.iter().map(decoded).collect::<Vec<_>>(), Instruction::default());
    let (whole, assembler) =
        (Span { start: 0, end: text.len() }, Assembler::new().arch(arch).raw(true).check(false));

    let mut group = criterion.benchmark_group("instructions");
    group.throughput(Throughput::Elements(words.len() as u64));
    group.bench_function("lex", |timer| timer.iter(|| count_tokens(black_box(&text))));
    group.bench_function("parse", |timer| {
        timer.iter(|| {
            for_each_statement_in(black_box(&text), whole, |statement| {
                black_box(&statement);
                ControlFlow::Continue(())
            })
        })
    });
    group.bench_function("encode", |timer| {
        timer.iter(|| instructions.iter().filter(|own| encode(arch, 0, black_box(own)).is_ok()).count())
    });
    group.bench_function("decode", |timer| {
        timer.iter(|| words.iter().filter(|&&word| decode(arch, 0, black_box(word), &mut scratch)).count())
    });
    group.bench_function("assemble", |timer| timer.iter(|| assembler.assemble(black_box(&text)).unwrap()));
}

fn cubin(criterion: &mut Criterion) {
    let (source, loaded) = (sass_asm::disassemble(CUBIN).unwrap(), Cubin::load(CUBIN).unwrap());

    let mut group = criterion.benchmark_group("cubin");
    group.bench_function("check", |timer| timer.iter(|| sass_asm::check(black_box(CUBIN)).unwrap()));
    group.bench_function("read", |timer| timer.iter(|| Cubin::load(black_box(CUBIN)).unwrap()));
    group.bench_function("write", |timer| timer.iter(|| black_box(&loaded).write().unwrap()));
    group.bench_function("disassemble", |timer| {
        timer.iter(|| sass_asm::disassemble(black_box(CUBIN)).unwrap())
    });
    group.bench_function("assemble", |timer| timer.iter(|| sass_asm::assemble(black_box(&source)).unwrap()));
}

criterion_group!(benches, instructions, cubin);
criterion_main!(benches);
