//! The widths of a texture instruction's operands, which follow from its dimensions, its modifiers and its mask.

use super::Usage;

/// The registers of the data operand at `position`, for an instruction whose first `results` operands it writes.
pub(super) fn width(usage: &Usage, results: u8, position: u8) -> u8 {
    let channels = match position.checked_sub(results) {
        Some(source) if usage.mnemonic.text() == "SUST" && source == 1 => channels(usage),
        Some(source) => return sources(usage).get(usize::from(source)).copied().unwrap_or(1),
        None if results == 1 => channels(usage),
        // The second operand takes the first two channels.
        None if position == 1 => channels(usage).min(2),
        None => channels(usage).saturating_sub(2),
    };
    if usage.has("F16") { channels.div_ceil(2) } else { channels }
}

fn count(usage: &Usage, names: &[&str]) -> u8 {
    names.iter().filter(|name| usage.has(name)).count() as u8
}

fn channels(usage: &Usage) -> u8 {
    let named = usage
        .names
        .iter()
        .map(|name| name.text())
        .rfind(|name| name.chars().all(|letter| "RGBA".contains(letter)));
    match (usage.mnemonic.text(), named) {
        ("TLD4S", _) => 4,
        ("SULD" | "SUST", None) => 4,
        ("TEXS" | "TLDS" | "SULD" | "SUST", Some(letters)) => letters.len() as u8,
        _ => usage.last_number.map_or(4, |mask| mask.0.count_ones() as u8),
    }
}

/// The coordinates, and what else it is given.
fn sources(usage: &Usage) -> [u8; 2] {
    let shape = usage
        .names
        .iter()
        .map(|name| name.text())
        .find(|name| ["1D", "2D", "3D", "CUBE"].iter().any(|part| name.contains(part)));
    let shape = shape.unwrap_or("2D");
    let dimensions =
        ["1D", "2D"].iter().position(|part| shape.contains(part)).map_or(3, |index| index as u8 + 1);
    let coordinates = dimensions
        + u8::from(
            (shape.contains("ARRAY") && !usage.has("UAI"))
                || (usage.has("LC") && usage.mnemonic.text() == "TXD"),
        );
    let is_gather = usage.mnemonic.text().starts_with("TLD4");
    // On a gather the first `.B` is the blue channel.
    let handle = usage
        .names
        .iter()
        .skip(usize::from(is_gather) + usize::from(is_gather && usage.has("SCR")))
        .any(|name| name.text() == "B") as u8;
    let extras =
        count(usage, &["LB", "LL", "LBA", "LLA", "AOFFI", "DC", "MS", "PTP"]) + count(usage, &["PTP"]);
    match usage.mnemonic.text() {
        "TXD" => {
            [handle + coordinates + u8::from(usage.has("AOFFI") && coordinates == dimensions), 2 * dimensions]
        }
        "TXQ" => [handle + 1, 0],
        "TMML" => [coordinates, handle],
        "SULD" | "SUST" | "SURED" | "SUATOM" | "SUQUERY" => [coordinates, 1],
        mnemonic if mnemonic.ends_with('S') || usage.has("SCR") => {
            let all = coordinates + handle + extras;
            [all.div_ceil(2).min(2), (all / 2).min(2)]
        }
        _ => [coordinates + u8::from(usage.has("LC") && coordinates == dimensions), handle + extras],
    }
}
