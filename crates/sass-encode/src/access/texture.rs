//! The widths of a texture instruction's operands, which follow from its dimensions, its modifiers and its mask.

use sass_isa::{Channels, Shape, Sources};

use crate::slot::Slot;
use crate::tables::Symbol;

/// An instruction's last number, which is its mask of channels.
type Mask = Option<(i64, Slot)>;

/// The registers of the data operand at `position`.
pub(super) fn width(names: &[Symbol], mask: Mask, shape: &Shape, position: u8) -> u8 {
    let all = channels(names, mask, shape);
    match position.checked_sub(shape.results) {
        Some(source) => sources(names, shape).get(usize::from(source)).copied().unwrap_or(1),
        None if shape.results == 1 => packed(names, all),
        // The second operand takes the first two channels.
        None if position == 1 => packed(names, all.min(2)),
        None => packed(names, all.saturating_sub(2)),
    }
}

/// The registers of a whole texel.
pub(super) fn texel(names: &[Symbol], mask: Mask, shape: &Shape) -> u8 {
    packed(names, channels(names, mask, shape))
}

fn packed(names: &[Symbol], channels: u8) -> u8 {
    channels.div_ceil(1 + count(names, &["F16"]))
}

fn count(names: &[Symbol], wanted: &[&str]) -> u8 {
    wanted.iter().filter(|&&wanted| names.iter().any(|name| name.text() == wanted)).count() as u8
}

fn channels(names: &[Symbol], mask: Mask, shape: &Shape) -> u8 {
    let named =
        names.iter().map(|name| name.text()).rfind(|name| name.chars().all(|letter| "RGBA".contains(letter)));
    match (shape.channels, named) {
        (Channels::All, _) | (Channels::LettersOrAll, None) => 4,
        (Channels::LettersOrAll | Channels::LettersOrMask, Some(letters)) => letters.len() as u8,
        _ => mask.map_or(4, |mask| mask.0.count_ones() as u8),
    }
}

/// The coordinates, and what else it is given.
fn sources(names: &[Symbol], shape: &Shape) -> [u8; 2] {
    let has = |name| count(names, &[name]) > 0;
    let kind = names
        .iter()
        .map(|name| name.text())
        .find(|name| ["1D", "2D", "3D", "CUBE"].iter().any(|part| name.contains(part)));
    let kind = kind.unwrap_or("2D");
    let dimensions =
        ["1D", "2D"].iter().position(|part| kind.contains(part)).map_or(3, |index| index as u8 + 1);
    let has_layer =
        (kind.contains("ARRAY") && !has("UAI")) || (has("LC") && shape.sources == Sources::Gradient);
    let coordinates = dimensions + u8::from(has_layer);
    // On a gather the first `.B` is the blue channel.
    let channel_names = if shape.gathers { 1 + usize::from(has("SCR")) } else { 0 };
    let handle = u8::from(names.iter().skip(channel_names).any(|name| name.text() == "B"));
    let extras =
        count(names, &["LB", "LL", "LBA", "LLA", "AOFFI", "DC", "MS", "PTP"]) + count(names, &["PTP"]);
    match shape.sources {
        Sources::Gradient => [handle + coordinates + u8::from(has("AOFFI") && !has_layer), 2 * dimensions],
        Sources::Query => [handle + 1, 0],
        Sources::Level => [coordinates, handle],
        Sources::Surface => [coordinates, 1],
        Sources::Packed => {
            let all = coordinates + handle + extras;
            [all.div_ceil(2).min(2), (all / 2).min(2)]
        }
        Sources::Sample => [coordinates + u8::from(has("LC") && !has_layer), handle + extras],
    }
}
