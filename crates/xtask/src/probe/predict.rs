//! What nvdisasm should print for a word, if a drafted form is right.

use half::f16;
use sass_isa::{File, Form, Kind, Layout, Pattern, Piece, Region, Value};

use super::reading::{Bone, Mark, Reading, Shape, ZERO_REGISTER, float_value};

pub const NO_WRITE_SCOREBOARD: Pattern = Pattern { mask: 7 << 110, value: 7 << 110 };
pub const NO_READ_SCOREBOARD: Pattern = Pattern { mask: 7 << 113, value: 7 << 113 };

/// Whether `form` decodes `word` to `reading`.
pub fn explains(form: &Form, region: &Region, arch: u16, word: u128, reading: &Reading) -> bool {
    let scoreboards = (form.scoreboards.write || NO_WRITE_SCOREBOARD.matches(word))
        && (form.scoreboards.read || NO_READ_SCOREBOARD.matches(word));
    scoreboards && region.contains(word) && bones(form, arch, word, reading.address) == reading.bones
}

fn value_bone(value: &Value, arch: u16, word: u128, address: u64) -> Bone<'static> {
    let (field, layout) = (&value.field, Layout::of(arch));
    let mut raw = i128::from(field.bits.get(word) ^ field.xor);
    if matches!(value.kind, Kind::Signed | Kind::Relative) && raw > i128::from(field.bits.max_value() / 2) {
        raw -= 1 << field.bits.width();
    }
    let number = (raw << field.shift) + i128::from(field.bias);
    let float = |float: f64, quiet_bit: u32| {
        let sign = number >> (value.kind.float_width().unwrap_or(1) - 1) & 1;
        // nvdisasm 12.9 widens a float to print it, which makes a NaN quiet.
        let quiet = number >> quiet_bit & 1 == 1 || (arch < 75 && value.kind != Kind::F64);
        Bone::new(Shape::Float, float_value(float.copysign(1.0 - 2.0 * sign as f64), quiet))
    };
    match value.kind {
        Kind::Register(file) => {
            let is_zero = file != File::B && number == (1 << file.width(layout)) - 1;
            Bone::new(Shape::Register(file), if is_zero { ZERO_REGISTER } else { number })
        }
        Kind::Unsigned | Kind::Signed => Bone::new(Shape::Integer, number),
        Kind::Relative => Bone::new(Shape::Integer, number + i128::from(address) + i128::from(layout.size())),
        Kind::Set => Bone::new(Shape::Set, number),
        Kind::F16 => float(f16::from_bits(number as u16).into(), 9),
        Kind::Bf16 => float(f32::from_bits((number as u32) << 16).into(), 6),
        Kind::F32 => float(f32::from_bits(number as u32).into(), 22),
        Kind::F64 => float(f64::from_bits(number as u64), 51),
    }
}

fn bones(form: &Form, arch: u16, word: u128, address: u64) -> Vec<Bone<'_>> {
    let omissions = (0..form.pieces.len()).filter_map(|index| form.omission(index));
    let omitted: Vec<_> =
        omissions.filter(|(_, pattern)| pattern.matches(word)).map(|(span, _)| span).collect();
    let mut bones = vec![Bone::new(Shape::Mnemonic(&form.mnemonic), 0)];
    let mut open = 0;
    for (index, piece) in form.pieces.iter().enumerate() {
        if omitted.iter().any(|span| span.contains(&index)) {
            continue;
        }
        let last = bones.len() - 1;
        match piece {
            Piece::Operand { spaced, signs } => bones.push(Bone {
                signs: signs.0.map(|flag| flag.holds(word)),
                ..Bone::new(Shape::Operand { spaced: *spaced }, 0)
            }),
            Piece::Keyword(choice) => {
                let text = choice.text(word).filter(|text| !text.is_empty());
                bones[last].marks.extend(text.map(|text| Mark { keyword: true, text }));
            }
            Piece::Suffix(choice) => {
                let names = choice.text(word).unwrap_or_default().split_terminator('.');
                bones[last].marks.extend(names.map(|text| Mark { keyword: false, text }));
            }
            Piece::Space(name) => bones.push(Bone::new(Shape::Space(name), 0)),
            Piece::Value(value) => bones.push(value_bone(value, arch, word, address)),
            Piece::Open => {
                open = index;
                bones.push(Bone::new(Shape::Open, 0));
            }
            Piece::Close => {
                if bones[last].shape == Shape::Open {
                    let file = match &form.pieces[open + 1] {
                        Piece::Value(Value { kind: Kind::Register(file), .. }) => *file,
                        _ => File::R,
                    };
                    bones.push(Bone::new(Shape::Register(file), ZERO_REGISTER));
                }
                bones.push(Bone::new(Shape::Close, 0));
            }
            Piece::Blank => bones.push(Bone::new(Shape::Blank, 0)),
            Piece::AbsEnd => {}
        }
    }
    bones
}
