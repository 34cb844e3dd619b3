//! The cycle model, on loops whose times Huerta et al. and cicuvc have measured on GPUs.

use sass_encode::Machine;
use sass_ir::{Body, Cfg, Ops};
use sass_sched::{Bound, Effort, Round, Timeline};

use crate::{arch, built};

const COPIES: usize = 16;

/// The modelled cycles of one copy of `code` in one warp, and their bound. `#` counts the copies, from 32 in steps of 2.
fn time(number: u16, warps: usize, code: &str) -> (f64, Bound) {
    let copies: String = (0..COPIES).map(|index| code.replace('#', &(32 + 2 * index).to_string())).collect();
    let cubin = built(&format!(".sm_{number}\n.kernel: k\n.shared 4\nLOOP: {copies} BRA `(LOOP);"));
    let function = &cubin_write::skim(&cubin).unwrap().functions[0];
    let body = Body::lift(arch(number), &arch(number).unpack(&function.code).unwrap(), function, &[]);
    let (ops, cfg) = (Ops::new(&body), Cfg::new(&body));
    let without_branch = 0..copies.matches(';').count();
    let round = Round::new(Timeline::new(&body, &ops, &cfg), Machine::of(arch(number)), without_branch)
        .time(warps, Effort::Thorough);
    (round.cycles / (COPIES * warps) as f64, round.bound)
}

fn assert_near((cycles, _): (f64, Bound), measured: f64, code: &str) {
    assert!((cycles / measured - 1.0).abs() < 0.05, "{code} takes {cycles} cycles, not {measured}");
}

#[test]
fn each_unit_issues_at_its_measured_rate() {
    for (code, rates) in [
        ("FFMA R#, R0, R1, 2;", [2.0, 1.0, 1.0]),
        ("IADD3 R#, R0, R1, RZ;", [2.0; 3]),
        ("IMAD R#, R0, R1, RZ;", [2.0; 3]),
        ("HADD2 R#, R0, R1;", [2.0; 3]),
        ("IMAD.WIDE R#, R0, R1, RZ;", [4.0; 3]),
        ("DADD R#, R0, 1;", [4.0, 16.0, 2.0]),
        ("MUFU.RCP R#, R0;", [8.0; 3]),
    ] {
        for (number, rate) in [80, 89, 90].into_iter().zip(rates) {
            assert_near(time(number, 4, code), rate, &format!("`{code}` on sm_{number}"));
        }
    }
    assert_eq!(time(86, 4, "MUFU.RCP R#, R0;").1, Bound::Pipe("special"));
}

#[test]
fn sources_in_one_bank_cost_bubbles_unless_they_are_reused() {
    for (code, cycles) in [
        ("FMUL R#, R0, R1;", 1.0),
        ("FMUL R#, R0, R2;", 2.0),
        ("FFMA R#, R0, R2, R4;", 3.0),
        ("FFMA R#, R0.reuse, R2.reuse, R4;", 1.0),
    ] {
        assert_near(time(86, 1, &format!("--:--:-:-:-:1 {code}")), cycles, code);
    }
    assert_eq!(time(86, 1, "--:--:-:-:-:1 FFMA R#, R0, R2, R4;").1, Bound::Banks);
}

#[test]
fn a_chain_takes_its_latency_until_other_warps_hide_it() {
    for (code, latency) in [("FADD R0, R0, 1;", 4.0), ("LDS R0, [R0];", 24.0)] {
        assert_near(time(86, 1, code), latency, code);
        assert_near(time(86, 2, code), latency / 2.0, code);
        assert_eq!(time(86, 1, code).1, Bound::Latency);
    }
}

#[test]
fn a_yield_bars_its_warp_for_a_cycle() {
    assert_near(time(86, 1, "--:--:-:-:Y:1 FADD R#, R0, 1;"), 2.0, "a yield");
}
