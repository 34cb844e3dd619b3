//! Source positions ride on their lines.

use sass_asm::{Cubin, Kernel};

use crate::{built, cubin, edit, errors, source, without_control_codes};

const NAME: &str = "lineinfo.13.5.sm_89";

/// Each instruction's mnemonic, with its line and those of the calls that it has been inlined at.
fn positions(kernel: &Kernel) -> Vec<(&'static str, Vec<u32>)> {
    let lines = |index| {
        std::iter::successors(kernel.source_position(index), |own| own.inlined_at.as_deref().cloned())
            .map(|own| own.line)
            .collect()
    };
    kernel.instructions().iter().enumerate().map(|(index, own)| (own.mnemonic(), lines(index))).collect()
}

fn of_cubin(bytes: &[u8]) -> Vec<(&'static str, Vec<u32>)> {
    positions(Cubin::load(bytes).unwrap().kernel("lines").unwrap())
}

#[test]
fn the_positions_are_those_of_the_cuda_source() {
    let all = of_cubin(&cubin(NAME));
    for (mnemonic, lines) in [("LDG", vec![9]), ("IMNMX", vec![3, 9]), ("STG", vec![10])] {
        assert!(all.contains(&(mnemonic, lines)), "{mnemonic} in {all:?}");
    }
}

#[test]
fn only_code_needs_labels_and_the_loop_is_marked() {
    let text = source(NAME);
    let labels = text.lines().filter(|line| line.trim_start().starts_with("L_")).count();
    // Three branch targets, a return address, and three places of the frame.
    assert!(labels == 7 && text.matches("# loop, depth 1").count() == 1, "{text}");
}

#[test]
fn a_line_keeps_its_position_through_a_schedule() {
    let text = without_control_codes(&source(NAME));
    let line_of = |part| text.lines().find(|line| line.contains(part)).unwrap();
    let (first, last) = (line_of("L_7:"), line_of("IMNMX"));
    let scheduled =
        edit(&edit(&text, first, &format!("{first}\n.schedule")), last, &format!("{last}\n.end_schedule"));
    let [mut old, mut new] = [cubin(NAME), built(&scheduled)].map(|own| of_cubin(&own));
    old.sort();
    new.sort();
    assert_eq!(old, new);
}

#[test]
fn a_move_through_the_library_takes_the_position_along() {
    let mut file = Cubin::load(&cubin(NAME)).unwrap();
    let kernel = file.kernel_mut("lines").unwrap();
    let mut expected = positions(kernel);
    let from = (0..expected.len() - 1)
        .find(|&own| expected[own].1 != expected[own + 1].1 && kernel.can_move(own, own + 1))
        .unwrap();
    kernel.move_to(from, from + 1).unwrap();
    expected.swap(from, from + 1);
    assert_eq!(of_cubin(&file.write().unwrap().bytes), expected);
}

#[test]
fn a_position_that_makes_no_sense_is_refused() {
    for (line, cause) in [
        ("EXIT .loc(\"a.cu\", 1, call=3);", "no `.inlined 3`"),
        ("EXIT .loc(\"a.cu\", 1) .loc(\"a.cu\", 2);", "has a `.loc` already"),
        ("EXIT .loc(\"a.cu\", 1, column=2);", "expected `ptx`"),
    ] {
        let found = errors(&format!(".sm_86\n.kernel: k\n{line}"));
        assert!(found.contains(cause), "{found}");
    }
}
