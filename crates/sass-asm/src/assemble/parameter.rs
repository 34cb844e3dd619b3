//! `.param`.

use cubin_write::{Parameter, Target};
use sass_syntax::{Node, Span};

use super::arguments::{Arguments, fit, number};
use super::code::Code;
use super::value_type::sized_type;
use crate::diagnostic::{Outcome, Problem};

const LARGEST: u32 = 0x7fff;

pub fn declare(target: Target, code: &mut Code, arguments: &mut Arguments) -> Outcome {
    absorb_records(target, code, arguments.head.span)?;
    match arguments.peek() {
        Some(Node::Name(_) | Node::String(_)) => by_type(target, code, arguments),
        _ if code.typed_parameters.is_empty() => by_address(code, arguments),
        _ => Err(Problem::new(arguments.head.span, "parameters with addresses come before those with types")),
    }
}

/// Makes parameters of those that `.attribute` describes, since the launch copies only what one set of records covers.
pub fn absorb_records(target: Target, code: &mut Code, span: impl Into<Option<Span>>) -> Outcome {
    if code.function.absorb_parameter_records(target) {
        return Ok(());
    }
    Err(Problem::new(
        span,
        format!(
            "the attributes that describe the parameters of `{}` do not fit its `.param` lines",
            code.function.name
        ),
    )
    .help("give every parameter a `.param`, and delete those attributes".to_string()))
}

/// Gives addresses to the typed parameters from the one with this index on. Returns where the last ends.
fn lay_out(target: Target, code: &mut Code, base: u32, from: usize) -> u64 {
    let parameters = &mut code.function.parameters;
    let start = parameters.len() - code.typed_parameters.len() + from;
    let (earlier, later) = parameters.split_at_mut(start);
    let earlier = if from > 0 { &earlier[start - 1..] } else { earlier };
    let mut end = earlier.iter().map(|own| own.address + own.size).max().unwrap_or(base);
    for (parameter, (name, align)) in later.iter_mut().zip(&code.typed_parameters[from..]) {
        let address = target.parameter_address(base, end, *align);
        let Ok(next) = u32::try_from(address + u64::from(parameter.size)) else { return u64::MAX };
        (parameter.address, end) = (address as u32, next);
        code.parameters.insert(name.clone(), parameter.address);
    }
    end.into()
}

/// `.param NAME, TYPE`
fn by_type(target: Target, code: &mut Code, arguments: &mut Arguments) -> Outcome {
    let (name, span) = (arguments.name()?, arguments.last);
    let (size, align) = sized_type(arguments)?;
    let refusal = |cause: String| Err(Problem::new(span, cause));
    if !code.body.is_empty() {
        return Err(Problem::new(
            arguments.head.span,
            "parameters come before the code, since one more may move them all",
        ));
    }
    if code.parameters.contains_key(&name) {
        return refusal(format!("this kernel has a parameter `{name}` already"));
    }
    let (parameters, index) = (&mut code.function.parameters, code.typed_parameters.len());
    let has_addresses = parameters.len() > index;
    let base =
        parameters.first().map_or(target.parameter_base(), |own| target.parameter_base_below(own.address));
    let stated_bytes = match parameters.last() {
        Some(last) if index == 0 => (last.address + last.size).saturating_sub(base),
        _ => 0,
    };
    let ordinal = parameters.last().map_or(0, |last| last.ordinal.saturating_add(1));
    parameters.push(Parameter { ordinal, address: base, size: size.min(LARGEST + 1), flags: None });
    code.typed_parameters.push((name, align));
    let bytes = lay_out(target, code, base, index).saturating_sub(base.into());
    if bytes > LARGEST.into() || u32::from(ordinal) >= LARGEST {
        code.function.parameters.pop();
        code.typed_parameters.pop();
        return refusal(format!("with this one, the parameters take more than {LARGEST} bytes"));
    }
    // ptxas chooses the base by the size that they would have at address 0.
    code.packed_parameter_bytes =
        code.packed_parameter_bytes.max(stated_bytes).next_multiple_of(align) + size;
    match target.parameter_base_for(code.packed_parameter_bytes) {
        moved if moved <= base => Ok(()),
        moved if has_addresses => {
            refusal(format!("with this one, all parameters move to {moved:#x}; give them all types"))
        }
        moved => {
            lay_out(target, code, moved, 0);
            Ok(())
        }
    }
}

/// `.param ORDINAL, NAME, c[0x0][ADDRESS], SIZE`
fn by_address(code: &mut Code, arguments: &mut Arguments) -> Outcome {
    let (ordinal, ordinal_span) = (arguments.number()?, arguments.last);
    let (name, name_span) = (arguments.name()?, arguments.last);
    let place = arguments.next("an address")?;
    let address = match &place.value {
        Node::Index("c", indices) if indices.len() == 2 && number(&indices[0])? == 0 => {
            fit::<u16>(number(&indices[1])?, indices[1].span)?.into()
        }
        _ => return Err(Problem::new(place.span, "expected an address in bank 0, such as `c[0x0][0x160]`")),
    };
    let size: u32 = arguments.number()?;
    if size > LARGEST {
        return Err(Problem::new(arguments.last, format!("a parameter has at most {LARGEST} bytes")));
    }
    let flags = if arguments.is_empty() { None } else { Some(arguments.number()?) };
    if code.parameters.insert(name.clone(), address).is_some() {
        return Err(Problem::new(name_span, format!("this kernel has a parameter `{name}` already")));
    }
    let parameters = &mut code.function.parameters;
    let at = parameters.partition_point(|other| other.ordinal < ordinal);
    if parameters.get(at).is_some_and(|other| other.ordinal == ordinal) {
        return Err(Problem::new(ordinal_span, format!("this kernel has a parameter {ordinal} already")));
    }
    if parameters[at.saturating_sub(1)..]
        .iter()
        .take(2)
        .any(|other| other.address < address + size && address < other.address + other.size)
    {
        return Err(Problem::new(place.span, "this parameter overlaps another"));
    }
    parameters.insert(at, Parameter { ordinal, address, size, flags });
    Ok(())
}
