//! `.param`.

use cubin_write::{Parameter, Target};
use sass_syntax::Node;

use super::arguments::{Arguments, fit, number};
use super::code::Code;
use super::value_type::sized_type;
use crate::diagnostic::{Outcome, Problem};

const LARGEST: u32 = 0x7fff;

pub fn declare(target: Target, code: &mut Code, arguments: &mut Arguments) -> Outcome {
    match arguments.peek() {
        Some(Node::Name(_) | Node::String(_)) => by_type(target, code, arguments),
        _ if !code.laid_out.is_empty() => Err(mixed(arguments)),
        _ => by_address(code, arguments),
    }
}

fn mixed(arguments: &Arguments) -> Problem {
    Problem::new(arguments.head.span, "a kernel's parameters all have types, or all have addresses")
}

/// `.param NAME, TYPE`
fn by_type(target: Target, code: &mut Code, arguments: &mut Arguments) -> Outcome {
    let (name, span) = (arguments.name()?, arguments.last);
    let (size, align) = sized_type(arguments)?;
    let parameters = &mut code.function.parameters;
    if parameters.len() != code.laid_out.len() {
        return Err(mixed(arguments));
    }
    if !code.body.is_empty() {
        return Err(Problem::new(
            arguments.head.span,
            "parameters come before the code, since one more may move them all",
        ));
    }
    let end =
        code.laid_out.last().zip(parameters.last()).map_or(0, |(last, parameter)| last.1 + parameter.size);
    let offset = u64::from(end).next_multiple_of(align.into());
    if offset + u64::from(size) > LARGEST.into() || parameters.len() >= LARGEST as usize {
        return Err(Problem::new(
            span,
            format!("with this one, the parameters take more than {LARGEST} bytes"),
        ));
    }
    if code.parameters.contains_key(&name) {
        return Err(Problem::new(span, format!("this kernel has a parameter `{name}` already")));
    }
    let base = target.parameter_base_for(offset as u32 + size);
    let first_moved = if base == target.parameter_base_for(end) { parameters.len() } else { 0 };
    parameters.push(Parameter { ordinal: parameters.len() as u16, address: 0, size, flags: None });
    code.laid_out.push((name, offset as u32));
    for (parameter, (name, offset)) in parameters.iter_mut().zip(&code.laid_out).skip(first_moved) {
        parameter.address = base + offset;
        code.parameters.insert(name.clone(), parameter.address);
    }
    Ok(())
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
