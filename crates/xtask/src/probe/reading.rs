//! nvdisasm's text, cut into a skeleton of operands and the names that decorate it.

use sass_isa::{File, Layout, Signs};

/// An element of the skeleton. Two words are of one form only if their shapes agree.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Shape<'a> {
    Mnemonic(&'a str),
    Operand { spaced: bool },
    Space(&'a str),
    Open,
    Close,
    Blank,
    Register(File),
    Integer,
    Float,
    Set,
}

/// A name after a bone: a suffix, or a whole operand such as `SR_TID.X`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Mark<'a> {
    pub keyword: bool,
    pub text: &'a str,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bone<'a> {
    pub shape: Shape<'a>,
    /// A register's number, an integer, or a float as the bits of an `f64`.
    pub value: i128,
    pub signs: [bool; 4],
    pub marks: Vec<Mark<'a>>,
}

impl<'a> Bone<'a> {
    pub fn new(shape: Shape<'a>, value: i128) -> Self {
        Self { shape, value, signs: [false; 4], marks: Vec::new() }
    }
}

#[derive(Debug, Clone)]
pub struct Reading {
    pub address: u64,
    pub guard: Option<File>,
    pub bones: Vec<Bone<'static>>,
    /// The suffixes that stand between `|` and `|`, with their bones.
    pub inside_abs: Vec<(usize, &'static str)>,
}

/// The number that `RZ` and its kin have here, whatever the width of their file.
pub const ZERO_REGISTER: i128 = -1;
const QUIET_NAN: u64 = 0x7ff8 << 48;
const SIGNALLING_NAN: u64 = 0x7ff4 << 48;

/// A float as a bone holds it. The text keeps only a NaN's sign and kind.
pub fn float_value(value: f64, quiet: bool) -> i128 {
    let nan = if quiet { QUIET_NAN } else { SIGNALLING_NAN };
    (if value.is_nan() { value.to_bits() & 1 << 63 | nan } else { value.to_bits() }).into()
}

fn register(name: &str) -> Option<(File, i128)> {
    let files = [("UR", File::UR), ("UP", File::UP), ("R", File::R), ("P", File::P), ("B", File::B)];
    let (file, number) =
        files.into_iter().find_map(|(prefix, file)| Some((file, name.strip_prefix(prefix)?)))?;
    match (file, number) {
        (File::R | File::UR, "Z") | (File::P | File::UP, "T") => Some((file, ZERO_REGISTER)),
        _ => Some((file, number.parse::<u8>().ok()?.into())),
    }
}

fn take(text: &mut &'static str, length: usize) -> &'static str {
    let (taken, rest) = text.split_at(length);
    *text = rest;
    taken
}

fn take_name(text: &mut &'static str, dots: bool) -> &'static str {
    let end = text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_' && !(dots && c == '.'));
    take(text, end.unwrap_or(text.len()))
}

fn eat(text: &mut &'static str, prefix: &str) -> bool {
    text.strip_prefix(prefix).map(|rest| *text = rest).is_some()
}

/// A number or a set at the start of `text`, with its length.
fn number(text: &str) -> Option<(Bone<'static>, usize)> {
    if let Some(members) = text.strip_prefix('{') {
        let (members, _) = members.split_once('}')?;
        let bits =
            members.split(',').map(|member| Some(1 << member.parse::<u8>().ok()?)).sum::<Option<i128>>()?;
        return Some((Bone::new(Shape::Set, bits), members.len() + 2));
    }
    let unsigned = text.trim_start_matches(['-', '+']);
    let (negative, sign_length) = (text.starts_with('-'), text.len() - unsigned.len());
    if let Some(digits) = unsigned.strip_prefix("0x") {
        let length = digits.find(|c: char| !c.is_ascii_hexdigit()).unwrap_or(digits.len());
        let magnitude = i128::from_str_radix(&digits[..length], 16).ok()?;
        return Some((
            Bone::new(Shape::Integer, if negative { -magnitude } else { magnitude }),
            sign_length + 2 + length,
        ));
    }
    let special = [("INF", f64::INFINITY), ("QNAN", f64::NAN), ("SNAN", f64::NAN)];
    let (magnitude, length) =
        match special.iter().find(|pair| sign_length > 0 && unsigned.starts_with(pair.0)) {
            Some((name, value)) => (*value, name.len()),
            None => {
                let end = unsigned
                    .find(|c: char| !c.is_ascii_digit() && !".e+-".contains(c))
                    .unwrap_or(unsigned.len());
                let digits = unsigned[..end].trim_end_matches('.');
                // `2D` is a name.
                if unsigned[digits.len()..].starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
                    return None;
                }
                (digits.parse().ok()?, digits.len())
            }
        };
    let value =
        float_value(magnitude.copysign(if negative { -1.0 } else { 1.0 }), !unsigned.starts_with("SNAN"));
    Some((Bone::new(Shape::Float, value), sign_length + length))
}

impl Reading {
    pub fn parse(mut text: &'static str, address: u64) -> Option<Self> {
        let text = &mut text;
        let mut reading = Self { address, guard: None, bones: Vec::new(), inside_abs: Vec::new() };
        if eat(text, "@") {
            eat(text, "!");
            reading.guard = Some(register(take_name(text, false))?.0);
            *text = text.trim_start();
        }
        let mnemonic = Some(take_name(text, false)).filter(|name| !name.is_empty())?;
        reading.bones.push(Bone::new(Shape::Mnemonic(mnemonic), 0));
        reading.suffixes(text, false);
        // Aliases own no bits. They are described by hand.
        if mnemonic == "IMAD" {
            reading.bones[0].marks.retain(|mark| !["MOV", "SHL", "IADD"].contains(&mark.text));
        }
        let mut spaced = false;
        while !text.trim_start().is_empty() {
            *text = text.trim_start();
            reading.operand(text, spaced)?;
            *text = text.trim_start();
            spaced = !eat(text, ",");
        }
        Some(reading)
    }

    fn operand(&mut self, text: &mut &'static str, spaced: bool) -> Option<()> {
        let mut start = Bone::new(Shape::Operand { spaced }, 0);
        for (sign, mark) in start.signs.iter_mut().zip(Signs::MARKS) {
            *sign = number(text).is_none() && eat(text, mark.encode_utf8(&mut [0; 4]));
        }
        let absolute = start.signs[Signs::ABS];
        self.bones.push(start);
        if self.value(text).is_none() {
            let name = take_name(text, true);
            if !text.starts_with('[') {
                let start = self.bones.pop()?;
                self.bones.last_mut()?.marks.push(Mark { keyword: true, text: name });
                return (!name.is_empty() && !spaced && start.signs == [false; 4]).then_some(());
            }
            if !name.is_empty() {
                self.bones.push(Bone::new(Shape::Space(name), 0));
            }
            self.brackets(text)?;
        }
        // nvdisasm leaves a blank after `+INF` and its kin.
        if text.starts_with(" .") {
            take(text, 1);
        }
        self.suffixes(text, absolute);
        if absolute {
            eat(text, "|").then_some(())?;
            self.suffixes(text, false);
        }
        Some(())
    }

    fn brackets(&mut self, text: &mut &'static str) -> Option<()> {
        while eat(text, "[") {
            self.bones.push(Bone::new(Shape::Open, 0));
            while !eat(text, "]") {
                eat(text, "+");
                self.value(text)?;
                self.suffixes(text, false);
            }
            self.bones.push(Bone::new(Shape::Close, 0));
            if text.starts_with(" [") && eat(text, " ") {
                self.bones.push(Bone::new(Shape::Blank, 0));
            }
        }
        Some(())
    }

    fn value(&mut self, text: &mut &'static str) -> Option<()> {
        let name = take_name(&mut { *text }, false);
        let register =
            register(name).map(|(file, number)| (Bone::new(Shape::Register(file), number), name.len()));
        let (bone, length) = register.or_else(|| number(text))?;
        take(text, length);
        self.bones.push(bone);
        Some(())
    }

    fn suffixes(&mut self, text: &mut &'static str, inside_abs: bool) {
        while eat(text, ".") {
            let name = take_name(text, false);
            self.inside_abs.extend(inside_abs.then_some((self.bones.len() - 1, name)));
            if let Some(bone) = self.bones.last_mut() {
                bone.marks.push(Mark { keyword: false, text: name });
            }
        }
    }

    pub fn mnemonic(&self) -> &'static str {
        if let Shape::Mnemonic(name) = self.bones[0].shape { name } else { "" }
    }

    pub fn skeleton(&self) -> Vec<Shape<'static>> {
        self.bones.iter().map(|bone| bone.shape).collect()
    }

    pub fn last_integer(&self) -> Option<usize> {
        self.bones.iter().rposition(|bone| bone.shape == Shape::Integer)
    }

    /// The reading as it would be if its branch target were printed as a distance.
    pub fn relative(mut self, layout: Layout) -> Self {
        if let Some(index) = self.last_integer() {
            self.bones[index].value -= i128::from(self.address) + i128::from(layout.size());
        }
        self
    }

    /// Whether `same` holds for each pair of bones, and the skeletons are equal.
    pub fn agrees(&self, other: &Self, same: impl Fn(&Bone, &Bone) -> bool) -> bool {
        self.bones.len() == other.bones.len()
            && self.bones.iter().zip(&other.bones).all(|(a, b)| a.shape == b.shape && same(a, b))
    }
}
