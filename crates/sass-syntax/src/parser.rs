// auto-generated: "lalrpop 0.23.2"
// sha3: e6901e8a21d5f2cfa62900901883c6687f809c06f73e33da9ca242bad72ea57d
// features: 
use crate::error::SyntaxError;
use crate::lexer::Token;
use crate::operator::Operator;
use crate::statement::{Annotation, Element, Expression, Guard, Kind, Node, SignFlags, Span, Spanned, Statement};
#[allow(unused_extern_crates)]
extern crate lalrpop_util as __lalrpop_util;
#[allow(unused_imports)]
use self::__lalrpop_util::state_machine as __state_machine;
#[allow(unused_extern_crates)]
extern crate alloc;

#[rustfmt::skip]
#[allow(explicit_outlives_requirements, non_snake_case, non_camel_case_types, unused_mut, unused_variables, unused_imports, unused_parens, clippy::needless_lifetimes, clippy::type_complexity, clippy::needless_return, clippy::too_many_arguments, clippy::match_single_binding, clippy::clone_on_copy, clippy::unit_arg)]
mod __parse__Statement {

use crate::error::SyntaxError;
use crate::lexer::Token;
use crate::operator::Operator;
use crate::statement::{Annotation, Element, Expression, Guard, Kind, Node, SignFlags, Span, Spanned, Statement};
#[allow(unused_extern_crates)]
extern crate lalrpop_util as __lalrpop_util;
#[allow(unused_imports)]
use self::__lalrpop_util::state_machine as __state_machine;
#[allow(unused_extern_crates)]
extern crate alloc;
use super::__ToTriple;
pub struct StatementParser {
_priv: (),
}

impl Default for StatementParser { fn default() -> Self { Self::new() } }
impl StatementParser {
pub fn new() -> StatementParser {
StatementParser {
_priv: (),
}
}

#[allow(dead_code)]
pub fn parse<
    's,
    'o,
    __TOKEN: __ToTriple<'s, 'o, >,
    __TOKENS: IntoIterator<Item=__TOKEN>,
>(
&self,
source: &'s str,
out: &'o mut Statement<'s>,
__tokens0: __TOKENS,
) -> Result<(), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let __tokens = __tokens0.into_iter();
let mut __tokens = __tokens.map(|t| __ToTriple::to_triple(t));
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __state0(source, out, &mut __tokens, __lookahead, core::marker::PhantomData::<(&(), &())>)? {
(Some(__lookahead), _) => {
Err(__lalrpop_util::ParseError::ExtraToken { token: __lookahead })
}
(None, __Nonterminal::____Statement((_, __nt, _))) => {
Ok(__nt)
}
_ => unreachable!(),
}
}
}

#[allow(dead_code)]
enum __Nonterminal<'s>
 {
_22_60_21_60_22_3f((usize, Option<Token>, usize)),
_22_60_2d_60_22_3f((usize, Option<Token>, usize)),
_22_60_3a_60_22_3f((usize, Option<Token>, usize)),
_22_60_3b_60_22_3f((usize, Option<Token>, usize)),
_22_60_7b_60_22_3f((usize, Option<Token>, usize)),
_22_60_7e_60_22_3f((usize, Option<Token>, usize)),
_22a_20backquote_22_3f((usize, Option<Token>, usize)),
_28_22_60_28_60_22_20_3cArguments_3e_20_22_60_29_60_22_29((usize, Vec<Expression<'s>>, usize)),
_28_22_60_28_60_22_20_3cArguments_3e_20_22_60_29_60_22_29_3f((usize, Option<Vec<Expression<'s>>>, usize)),
_28_22_60_5b_60_22_20_3cSum_3e_20_22_60_5d_60_22_29((usize, Expression<'s>, usize)),
_28_22_60_5b_60_22_20_3cSum_3e_20_22_60_5d_60_22_29_2b((usize, alloc::vec::Vec<Expression<'s>>, usize)),
_28_3cArgument_3e_20_22_60_2c_60_22_29((usize, Expression<'s>, usize)),
_28_3cArgument_3e_20_22_60_2c_60_22_29_2a((usize, alloc::vec::Vec<Expression<'s>>, usize)),
_28_3cArgument_3e_20_22_60_2c_60_22_29_2b((usize, alloc::vec::Vec<Expression<'s>>, usize)),
_28Infix_20Unary_29((usize, (Operator, Expression<'s>), usize)),
_28Infix_20Unary_29_2a((usize, alloc::vec::Vec<(Operator, Expression<'s>)>, usize)),
_28Infix_20Unary_29_2b((usize, alloc::vec::Vec<(Operator, Expression<'s>)>, usize)),
_40L((usize, usize, usize)),
_40R((usize, usize, usize)),
Absolute((usize, (), usize)),
Annotation((usize, (), usize)),
Annotation_2a((usize, alloc::vec::Vec<()>, usize)),
Annotation_2b((usize, alloc::vec::Vec<()>, usize)),
Argument((usize, Expression<'s>, usize)),
Argument_3f((usize, Option<Expression<'s>>, usize)),
Arguments((usize, Vec<Expression<'s>>, usize)),
Brackets((usize, (), usize)),
Close((usize, (), usize)),
Control((usize, (), usize)),
Control_3f((usize, Option<()>, usize)),
End((usize, (), usize)),
Guard((usize, (), usize)),
Guard_3f((usize, Option<()>, usize)),
Immediate((usize, (), usize)),
Infix((usize, Operator, usize)),
Mnemonic((usize, (), usize)),
Named((usize, (), usize)),
Negative((usize, (), usize)),
Open((usize, (), usize)),
Operand((usize, (), usize)),
Operands((usize, (), usize)),
Operands_3f((usize, Option<()>, usize)),
Primary((usize, Expression<'s>, usize)),
Register((usize, (), usize)),
Signed((usize, (), usize)),
Signs((usize, SignFlags, usize)),
Start((usize, (), usize)),
Statement((usize, (), usize)),
Suffix((usize, (), usize)),
Suffix_2a((usize, alloc::vec::Vec<()>, usize)),
Suffix_2b((usize, alloc::vec::Vec<()>, usize)),
Sum((usize, Expression<'s>, usize)),
Term((usize, (), usize)),
Terms((usize, (), usize)),
Text_3c_22_6032_40lo_60_22_3e((usize, Spanned<&'s str>, usize)),
Text_3c_22a_20control_20code_22_3e((usize, Spanned<&'s str>, usize)),
Text_3c_22a_20directive_22_3e((usize, Spanned<&'s str>, usize)),
Text_3c_22a_20name_22_3e((usize, Spanned<&'s str>, usize)),
Text_3c_22a_20number_22_3e((usize, Spanned<&'s str>, usize)),
Text_3c_22a_20string_22_3e((usize, Spanned<&'s str>, usize)),
Text_3c_22an_20operator_22_3e((usize, Spanned<&'s str>, usize)),
Unary((usize, Expression<'s>, usize)),
Unnamed((usize, (), usize)),
Value((usize, (), usize)),
Word((usize, (), usize)),
____Statement((usize, (), usize)),
}

fn __state0<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::At, __loc2)) => {
let __sym0 = (__loc1, (__tok), __loc2);
__result = __state95(source, out, __tokens, __sym0, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenBrace, __loc2)) => {
let __sym0 = (__loc1, (__tok), __loc2);
__result = __state4(source, out, __tokens, __sym0, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Control, __loc2)) => {
let __sym0 = (__loc1, (__tok), __loc2);
__result = __state96(source, out, __tokens, __sym0, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym0 = (__loc1, (__tok), __loc2);
__result = __state5(source, out, __tokens, __sym0, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym0 = (__loc1, (__tok), __loc2);
__result = __state97(source, out, __tokens, __sym0, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a control code""###.to_string(),
r###""a directive""###.to_string(),
r###""a name""###.to_string(),
r###""`@`""###.to_string(),
r###""`{`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = Default::default();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Control(__sym0) => {
__result = __state1(source, out, __tokens, __lookahead, __sym0, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Guard(__sym0) => {
__result = __state2(source, out, __tokens, __lookahead, __sym0, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Mnemonic(__sym0) => {
__result = __state3(source, out, __tokens, __lookahead, __sym0, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Statement(__sym0) => {
__result = __state94(source, out, __tokens, __lookahead, __sym0, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state1<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym0 = &mut Some(__sym0);
match __lookahead {
Some((__loc1, __tok @ Token::At, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state95(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenBrace, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
let __sym0 = __sym0.take().unwrap();
__result = __state8(source, out, __tokens, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state97(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""`@`""###.to_string(),
r###""`{`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym0.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Guard(__sym1) => {
let __sym0 = __sym0.take().unwrap();
__result = __state6(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Mnemonic(__sym1) => {
__result = __state7(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state2<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym0 = &mut Some(__sym0);
match __lookahead {
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state97(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym0.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Mnemonic(__sym1) => {
__result = __state9(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state3<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym0 = &mut Some(__sym0);
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state100(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state101(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state104(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Suffix, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
let __sym0 = __sym0.take().unwrap();
__result = __state106(source, out, __tokens, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state107(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::OpenBrace, _)) => {
let __start = __lookahead.as_ref().map(|o| o.0.clone()).unwrap_or_else(|| __sym0.as_ref().unwrap().2.clone());
let __end = __start.clone();
let __nt = super::__action317::<>(source, out, &__start, &__end);
let __nt = __Nonterminal::Signed((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a name""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`|`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`{`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym0.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Absolute(__sym1) => {
__result = __state10(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation(__sym1) => {
__result = __state98(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation_2b(__sym1) => {
__result = __state11(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::End(__sym1) => {
let __sym0 = __sym0.take().unwrap();
__result = __state99(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Named(__sym1) => {
__result = __state12(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Operands(__sym1) => {
__result = __state13(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Signed(__sym1) => {
__result = __state14(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state4<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
let __sym0 = &mut Some(__sym0);
match __lookahead {
Some((__loc1, __tok @ Token::At, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state95(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state97(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""`@`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym0.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Guard(__sym1) => {
let __sym0 = __sym0.take().unwrap();
__result = __state15(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Mnemonic(__sym1) => {
__result = __state16(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state5<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state20(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state21(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state22(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Colon, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state23(source, out, __tokens, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state24(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state25(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state112(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::String, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state113(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Directive, _)) |
Some((_, Token::Semicolon, _)) |
None => {
let __start = __lookahead.as_ref().map(|o| o.0).unwrap_or_else(|| __sym0.2);
let __end = __start.clone();
let __nt = super::__action226::<>(source, out, &__start, &__end);
let __nt = __Nonterminal::Arguments((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`:`""###.to_string(),
r###""`;`""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::_28_3cArgument_3e_20_22_60_2c_60_22_29_2b(__sym1) => {
__result = __state17(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Argument(__sym1) => {
__result = __state110(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Arguments(__sym1) => {
__result = __state18(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Sum(__sym1) => {
__result = __state111(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Unary(__sym1) => {
__result = __state19(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state6<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym0 = &mut Some(__sym0);
let __sym1 = &mut Some(__sym1);
match __lookahead {
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state97(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym1.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Mnemonic(__sym2) => {
__result = __state26(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state7<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym1 = &mut Some(__sym1);
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state100(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state101(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state104(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Suffix, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
let __sym1 = __sym1.take().unwrap();
__result = __state106(source, out, __tokens, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state107(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::OpenBrace, _)) => {
let __start = __lookahead.as_ref().map(|o| o.0.clone()).unwrap_or_else(|| __sym1.as_ref().unwrap().2.clone());
let __end = __start.clone();
let __nt = super::__action317::<>(source, out, &__start, &__end);
let __nt = __Nonterminal::Signed((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a name""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`|`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`{`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym1.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Absolute(__sym2) => {
__result = __state10(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation(__sym2) => {
__result = __state98(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation_2b(__sym2) => {
__result = __state27(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::End(__sym2) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
__result = __state114(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Named(__sym2) => {
__result = __state12(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Operands(__sym2) => {
__result = __state28(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Signed(__sym2) => {
__result = __state14(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state8<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, (), usize),
__sym1: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
let __sym0 = &mut Some(__sym0);
let __sym1 = &mut Some(__sym1);
match __lookahead {
Some((__loc1, __tok @ Token::At, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state95(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state97(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""`@`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym1.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Guard(__sym2) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
__result = __state29(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Mnemonic(__sym2) => {
__result = __state30(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state9<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym1 = &mut Some(__sym1);
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state100(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state101(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state104(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Suffix, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
let __sym1 = __sym1.take().unwrap();
__result = __state106(source, out, __tokens, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state107(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::OpenBrace, _)) => {
let __start = __lookahead.as_ref().map(|o| o.0.clone()).unwrap_or_else(|| __sym1.as_ref().unwrap().2.clone());
let __end = __start.clone();
let __nt = super::__action317::<>(source, out, &__start, &__end);
let __nt = __Nonterminal::Signed((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a name""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`|`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`{`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym1.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Absolute(__sym2) => {
__result = __state10(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation(__sym2) => {
__result = __state98(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation_2b(__sym2) => {
__result = __state31(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::End(__sym2) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
__result = __state115(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Named(__sym2) => {
__result = __state12(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Operands(__sym2) => {
__result = __state32(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Signed(__sym2) => {
__result = __state14(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state10<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state38(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Relocator, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state119(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenBracket, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state120(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenBrace, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state39(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Backquote, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state121(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state122(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Negative, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state123(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state124(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`{`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Brackets(__sym1) => {
__result = __state33(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Immediate(__sym1) => {
__result = __state116(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Negative(__sym1) => {
__result = __state117(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Open(__sym1) => {
__result = __state34(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Register(__sym1) => {
__result = __state35(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Unnamed(__sym1) => {
__result = __state36(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Value(__sym1) => {
__result = __state118(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Word(__sym1) => {
__result = __state37(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state11<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: (usize, alloc::vec::Vec<()>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym2) => {
__result = __state125(source, out, __tokens, __lookahead, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::End(__sym2) => {
let __sym0 = __sym0.take().unwrap();
__result = __state126(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state12<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::OpenBracket, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state120(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Suffix, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state128(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Directive, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action257::<>(source, out, __sym0);
let __nt = __Nonterminal::Operands((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Open(__sym1) => {
__result = __state40(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Suffix(__sym1) => {
__result = __state127(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state13<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym1 = &mut Some(__sym1);
match __lookahead {
Some((__loc1, __tok @ Token::Comma, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
let __sym1 = __sym1.take().unwrap();
__result = __state43(source, out, __tokens, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) => {
let __start = __lookahead.as_ref().map(|o| o.0.clone()).unwrap_or_else(|| __sym1.as_ref().unwrap().2.clone());
let __end = __start.clone();
let __nt = super::__action196::<>(source, out, &__start, &__end);
let __nt = __Nonterminal::Start((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym1.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym2) => {
__result = __state98(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation_2b(__sym2) => {
__result = __state41(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::End(__sym2) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
__result = __state129(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Start(__sym2) => {
let __sym1 = __sym1.take().unwrap();
__result = __state42(source, out, __tokens, __lookahead, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state14<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym0 = &mut Some(__sym0);
match __lookahead {
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state38(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Relocator, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state119(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenBracket, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state120(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenBrace, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state39(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Bar, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
let __sym0 = __sym0.take().unwrap();
__result = __state130(source, out, __tokens, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Backquote, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state121(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Negative, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state123(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state124(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`|`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`{`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym0.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Brackets(__sym1) => {
__result = __state33(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Immediate(__sym1) => {
__result = __state116(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Negative(__sym1) => {
__result = __state117(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Open(__sym1) => {
__result = __state34(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Unnamed(__sym1) => {
__result = __state44(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state15<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Token, usize),
__sym1: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym0 = &mut Some(__sym0);
let __sym1 = &mut Some(__sym1);
match __lookahead {
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state97(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym1.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Mnemonic(__sym2) => {
__result = __state46(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state16<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, Token, usize)>,
__sym1: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym1 = &mut Some(__sym1);
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state100(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state101(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state104(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Suffix, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
let __sym1 = __sym1.take().unwrap();
__result = __state106(source, out, __tokens, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state107(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::OpenBrace, _)) => {
let __start = __lookahead.as_ref().map(|o| o.0.clone()).unwrap_or_else(|| __sym1.as_ref().unwrap().2.clone());
let __end = __start.clone();
let __nt = super::__action317::<>(source, out, &__start, &__end);
let __nt = __Nonterminal::Signed((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a name""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`|`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`{`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym1.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Absolute(__sym2) => {
__result = __state10(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation(__sym2) => {
__result = __state98(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation_2b(__sym2) => {
__result = __state47(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::End(__sym2) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
__result = __state138(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Named(__sym2) => {
__result = __state12(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Operands(__sym2) => {
__result = __state48(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Signed(__sym2) => {
__result = __state14(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state17<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, alloc::vec::Vec<Expression<'s>>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state20(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state21(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state22(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state24(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state25(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state112(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::String, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state113(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Directive, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseParen, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action228::<>(source, out, __sym0);
let __nt = __Nonterminal::Arguments((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`;`""###.to_string(),
r###""`(`""###.to_string(),
r###""`)`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Argument(__sym1) => {
__result = __state139(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Sum(__sym1) => {
__result = __state111(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Unary(__sym1) => {
__result = __state19(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state18<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Token, usize),
__sym1: (usize, Vec<Expression<'s>>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym0 = &mut Some(__sym0);
let __sym1 = &mut Some(__sym1);
match __lookahead {
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
__result = __state141(source, out, __tokens, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
None => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action328::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym1.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym2) => {
__result = __state98(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation_2b(__sym2) => {
__result = __state49(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state19<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Expression<'s>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym0 = &mut Some(__sym0);
match __lookahead {
Some((__loc1, __tok @ Token::Star, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state142(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Plus, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state143(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state144(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Bar, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state145(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Operator, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state146(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Directive, _)) |
Some((_, Token::Equals, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseParen, _)) |
Some((_, Token::CloseBracket, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __sym0 = __sym0.take().unwrap();
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action160::<>(source, out, __sym0);
let __nt = __Nonterminal::Sum((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`*`""###.to_string(),
r###""`|`""###.to_string(),
r###""an operator""###.to_string(),
r###""`=`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""`)`""###.to_string(),
r###""`]`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym0.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::_28Infix_20Unary_29_2b(__sym1) => {
__result = __state51(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Infix(__sym1) => {
__result = __state52(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state20<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state20(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state21(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state22(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state24(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state25(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state112(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::String, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state113(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Unary(__sym1) => {
__result = __state147(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state21<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state20(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state21(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state22(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state24(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state25(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state112(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::String, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state113(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Sum(__sym1) => {
__result = __state148(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Unary(__sym1) => {
__result = __state19(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state22<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state20(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state21(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state22(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state24(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state25(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state112(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::String, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state113(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Unary(__sym1) => {
__result = __state149(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state23<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state20(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state21(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state22(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state24(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state25(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state112(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::String, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state113(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Directive, _)) |
Some((_, Token::Semicolon, _)) |
None => {
let __start = __lookahead.as_ref().map(|o| o.0).unwrap_or_else(|| __sym1.2);
let __end = __start.clone();
let __nt = super::__action226::<>(source, out, &__start, &__end);
let __nt = __Nonterminal::Arguments((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`;`""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::_28_3cArgument_3e_20_22_60_2c_60_22_29_2b(__sym2) => {
__result = __state17(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Argument(__sym2) => {
__result = __state110(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Arguments(__sym2) => {
__result = __state53(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Sum(__sym2) => {
__result = __state111(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Unary(__sym2) => {
__result = __state19(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state24<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state20(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state21(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state22(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state24(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state25(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state112(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::String, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state113(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Unary(__sym1) => {
__result = __state150(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state25<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
let __sym0 = &mut Some(__sym0);
match __lookahead {
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
let __sym0 = __sym0.take().unwrap();
__result = __state54(source, out, __tokens, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::OpenBracket, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state55(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Directive, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Star, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Operator, _)) |
Some((_, Token::Equals, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseParen, _)) |
Some((_, Token::CloseBracket, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __sym0 = __sym0.take().unwrap();
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action343::<>(source, out, __sym0);
let __nt = __Nonterminal::Unary((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`*`""###.to_string(),
r###""`|`""###.to_string(),
r###""an operator""###.to_string(),
r###""`=`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""`(`""###.to_string(),
r###""`)`""###.to_string(),
r###""`[`""###.to_string(),
r###""`]`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym0.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::_28_22_60_5b_60_22_20_3cSum_3e_20_22_60_5d_60_22_29_2b(__sym1) => {
__result = __state151(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state26<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, (), usize)>,
__sym2: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym2 = &mut Some(__sym2);
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state100(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state101(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state104(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Suffix, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
let __sym2 = __sym2.take().unwrap();
__result = __state106(source, out, __tokens, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state107(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::OpenBrace, _)) => {
let __start = __lookahead.as_ref().map(|o| o.0.clone()).unwrap_or_else(|| __sym2.as_ref().unwrap().2.clone());
let __end = __start.clone();
let __nt = super::__action317::<>(source, out, &__start, &__end);
let __nt = __Nonterminal::Signed((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a name""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`|`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`{`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym2.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym2.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Absolute(__sym3) => {
__result = __state10(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation(__sym3) => {
__result = __state98(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation_2b(__sym3) => {
__result = __state56(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::End(__sym3) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
__result = __state152(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Named(__sym3) => {
__result = __state12(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Operands(__sym3) => {
__result = __state57(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Signed(__sym3) => {
__result = __state14(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state27<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, (), usize)>,
__sym2: (usize, alloc::vec::Vec<()>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym3) => {
__result = __state125(source, out, __tokens, __lookahead, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::End(__sym3) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
__result = __state153(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state28<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, (), usize)>,
__sym2: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym2 = &mut Some(__sym2);
match __lookahead {
Some((__loc1, __tok @ Token::Comma, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
let __sym2 = __sym2.take().unwrap();
__result = __state43(source, out, __tokens, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) => {
let __start = __lookahead.as_ref().map(|o| o.0.clone()).unwrap_or_else(|| __sym2.as_ref().unwrap().2.clone());
let __end = __start.clone();
let __nt = super::__action196::<>(source, out, &__start, &__end);
let __nt = __Nonterminal::Start((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym2.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym2.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym3) => {
__result = __state98(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation_2b(__sym3) => {
__result = __state58(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::End(__sym3) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
__result = __state154(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Start(__sym3) => {
let __sym2 = __sym2.take().unwrap();
__result = __state42(source, out, __tokens, __lookahead, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state29<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, Token, usize),
__sym2: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym0 = &mut Some(__sym0);
let __sym1 = &mut Some(__sym1);
let __sym2 = &mut Some(__sym2);
match __lookahead {
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state97(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym2.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym2.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Mnemonic(__sym3) => {
__result = __state59(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state30<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, Token, usize)>,
__sym2: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym2 = &mut Some(__sym2);
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state100(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state101(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state104(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Suffix, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
let __sym2 = __sym2.take().unwrap();
__result = __state106(source, out, __tokens, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state107(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::OpenBrace, _)) => {
let __start = __lookahead.as_ref().map(|o| o.0.clone()).unwrap_or_else(|| __sym2.as_ref().unwrap().2.clone());
let __end = __start.clone();
let __nt = super::__action317::<>(source, out, &__start, &__end);
let __nt = __Nonterminal::Signed((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a name""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`|`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`{`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym2.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym2.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Absolute(__sym3) => {
__result = __state10(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation(__sym3) => {
__result = __state98(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation_2b(__sym3) => {
__result = __state60(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::End(__sym3) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
__result = __state155(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Named(__sym3) => {
__result = __state12(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Operands(__sym3) => {
__result = __state61(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Signed(__sym3) => {
__result = __state14(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state31<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, (), usize)>,
__sym2: (usize, alloc::vec::Vec<()>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym3) => {
__result = __state125(source, out, __tokens, __lookahead, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::End(__sym3) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
__result = __state156(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state32<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, (), usize)>,
__sym2: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym2 = &mut Some(__sym2);
match __lookahead {
Some((__loc1, __tok @ Token::Comma, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
let __sym2 = __sym2.take().unwrap();
__result = __state43(source, out, __tokens, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) => {
let __start = __lookahead.as_ref().map(|o| o.0.clone()).unwrap_or_else(|| __sym2.as_ref().unwrap().2.clone());
let __end = __start.clone();
let __nt = super::__action196::<>(source, out, &__start, &__end);
let __nt = __Nonterminal::Start((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym2.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym2.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym3) => {
__result = __state98(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation_2b(__sym3) => {
__result = __state62(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::End(__sym3) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
__result = __state157(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Start(__sym3) => {
let __sym2 = __sym2.take().unwrap();
__result = __state42(source, out, __tokens, __lookahead, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state33<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::OpenBracket, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state120(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action24::<>(source, out, __sym0);
let __nt = __Nonterminal::Unnamed((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`|`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Open(__sym1) => {
__result = __state63(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state34<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym0 = &mut Some(__sym0);
match __lookahead {
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state38(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Relocator, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state119(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Backquote, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state121(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state122(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Negative, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state123(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state124(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym0.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Immediate(__sym1) => {
__result = __state158(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Negative(__sym1) => {
__result = __state117(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Register(__sym1) => {
__result = __state64(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Term(__sym1) => {
__result = __state159(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Terms(__sym1) => {
__result = __state65(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Word(__sym1) => {
__result = __state160(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state35<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Suffix, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state128(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Bar, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action28::<>(source, out, __sym0);
let __nt = __Nonterminal::Value((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a modifier""###.to_string(),
r###""`|`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Suffix(__sym1) => {
__result = __state161(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state36<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Suffix, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state128(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Bar, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action30::<>(source, out, __sym0);
let __nt = __Nonterminal::Value((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a modifier""###.to_string(),
r###""`|`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Suffix(__sym1) => {
__result = __state162(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state37<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym0 = &mut Some(__sym0);
match __lookahead {
Some((__loc1, __tok @ Token::OpenBracket, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state120(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Suffix, _)) |
Some((_, Token::Bar, _)) => {
let __sym0 = __sym0.take().unwrap();
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action42::<>(source, out, __sym0);
let __nt = __Nonterminal::Register((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a modifier""###.to_string(),
r###""`|`""###.to_string(),
r###""`[`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym0.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Brackets(__sym1) => {
__result = __state67(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Open(__sym1) => {
__result = __state34(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state38<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state20(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state21(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state22(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state24(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state25(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state112(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::String, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state113(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Sum(__sym1) => {
__result = __state163(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Unary(__sym1) => {
__result = __state19(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state39<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state20(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state21(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state22(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state24(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state25(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state112(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::String, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state113(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::CloseBrace, _)) => {
let __start = __lookahead.as_ref().map(|o| o.0).unwrap_or_else(|| __sym0.2);
let __end = __start.clone();
let __nt = super::__action226::<>(source, out, &__start, &__end);
let __nt = __Nonterminal::Arguments((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`(`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::_28_3cArgument_3e_20_22_60_2c_60_22_29_2b(__sym1) => {
__result = __state17(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Argument(__sym1) => {
__result = __state110(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Arguments(__sym1) => {
__result = __state164(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Sum(__sym1) => {
__result = __state111(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Unary(__sym1) => {
__result = __state19(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state40<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym0 = &mut Some(__sym0);
let __sym1 = &mut Some(__sym1);
match __lookahead {
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state38(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Relocator, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state119(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Backquote, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state121(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state122(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Negative, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state123(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state124(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym1.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Immediate(__sym2) => {
__result = __state158(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Negative(__sym2) => {
__result = __state117(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Register(__sym2) => {
__result = __state64(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Term(__sym2) => {
__result = __state159(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Terms(__sym2) => {
__result = __state70(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Word(__sym2) => {
__result = __state160(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state41<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, (), usize)>,
__sym2: (usize, alloc::vec::Vec<()>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym3) => {
__result = __state125(source, out, __tokens, __lookahead, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::End(__sym3) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
__result = __state165(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state42<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state38(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Relocator, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state119(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Backquote, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state121(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Negative, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state123(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state124(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Immediate(__sym2) => {
__result = __state166(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Negative(__sym2) => {
__result = __state117(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state43<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, (), usize),
__sym1: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
let __sym0 = &mut Some(__sym0);
let __sym1 = &mut Some(__sym1);
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state100(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state101(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state104(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state107(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::OpenBrace, _)) => {
let __start = __lookahead.as_ref().map(|o| o.0.clone()).unwrap_or_else(|| __sym1.as_ref().unwrap().2.clone());
let __end = __start.clone();
let __nt = super::__action317::<>(source, out, &__start, &__end);
let __nt = __Nonterminal::Signed((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`|`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`{`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym1.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Absolute(__sym2) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
__result = __state71(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Named(__sym2) => {
__result = __state72(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Signed(__sym2) => {
__result = __state73(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state44<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Suffix, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state128(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Directive, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::CloseBrace, _)) => {
let __sym0 = __sym0.take().unwrap();
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action258::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Operands((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Suffix(__sym2) => {
__result = __state162(source, out, __tokens, __lookahead, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state45<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state20(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state21(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state22(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state24(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state25(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state112(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::String, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state113(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::CloseParen, _)) => {
let __start = __lookahead.as_ref().map(|o| o.0).unwrap_or_else(|| __sym1.2);
let __end = __start.clone();
let __nt = super::__action226::<>(source, out, &__start, &__end);
let __nt = __Nonterminal::Arguments((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`(`""###.to_string(),
r###""`)`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::_28_3cArgument_3e_20_22_60_2c_60_22_29_2b(__sym2) => {
__result = __state17(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Argument(__sym2) => {
__result = __state110(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Arguments(__sym2) => {
__result = __state171(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Sum(__sym2) => {
__result = __state111(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Unary(__sym2) => {
__result = __state19(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state46<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, Token, usize)>,
__sym1: &mut Option<(usize, (), usize)>,
__sym2: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym2 = &mut Some(__sym2);
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state100(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state101(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state104(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Suffix, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
let __sym2 = __sym2.take().unwrap();
__result = __state106(source, out, __tokens, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state107(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::OpenBrace, _)) => {
let __start = __lookahead.as_ref().map(|o| o.0.clone()).unwrap_or_else(|| __sym2.as_ref().unwrap().2.clone());
let __end = __start.clone();
let __nt = super::__action317::<>(source, out, &__start, &__end);
let __nt = __Nonterminal::Signed((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a name""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`|`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`{`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym2.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym2.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Absolute(__sym3) => {
__result = __state10(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation(__sym3) => {
__result = __state98(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation_2b(__sym3) => {
__result = __state74(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::End(__sym3) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
__result = __state172(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Named(__sym3) => {
__result = __state12(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Operands(__sym3) => {
__result = __state75(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Signed(__sym3) => {
__result = __state14(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state47<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, Token, usize)>,
__sym1: &mut Option<(usize, (), usize)>,
__sym2: (usize, alloc::vec::Vec<()>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym3) => {
__result = __state125(source, out, __tokens, __lookahead, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::End(__sym3) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
__result = __state173(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state48<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, Token, usize)>,
__sym1: &mut Option<(usize, (), usize)>,
__sym2: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym2 = &mut Some(__sym2);
match __lookahead {
Some((__loc1, __tok @ Token::Comma, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
let __sym2 = __sym2.take().unwrap();
__result = __state43(source, out, __tokens, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) => {
let __start = __lookahead.as_ref().map(|o| o.0.clone()).unwrap_or_else(|| __sym2.as_ref().unwrap().2.clone());
let __end = __start.clone();
let __nt = super::__action196::<>(source, out, &__start, &__end);
let __nt = __Nonterminal::Start((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym2.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym2.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym3) => {
__result = __state98(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation_2b(__sym3) => {
__result = __state76(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::End(__sym3) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
__result = __state174(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Start(__sym3) => {
let __sym2 = __sym2.take().unwrap();
__result = __state42(source, out, __tokens, __lookahead, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state49<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, Token, usize)>,
__sym1: &mut Option<(usize, Vec<Expression<'s>>, usize)>,
__sym2: (usize, alloc::vec::Vec<()>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
__result = __state176(source, out, __tokens, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
None => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action329::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym3) => {
__result = __state125(source, out, __tokens, __lookahead, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state50<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Expression<'s>, usize),
__sym1: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state20(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state21(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state22(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state24(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state25(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state112(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::String, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state113(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Sum(__sym2) => {
__result = __state177(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Unary(__sym2) => {
__result = __state19(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state51<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, Expression<'s>, usize)>,
__sym1: (usize, alloc::vec::Vec<(Operator, Expression<'s>)>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Star, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state142(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Plus, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state143(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state144(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Bar, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state145(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Operator, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state146(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Directive, _)) |
Some((_, Token::Equals, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseParen, _)) |
Some((_, Token::CloseBracket, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __sym0 = __sym0.take().unwrap();
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action161::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Sum((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`*`""###.to_string(),
r###""`|`""###.to_string(),
r###""an operator""###.to_string(),
r###""`=`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""`)`""###.to_string(),
r###""`]`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Infix(__sym2) => {
__result = __state77(source, out, __tokens, __lookahead, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state52<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Operator, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state20(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state21(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state22(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state24(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state25(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state112(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::String, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state113(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Unary(__sym1) => {
__result = __state178(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state53<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Vec<Expression<'s>>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym0 = &mut Some(__sym0);
let __sym1 = &mut Some(__sym1);
let __sym2 = &mut Some(__sym2);
match __lookahead {
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
__result = __state180(source, out, __tokens, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
None => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action324::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym2.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym2.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym3) => {
__result = __state98(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation_2b(__sym3) => {
__result = __state78(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state54<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state20(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state21(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state22(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state24(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state25(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state112(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::String, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state113(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::CloseParen, _)) => {
let __start = __lookahead.as_ref().map(|o| o.0).unwrap_or_else(|| __sym1.2);
let __end = __start.clone();
let __nt = super::__action226::<>(source, out, &__start, &__end);
let __nt = __Nonterminal::Arguments((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`(`""###.to_string(),
r###""`)`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::_28_3cArgument_3e_20_22_60_2c_60_22_29_2b(__sym2) => {
__result = __state17(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Argument(__sym2) => {
__result = __state110(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Arguments(__sym2) => {
__result = __state181(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Sum(__sym2) => {
__result = __state111(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Unary(__sym2) => {
__result = __state19(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state55<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state20(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state21(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state22(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state24(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state25(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state112(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::String, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state113(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Sum(__sym1) => {
__result = __state182(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Unary(__sym1) => {
__result = __state19(source, out, __tokens, __lookahead, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state56<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, (), usize)>,
__sym2: &mut Option<(usize, (), usize)>,
__sym3: (usize, alloc::vec::Vec<()>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym4) => {
__result = __state125(source, out, __tokens, __lookahead, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::End(__sym4) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
__result = __state183(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state57<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, (), usize)>,
__sym2: &mut Option<(usize, (), usize)>,
__sym3: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym3 = &mut Some(__sym3);
match __lookahead {
Some((__loc1, __tok @ Token::Comma, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
let __sym3 = __sym3.take().unwrap();
__result = __state43(source, out, __tokens, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) => {
let __start = __lookahead.as_ref().map(|o| o.0.clone()).unwrap_or_else(|| __sym3.as_ref().unwrap().2.clone());
let __end = __start.clone();
let __nt = super::__action196::<>(source, out, &__start, &__end);
let __nt = __Nonterminal::Start((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym3.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym2.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym3.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym4) => {
__result = __state98(source, out, __tokens, __lookahead, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation_2b(__sym4) => {
__result = __state80(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::End(__sym4) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
let __sym3 = __sym3.take().unwrap();
__result = __state184(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Start(__sym4) => {
let __sym3 = __sym3.take().unwrap();
__result = __state42(source, out, __tokens, __lookahead, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state58<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, (), usize)>,
__sym2: &mut Option<(usize, (), usize)>,
__sym3: (usize, alloc::vec::Vec<()>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym4) => {
__result = __state125(source, out, __tokens, __lookahead, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::End(__sym4) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
__result = __state185(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state59<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, Token, usize)>,
__sym2: &mut Option<(usize, (), usize)>,
__sym3: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym3 = &mut Some(__sym3);
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state100(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state101(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state104(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Suffix, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
let __sym3 = __sym3.take().unwrap();
__result = __state106(source, out, __tokens, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state107(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::OpenBrace, _)) => {
let __start = __lookahead.as_ref().map(|o| o.0.clone()).unwrap_or_else(|| __sym3.as_ref().unwrap().2.clone());
let __end = __start.clone();
let __nt = super::__action317::<>(source, out, &__start, &__end);
let __nt = __Nonterminal::Signed((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a name""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`|`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`{`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym3.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym2.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym3.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Absolute(__sym4) => {
__result = __state10(source, out, __tokens, __lookahead, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation(__sym4) => {
__result = __state98(source, out, __tokens, __lookahead, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation_2b(__sym4) => {
__result = __state81(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::End(__sym4) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
let __sym3 = __sym3.take().unwrap();
__result = __state186(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Named(__sym4) => {
__result = __state12(source, out, __tokens, __lookahead, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Operands(__sym4) => {
__result = __state82(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Signed(__sym4) => {
__result = __state14(source, out, __tokens, __lookahead, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state60<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, Token, usize)>,
__sym2: &mut Option<(usize, (), usize)>,
__sym3: (usize, alloc::vec::Vec<()>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym4) => {
__result = __state125(source, out, __tokens, __lookahead, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::End(__sym4) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
__result = __state187(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state61<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, Token, usize)>,
__sym2: &mut Option<(usize, (), usize)>,
__sym3: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym3 = &mut Some(__sym3);
match __lookahead {
Some((__loc1, __tok @ Token::Comma, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
let __sym3 = __sym3.take().unwrap();
__result = __state43(source, out, __tokens, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) => {
let __start = __lookahead.as_ref().map(|o| o.0.clone()).unwrap_or_else(|| __sym3.as_ref().unwrap().2.clone());
let __end = __start.clone();
let __nt = super::__action196::<>(source, out, &__start, &__end);
let __nt = __Nonterminal::Start((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym3.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym2.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym3.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym4) => {
__result = __state98(source, out, __tokens, __lookahead, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation_2b(__sym4) => {
__result = __state83(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::End(__sym4) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
let __sym3 = __sym3.take().unwrap();
__result = __state188(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Start(__sym4) => {
let __sym3 = __sym3.take().unwrap();
__result = __state42(source, out, __tokens, __lookahead, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state62<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, (), usize)>,
__sym2: &mut Option<(usize, (), usize)>,
__sym3: (usize, alloc::vec::Vec<()>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym4) => {
__result = __state125(source, out, __tokens, __lookahead, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::End(__sym4) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
__result = __state189(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state63<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym0 = &mut Some(__sym0);
let __sym1 = &mut Some(__sym1);
match __lookahead {
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state38(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Relocator, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state119(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Backquote, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state121(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state122(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Negative, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state123(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state124(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym1.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Immediate(__sym2) => {
__result = __state158(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Negative(__sym2) => {
__result = __state117(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Register(__sym2) => {
__result = __state64(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Term(__sym2) => {
__result = __state159(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Terms(__sym2) => {
__result = __state84(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Word(__sym2) => {
__result = __state160(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state64<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Suffix, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state128(source, out, __tokens, __sym1, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Negative, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::CloseBracket, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action40::<>(source, out, __sym0);
let __nt = __Nonterminal::Term((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a modifier""###.to_string(),
r###""a negative number""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`]`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Suffix(__sym1) => {
__result = __state161(source, out, __tokens, __lookahead, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state65<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Plus, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state85(source, out, __tokens, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state192(source, out, __tokens, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::CloseBracket, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state193(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Negative, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state123(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a negative number""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`]`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Close(__sym2) => {
let __sym0 = __sym0.take().unwrap();
__result = __state190(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Negative(__sym2) => {
__result = __state191(source, out, __tokens, __lookahead, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state66<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
__sym2: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
let __sym0 = &mut Some(__sym0);
let __sym1 = &mut Some(__sym1);
let __sym2 = &mut Some(__sym2);
match __lookahead {
Some((__loc1, __tok @ Token::Suffix, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state128(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Directive, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::CloseBrace, _)) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action259::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Operands((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym2.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym2.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Suffix(__sym3) => {
__result = __state194(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Suffix_2b(__sym3) => {
__result = __state86(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state67<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym1 = &mut Some(__sym1);
match __lookahead {
Some((__loc1, __tok @ Token::OpenBracket, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state120(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Suffix, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state128(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Bar, _)) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action255::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Value((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a modifier""###.to_string(),
r###""`|`""###.to_string(),
r###""`[`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym1.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Open(__sym2) => {
let __sym1 = __sym1.take().unwrap();
__result = __state63(source, out, __tokens, __lookahead, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Suffix(__sym2) => {
__result = __state194(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Suffix_2b(__sym2) => {
__result = __state87(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state68<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state20(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state21(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state22(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state24(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state25(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state112(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::String, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state113(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Sum(__sym2) => {
__result = __state196(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Unary(__sym2) => {
__result = __state19(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state69<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state20(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state21(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state22(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state24(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state25(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state112(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::String, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state113(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Sum(__sym2) => {
__result = __state198(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Unary(__sym2) => {
__result = __state19(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state70<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, (), usize)>,
__sym2: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Plus, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state85(source, out, __tokens, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state192(source, out, __tokens, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::CloseBracket, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state193(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Negative, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state123(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a negative number""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`]`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Close(__sym3) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
__result = __state199(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Negative(__sym3) => {
__result = __state191(source, out, __tokens, __lookahead, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state71<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, Token, usize),
__sym2: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state38(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Relocator, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state119(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenBracket, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state120(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenBrace, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state39(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Backquote, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state121(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state122(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Negative, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state123(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state124(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`{`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Brackets(__sym3) => {
__result = __state33(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Immediate(__sym3) => {
__result = __state116(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Negative(__sym3) => {
__result = __state117(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Open(__sym3) => {
__result = __state34(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Register(__sym3) => {
__result = __state35(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Unnamed(__sym3) => {
__result = __state36(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Value(__sym3) => {
__result = __state200(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Word(__sym3) => {
__result = __state37(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state72<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, Token, usize)>,
__sym2: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::OpenBracket, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state120(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Suffix, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state128(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Directive, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::CloseBrace, _)) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action261::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Operands((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Open(__sym3) => {
__result = __state40(source, out, __tokens, __lookahead, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Suffix(__sym3) => {
__result = __state127(source, out, __tokens, __lookahead, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state73<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, Token, usize)>,
__sym2: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym2 = &mut Some(__sym2);
match __lookahead {
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state38(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Relocator, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state119(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenBracket, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state120(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenBrace, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state39(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Bar, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
let __sym2 = __sym2.take().unwrap();
__result = __state130(source, out, __tokens, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Backquote, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state121(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Negative, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state123(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state124(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`|`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`{`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym2.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym2.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Brackets(__sym3) => {
__result = __state33(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Immediate(__sym3) => {
__result = __state116(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Negative(__sym3) => {
__result = __state117(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Open(__sym3) => {
__result = __state34(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Unnamed(__sym3) => {
__result = __state88(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state74<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, Token, usize)>,
__sym1: &mut Option<(usize, (), usize)>,
__sym2: &mut Option<(usize, (), usize)>,
__sym3: (usize, alloc::vec::Vec<()>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym4) => {
__result = __state125(source, out, __tokens, __lookahead, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::End(__sym4) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
__result = __state203(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state75<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, Token, usize)>,
__sym1: &mut Option<(usize, (), usize)>,
__sym2: &mut Option<(usize, (), usize)>,
__sym3: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym3 = &mut Some(__sym3);
match __lookahead {
Some((__loc1, __tok @ Token::Comma, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
let __sym3 = __sym3.take().unwrap();
__result = __state43(source, out, __tokens, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) => {
let __start = __lookahead.as_ref().map(|o| o.0.clone()).unwrap_or_else(|| __sym3.as_ref().unwrap().2.clone());
let __end = __start.clone();
let __nt = super::__action196::<>(source, out, &__start, &__end);
let __nt = __Nonterminal::Start((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym3.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym2.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym3.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym4) => {
__result = __state98(source, out, __tokens, __lookahead, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation_2b(__sym4) => {
__result = __state89(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::End(__sym4) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
let __sym3 = __sym3.take().unwrap();
__result = __state204(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Start(__sym4) => {
let __sym3 = __sym3.take().unwrap();
__result = __state42(source, out, __tokens, __lookahead, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state76<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, Token, usize)>,
__sym1: &mut Option<(usize, (), usize)>,
__sym2: &mut Option<(usize, (), usize)>,
__sym3: (usize, alloc::vec::Vec<()>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym4) => {
__result = __state125(source, out, __tokens, __lookahead, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::End(__sym4) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
__result = __state205(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state77<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, alloc::vec::Vec<(Operator, Expression<'s>)>, usize),
__sym1: (usize, Operator, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state20(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state21(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state22(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state24(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state25(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state112(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::String, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state113(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Unary(__sym2) => {
__result = __state206(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state78<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, Token, usize)>,
__sym1: &mut Option<(usize, Token, usize)>,
__sym2: &mut Option<(usize, Vec<Expression<'s>>, usize)>,
__sym3: (usize, alloc::vec::Vec<()>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
__result = __state207(source, out, __tokens, __sym0, __sym1, __sym2, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
None => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action325::<>(source, out, __sym0, __sym1, __sym2, __sym3);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym4) => {
__result = __state125(source, out, __tokens, __lookahead, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state79<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, alloc::vec::Vec<Expression<'s>>, usize),
__sym1: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state20(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state21(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state22(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state24(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state25(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state112(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::String, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state113(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Sum(__sym2) => {
__result = __state208(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Unary(__sym2) => {
__result = __state19(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state80<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, (), usize)>,
__sym2: &mut Option<(usize, (), usize)>,
__sym3: &mut Option<(usize, (), usize)>,
__sym4: (usize, alloc::vec::Vec<()>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym5 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym5, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym5 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym5, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym5 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym5, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym4.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym5) => {
__result = __state125(source, out, __tokens, __lookahead, __sym4, __sym5, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::End(__sym5) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
let __sym3 = __sym3.take().unwrap();
__result = __state211(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, __sym4, __sym5, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state81<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, Token, usize)>,
__sym2: &mut Option<(usize, (), usize)>,
__sym3: &mut Option<(usize, (), usize)>,
__sym4: (usize, alloc::vec::Vec<()>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym5 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym5, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym5 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym5, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym5 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym5, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym4.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym5) => {
__result = __state125(source, out, __tokens, __lookahead, __sym4, __sym5, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::End(__sym5) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
let __sym3 = __sym3.take().unwrap();
__result = __state212(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, __sym4, __sym5, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state82<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, Token, usize)>,
__sym2: &mut Option<(usize, (), usize)>,
__sym3: &mut Option<(usize, (), usize)>,
__sym4: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __sym4 = &mut Some(__sym4);
match __lookahead {
Some((__loc1, __tok @ Token::Comma, __loc2)) => {
let __sym5 = (__loc1, (__tok), __loc2);
let __sym4 = __sym4.take().unwrap();
__result = __state43(source, out, __tokens, __sym4, __sym5, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym5 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym5, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym5 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym5, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym5 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym5, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) => {
let __start = __lookahead.as_ref().map(|o| o.0.clone()).unwrap_or_else(|| __sym4.as_ref().unwrap().2.clone());
let __end = __start.clone();
let __nt = super::__action196::<>(source, out, &__start, &__end);
let __nt = __Nonterminal::Start((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym4.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym3.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym2.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
})
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym4.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym5) => {
__result = __state98(source, out, __tokens, __lookahead, __sym5, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Annotation_2b(__sym5) => {
__result = __state90(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, __sym4, __sym5, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::End(__sym5) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
let __sym3 = __sym3.take().unwrap();
let __sym4 = __sym4.take().unwrap();
__result = __state213(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, __sym4, __sym5, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Start(__sym5) => {
let __sym4 = __sym4.take().unwrap();
__result = __state42(source, out, __tokens, __lookahead, __sym4, __sym5, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state83<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, Token, usize)>,
__sym2: &mut Option<(usize, (), usize)>,
__sym3: &mut Option<(usize, (), usize)>,
__sym4: (usize, alloc::vec::Vec<()>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym5 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym5, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym5 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym5, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym5 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym5, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym4.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym5) => {
__result = __state125(source, out, __tokens, __lookahead, __sym4, __sym5, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::End(__sym5) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
let __sym3 = __sym3.take().unwrap();
__result = __state214(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, __sym4, __sym5, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state84<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, (), usize)>,
__sym2: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Plus, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state85(source, out, __tokens, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state192(source, out, __tokens, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::CloseBracket, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state193(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Negative, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state123(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a negative number""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`]`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Close(__sym3) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
__result = __state215(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Negative(__sym3) => {
__result = __state191(source, out, __tokens, __lookahead, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state85<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, (), usize),
__sym1: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state38(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Relocator, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state119(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Backquote, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state121(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state122(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Negative, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state123(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state124(source, out, __tokens, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Immediate(__sym2) => {
__result = __state158(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Negative(__sym2) => {
__result = __state117(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Register(__sym2) => {
__result = __state64(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Term(__sym2) => {
__result = __state216(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Word(__sym2) => {
__result = __state160(source, out, __tokens, __lookahead, __sym2, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state86<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, (), usize)>,
__sym2: &mut Option<(usize, Token, usize)>,
__sym3: (usize, alloc::vec::Vec<()>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Suffix, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state128(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Directive, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::CloseBrace, _)) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action260::<>(source, out, __sym0, __sym1, __sym2, __sym3);
let __nt = __Nonterminal::Operands((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Suffix(__sym4) => {
__result = __state218(source, out, __tokens, __lookahead, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state87<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, (), usize)>,
__sym2: (usize, alloc::vec::Vec<()>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Suffix, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state128(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Bar, _)) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action256::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Value((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a modifier""###.to_string(),
r###""`|`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Suffix(__sym3) => {
__result = __state218(source, out, __tokens, __lookahead, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state88<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, Token, usize)>,
__sym2: &mut Option<(usize, (), usize)>,
__sym3: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Suffix, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state128(source, out, __tokens, __sym4, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Directive, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::CloseBrace, _)) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action262::<>(source, out, __sym0, __sym1, __sym2, __sym3);
let __nt = __Nonterminal::Operands((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Suffix(__sym4) => {
__result = __state162(source, out, __tokens, __lookahead, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state89<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, Token, usize)>,
__sym1: &mut Option<(usize, (), usize)>,
__sym2: &mut Option<(usize, (), usize)>,
__sym3: &mut Option<(usize, (), usize)>,
__sym4: (usize, alloc::vec::Vec<()>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym5 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym5, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym5 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym5, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym5 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym5, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym4.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym5) => {
__result = __state125(source, out, __tokens, __lookahead, __sym4, __sym5, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::End(__sym5) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
let __sym3 = __sym3.take().unwrap();
__result = __state221(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, __sym4, __sym5, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state90<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, Token, usize)>,
__sym2: &mut Option<(usize, (), usize)>,
__sym3: &mut Option<(usize, (), usize)>,
__sym4: &mut Option<(usize, (), usize)>,
__sym5: (usize, alloc::vec::Vec<()>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Semicolon, __loc2)) => {
let __sym6 = (__loc1, (__tok), __loc2);
__result = __state102(source, out, __tokens, __sym6, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym6 = (__loc1, (__tok), __loc2);
__result = __state103(source, out, __tokens, __sym6, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Directive, __loc2)) => {
let __sym6 = (__loc1, (__tok), __loc2);
__result = __state105(source, out, __tokens, __sym6, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym5.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Annotation(__sym6) => {
__result = __state125(source, out, __tokens, __lookahead, __sym5, __sym6, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::End(__sym6) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
let __sym3 = __sym3.take().unwrap();
let __sym4 = __sym4.take().unwrap();
__result = __state223(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, __sym4, __sym5, __sym6, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state91<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, (), usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state20(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state21(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state22(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state24(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state25(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state112(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
Some((__loc1, __tok @ Token::String, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state113(source, out, __tokens, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Sum(__sym3) => {
__result = __state224(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
__Nonterminal::Unary(__sym3) => {
__result = __state19(source, out, __tokens, __lookahead, __sym3, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state92<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, (), usize),
__sym1: (usize, Token, usize),
__sym2: (usize, (), usize),
__sym3: (usize, (), usize),
__sym4: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
let __sym0 = &mut Some(__sym0);
let __sym1 = &mut Some(__sym1);
let __sym2 = &mut Some(__sym2);
let __sym3 = &mut Some(__sym3);
let __sym4 = &mut Some(__sym4);
match __lookahead {
Some((__loc1, __tok @ Token::Suffix, __loc2)) => {
let __sym5 = (__loc1, (__tok), __loc2);
__result = __state128(source, out, __tokens, __sym5, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Directive, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::CloseBrace, _)) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
let __sym3 = __sym3.take().unwrap();
let __sym4 = __sym4.take().unwrap();
let __start = __sym0.0.clone();
let __end = __sym4.2.clone();
let __nt = super::__action263::<>(source, out, __sym0, __sym1, __sym2, __sym3, __sym4);
let __nt = __Nonterminal::Operands((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = 
__sym4.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym3.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym2.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym1.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
__sym0.as_ref().map(|sym| sym.2.clone()).unwrap_or_else(|| {
Default::default()
})
})
})
})
})
;
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
if __sym4.is_none() {
return Ok(__result);
}
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Suffix(__sym5) => {
__result = __state194(source, out, __tokens, __lookahead, __sym5, core::marker::PhantomData::<(&(), &())>)?;
}
__Nonterminal::Suffix_2b(__sym5) => {
__result = __state93(source, out, __tokens, __lookahead, __sym0, __sym1, __sym2, __sym3, __sym4, __sym5, core::marker::PhantomData::<(&(), &())>)?;
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state93<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, (), usize)>,
__sym1: &mut Option<(usize, Token, usize)>,
__sym2: &mut Option<(usize, (), usize)>,
__sym3: &mut Option<(usize, (), usize)>,
__sym4: &mut Option<(usize, Token, usize)>,
__sym5: (usize, alloc::vec::Vec<()>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Suffix, __loc2)) => {
let __sym6 = (__loc1, (__tok), __loc2);
__result = __state128(source, out, __tokens, __sym6, core::marker::PhantomData::<(&(), &())>)?;
}
Some((_, Token::Directive, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::CloseBrace, _)) => {
let __sym0 = __sym0.take().unwrap();
let __sym1 = __sym1.take().unwrap();
let __sym2 = __sym2.take().unwrap();
let __sym3 = __sym3.take().unwrap();
let __sym4 = __sym4.take().unwrap();
let __start = __sym0.0.clone();
let __end = __sym5.2.clone();
let __nt = super::__action264::<>(source, out, __sym0, __sym1, __sym2, __sym3, __sym4, __sym5);
let __nt = __Nonterminal::Operands((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym5.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
#[allow(clippy::never_loop)]
loop {
let (__lookahead, __nt) = __result;
match __nt {
__Nonterminal::Suffix(__sym6) => {
__result = __state218(source, out, __tokens, __lookahead, __sym5, __sym6, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
return Ok((__lookahead, __nt));
}
}
}
}

fn __state94<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action0::<>(source, out, __sym0);
let __nt = __Nonterminal::____Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state95<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Bang, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state108(source, out, __tokens, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state109(source, out, __tokens, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""`!`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state96<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Word, _)) |
Some((_, Token::At, _)) |
Some((_, Token::OpenBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action319::<>(source, out, __sym0);
let __nt = __Nonterminal::Control((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""`@`""###.to_string(),
r###""`{`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state97<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Word, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bang, _)) |
Some((_, Token::Tilde, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::OpenBrace, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action332::<>(source, out, __sym0);
let __nt = __Nonterminal::Mnemonic((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a name""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`|`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`{`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state98<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action115::<>(source, out, __sym0);
let __nt = __Nonterminal::Annotation_2b((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state99<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action288::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state100<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state131(source, out, __tokens, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Tilde, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state132(source, out, __tokens, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state133(source, out, __tokens, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::OpenBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action313::<>(source, out, __sym0);
let __nt = __Nonterminal::Signed((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`|`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`{`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state101<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state134(source, out, __tokens, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::OpenBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action315::<>(source, out, __sym0);
let __nt = __Nonterminal::Signed((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`|`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`{`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state102<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action3::<>(source, out, __sym0);
let __nt = __Nonterminal::End((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state103<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action4::<>(source, out, __sym0);
let __nt = __Nonterminal::End((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state104<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state135(source, out, __tokens, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state136(source, out, __tokens, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::OpenBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action316::<>(source, out, __sym0);
let __nt = __Nonterminal::Signed((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`-`""###.to_string(),
r###""`|`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`{`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state105<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state45(source, out, __tokens, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((_, Token::Directive, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action321::<>(source, out, __sym0);
let __nt = __Nonterminal::Annotation((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
r###""`(`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state106<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, (), usize),
__sym1: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Word, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bang, _)) |
Some((_, Token::Tilde, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::OpenBrace, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action191::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Mnemonic((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a name""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`|`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`{`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state107<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action340::<>(source, out, __sym0);
let __nt = __Nonterminal::Named((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state108<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state137(source, out, __tokens, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state109<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Word, _)) => {
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action331::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Guard((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state110<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Expression<'s>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Comma, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state140(source, out, __tokens, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((_, Token::Directive, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseParen, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action225::<>(source, out, __sym0);
let __nt = __Nonterminal::Arguments((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""`)`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state111<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Expression<'s>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Equals, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state50(source, out, __tokens, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((_, Token::Directive, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseParen, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action50::<>(source, out, __sym0);
let __nt = __Nonterminal::Argument((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`=`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""`)`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state112<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Star, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Operator, _)) |
Some((_, Token::Equals, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseParen, _)) |
Some((_, Token::CloseBracket, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action300::<>(source, out, __sym0);
let __nt = __Nonterminal::Unary((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`*`""###.to_string(),
r###""`|`""###.to_string(),
r###""an operator""###.to_string(),
r###""`=`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""`)`""###.to_string(),
r###""`]`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state113<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Star, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Operator, _)) |
Some((_, Token::Equals, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseParen, _)) |
Some((_, Token::CloseBracket, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action344::<>(source, out, __sym0);
let __nt = __Nonterminal::Unary((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`*`""###.to_string(),
r###""`|`""###.to_string(),
r###""an operator""###.to_string(),
r###""`=`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""`)`""###.to_string(),
r###""`]`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state114<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
__sym2: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action284::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state115<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
__sym2: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action286::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state116<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action25::<>(source, out, __sym0);
let __nt = __Nonterminal::Unnamed((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`|`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state117<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::CloseBracket, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action46::<>(source, out, __sym0);
let __nt = __Nonterminal::Immediate((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`|`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`]`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state118<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Bar, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state66(source, out, __tokens, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""`|`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state119<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state68(source, out, __tokens, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state120<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Word, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action193::<>(source, out, __sym0);
let __nt = __Nonterminal::Open((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state121<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym1 = (__loc1, (__tok), __loc2);
__result = __state69(source, out, __tokens, __sym0, __sym1, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state122<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Suffix, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::CloseBracket, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action212::<>(source, out, __sym0);
let __nt = __Nonterminal::Word((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a modifier""###.to_string(),
r###""a negative number""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`|`""###.to_string(),
r###""`[`""###.to_string(),
r###""`]`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state123<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::CloseBracket, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action192::<>(source, out, __sym0);
let __nt = __Nonterminal::Negative((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`|`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`]`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state124<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::CloseBracket, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action187::<>(source, out, __sym0);
let __nt = __Nonterminal::Immediate((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`|`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`]`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state125<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, alloc::vec::Vec<()>, usize),
__sym1: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action116::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Annotation_2b((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state126<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, alloc::vec::Vec<()>, usize),
__sym2: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action296::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state127<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action19::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Named((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state128<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::CloseBracket, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action197::<>(source, out, __sym0);
let __nt = __Nonterminal::Suffix((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`|`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`]`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state129<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
__sym2: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action287::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state130<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, (), usize),
__sym1: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Word, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::OpenBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action23::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Absolute((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`{`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state131<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state167(source, out, __tokens, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::OpenBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action311::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Signed((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`|`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`{`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state132<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Minus, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state168(source, out, __tokens, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state169(source, out, __tokens, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::OpenBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action312::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Signed((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`-`""###.to_string(),
r###""`|`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`{`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state133<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action336::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Named((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state134<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action338::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Named((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state135<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state170(source, out, __tokens, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::OpenBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action314::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Signed((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`|`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`{`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state136<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action339::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Named((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state137<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Word, _)) => {
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action330::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Guard((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state138<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Token, usize),
__sym1: (usize, (), usize),
__sym2: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action272::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state139<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, alloc::vec::Vec<Expression<'s>>, usize),
__sym1: (usize, Expression<'s>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Comma, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state175(source, out, __tokens, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((_, Token::Directive, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseParen, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action227::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Arguments((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""`)`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state140<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Expression<'s>, usize),
__sym1: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Word, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::String, _)) |
Some((_, Token::Bang, _)) |
Some((_, Token::Tilde, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::CloseParen, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action154::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::_28_3cArgument_3e_20_22_60_2c_60_22_29_2b((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`;`""###.to_string(),
r###""`(`""###.to_string(),
r###""`)`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state141<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Vec<Expression<'s>>, usize),
__sym2: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action326::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state142<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Word, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::String, _)) |
Some((_, Token::Bang, _)) |
Some((_, Token::Tilde, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::OpenParen, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action55::<>(source, out, __sym0);
let __nt = __Nonterminal::Infix((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state143<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Word, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::String, _)) |
Some((_, Token::Bang, _)) |
Some((_, Token::Tilde, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::OpenParen, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action53::<>(source, out, __sym0);
let __nt = __Nonterminal::Infix((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state144<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Word, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::String, _)) |
Some((_, Token::Bang, _)) |
Some((_, Token::Tilde, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::OpenParen, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action54::<>(source, out, __sym0);
let __nt = __Nonterminal::Infix((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state145<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Word, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::String, _)) |
Some((_, Token::Bang, _)) |
Some((_, Token::Tilde, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::OpenParen, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action56::<>(source, out, __sym0);
let __nt = __Nonterminal::Infix((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state146<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Word, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::String, _)) |
Some((_, Token::Bang, _)) |
Some((_, Token::Tilde, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::OpenParen, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action345::<>(source, out, __sym0);
let __nt = __Nonterminal::Infix((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state147<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Token, usize),
__sym1: (usize, Expression<'s>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Star, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Operator, _)) |
Some((_, Token::Equals, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseParen, _)) |
Some((_, Token::CloseBracket, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action208::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Unary((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`*`""###.to_string(),
r###""`|`""###.to_string(),
r###""an operator""###.to_string(),
r###""`=`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""`)`""###.to_string(),
r###""`]`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state148<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Token, usize),
__sym1: (usize, Expression<'s>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::CloseParen, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state179(source, out, __tokens, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""`)`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state149<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Token, usize),
__sym1: (usize, Expression<'s>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Star, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Operator, _)) |
Some((_, Token::Equals, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseParen, _)) |
Some((_, Token::CloseBracket, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action206::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Unary((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`*`""###.to_string(),
r###""`|`""###.to_string(),
r###""an operator""###.to_string(),
r###""`=`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""`)`""###.to_string(),
r###""`]`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state150<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Token, usize),
__sym1: (usize, Expression<'s>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Star, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Operator, _)) |
Some((_, Token::Equals, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseParen, _)) |
Some((_, Token::CloseBracket, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action207::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Unary((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`*`""###.to_string(),
r###""`|`""###.to_string(),
r###""an operator""###.to_string(),
r###""`=`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""`)`""###.to_string(),
r###""`]`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state151<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: &mut Option<(usize, Token, usize)>,
__sym1: (usize, alloc::vec::Vec<Expression<'s>>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::OpenBracket, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state79(source, out, __tokens, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((_, Token::Directive, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Star, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Operator, _)) |
Some((_, Token::Equals, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseParen, _)) |
Some((_, Token::CloseBracket, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __sym0 = __sym0.take().unwrap();
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action342::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Unary((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`*`""###.to_string(),
r###""`|`""###.to_string(),
r###""an operator""###.to_string(),
r###""`=`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""`)`""###.to_string(),
r###""`[`""###.to_string(),
r###""`]`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state152<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
__sym2: (usize, (), usize),
__sym3: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action282::<>(source, out, __sym0, __sym1, __sym2, __sym3);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state153<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
__sym2: (usize, alloc::vec::Vec<()>, usize),
__sym3: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action292::<>(source, out, __sym0, __sym1, __sym2, __sym3);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state154<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
__sym2: (usize, (), usize),
__sym3: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action283::<>(source, out, __sym0, __sym1, __sym2, __sym3);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state155<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, Token, usize),
__sym2: (usize, (), usize),
__sym3: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action268::<>(source, out, __sym0, __sym1, __sym2, __sym3);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state156<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
__sym2: (usize, alloc::vec::Vec<()>, usize),
__sym3: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action294::<>(source, out, __sym0, __sym1, __sym2, __sym3);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state157<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
__sym2: (usize, (), usize),
__sym3: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action285::<>(source, out, __sym0, __sym1, __sym2, __sym3);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state158<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Negative, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::CloseBracket, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action41::<>(source, out, __sym0);
let __nt = __Nonterminal::Term((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a negative number""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`]`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state159<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Negative, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::CloseBracket, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action36::<>(source, out, __sym0);
let __nt = __Nonterminal::Terms((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a negative number""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`]`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state160<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Suffix, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::CloseBracket, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action42::<>(source, out, __sym0);
let __nt = __Nonterminal::Register((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a modifier""###.to_string(),
r###""a negative number""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`]`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state161<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Suffix, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::CloseBracket, _)) => {
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action43::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Register((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a modifier""###.to_string(),
r###""a negative number""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`|`""###.to_string(),
r###""`]`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state162<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action27::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Unnamed((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`|`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state163<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Token, usize),
__sym1: (usize, Expression<'s>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::CloseParen, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state195(source, out, __tokens, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""`)`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state164<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Token, usize),
__sym1: (usize, Vec<Expression<'s>>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::CloseBrace, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state197(source, out, __tokens, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state165<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
__sym2: (usize, alloc::vec::Vec<()>, usize),
__sym3: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action295::<>(source, out, __sym0, __sym1, __sym2, __sym3);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state166<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
__sym2: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action13::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Operands((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state167<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action334::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Named((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state168<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::Word, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state201(source, out, __tokens, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::OpenBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action310::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Signed((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`|`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`{`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state169<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action335::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Named((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state170<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action337::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Named((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state171<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Vec<Expression<'s>>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::CloseParen, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state202(source, out, __tokens, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""`)`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state172<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Token, usize),
__sym1: (usize, (), usize),
__sym2: (usize, (), usize),
__sym3: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action270::<>(source, out, __sym0, __sym1, __sym2, __sym3);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state173<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Token, usize),
__sym1: (usize, (), usize),
__sym2: (usize, alloc::vec::Vec<()>, usize),
__sym3: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action280::<>(source, out, __sym0, __sym1, __sym2, __sym3);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state174<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Token, usize),
__sym1: (usize, (), usize),
__sym2: (usize, (), usize),
__sym3: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action271::<>(source, out, __sym0, __sym1, __sym2, __sym3);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state175<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, alloc::vec::Vec<Expression<'s>>, usize),
__sym1: (usize, Expression<'s>, usize),
__sym2: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Word, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::String, _)) |
Some((_, Token::Bang, _)) |
Some((_, Token::Tilde, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::CloseParen, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action155::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::_28_3cArgument_3e_20_22_60_2c_60_22_29_2b((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a name""###.to_string(),
r###""a number""###.to_string(),
r###""a string""###.to_string(),
r###""`!`""###.to_string(),
r###""`~`""###.to_string(),
r###""`-`""###.to_string(),
r###""`;`""###.to_string(),
r###""`(`""###.to_string(),
r###""`)`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state176<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Vec<Expression<'s>>, usize),
__sym2: (usize, alloc::vec::Vec<()>, usize),
__sym3: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action327::<>(source, out, __sym0, __sym1, __sym2, __sym3);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state177<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Expression<'s>, usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Expression<'s>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseParen, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action51::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Argument((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""`)`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state178<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Operator, usize),
__sym1: (usize, Expression<'s>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Star, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Operator, _)) |
Some((_, Token::Equals, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseParen, _)) |
Some((_, Token::CloseBracket, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action158::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::_28Infix_20Unary_29_2b((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`*`""###.to_string(),
r###""`|`""###.to_string(),
r###""an operator""###.to_string(),
r###""`=`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""`)`""###.to_string(),
r###""`]`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state179<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Expression<'s>, usize),
__sym2: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Star, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Operator, _)) |
Some((_, Token::Equals, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseParen, _)) |
Some((_, Token::CloseBracket, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action301::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Unary((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`*`""###.to_string(),
r###""`|`""###.to_string(),
r###""an operator""###.to_string(),
r###""`=`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""`)`""###.to_string(),
r###""`]`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state180<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Vec<Expression<'s>>, usize),
__sym3: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action322::<>(source, out, __sym0, __sym1, __sym2, __sym3);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state181<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Vec<Expression<'s>>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::CloseParen, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state209(source, out, __tokens, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""`)`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state182<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Token, usize),
__sym1: (usize, Expression<'s>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::CloseBracket, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state210(source, out, __tokens, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""`]`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state183<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
__sym2: (usize, (), usize),
__sym3: (usize, alloc::vec::Vec<()>, usize),
__sym4: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym4.2.clone();
let __nt = super::__action290::<>(source, out, __sym0, __sym1, __sym2, __sym3, __sym4);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym4.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state184<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
__sym2: (usize, (), usize),
__sym3: (usize, (), usize),
__sym4: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym4.2.clone();
let __nt = super::__action281::<>(source, out, __sym0, __sym1, __sym2, __sym3, __sym4);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym4.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state185<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
__sym2: (usize, (), usize),
__sym3: (usize, alloc::vec::Vec<()>, usize),
__sym4: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym4.2.clone();
let __nt = super::__action291::<>(source, out, __sym0, __sym1, __sym2, __sym3, __sym4);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym4.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state186<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, Token, usize),
__sym2: (usize, (), usize),
__sym3: (usize, (), usize),
__sym4: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym4.2.clone();
let __nt = super::__action266::<>(source, out, __sym0, __sym1, __sym2, __sym3, __sym4);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym4.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state187<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, Token, usize),
__sym2: (usize, (), usize),
__sym3: (usize, alloc::vec::Vec<()>, usize),
__sym4: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym4.2.clone();
let __nt = super::__action276::<>(source, out, __sym0, __sym1, __sym2, __sym3, __sym4);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym4.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state188<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, Token, usize),
__sym2: (usize, (), usize),
__sym3: (usize, (), usize),
__sym4: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym4.2.clone();
let __nt = super::__action267::<>(source, out, __sym0, __sym1, __sym2, __sym3, __sym4);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym4.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state189<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
__sym2: (usize, (), usize),
__sym3: (usize, alloc::vec::Vec<()>, usize),
__sym4: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym4.2.clone();
let __nt = super::__action293::<>(source, out, __sym0, __sym1, __sym2, __sym3, __sym4);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym4.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state190<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
__sym2: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action32::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Brackets((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`|`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state191<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Negative, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::CloseBracket, _)) => {
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action38::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Terms((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a negative number""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`]`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state192<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, (), usize),
__sym1: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((__loc1, __tok @ Token::OpenParen, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state91(source, out, __tokens, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
Some((__loc1, __tok @ Token::Number, __loc2)) => {
let __sym2 = (__loc1, (__tok), __loc2);
__result = __state217(source, out, __tokens, __sym0, __sym1, __sym2, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a number""###.to_string(),
r###""`(`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state193<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action186::<>(source, out, __sym0);
let __nt = __Nonterminal::Close((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`|`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state194<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action117::<>(source, out, __sym0);
let __nt = __Nonterminal::Suffix_2b((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`|`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym0.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state195<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Expression<'s>, usize),
__sym2: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::CloseBracket, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action189::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Immediate((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`|`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`]`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state196<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Expression<'s>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::CloseParen, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state219(source, out, __tokens, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""`)`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state197<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Vec<Expression<'s>>, usize),
__sym2: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action211::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Unnamed((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`|`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state198<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Expression<'s>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::CloseParen, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state220(source, out, __tokens, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""`)`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state199<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
__sym2: (usize, (), usize),
__sym3: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action20::<>(source, out, __sym0, __sym1, __sym2, __sym3);
let __nt = __Nonterminal::Named((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state200<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, Token, usize),
__sym2: (usize, (), usize),
__sym3: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::Bar, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state92(source, out, __tokens, __sym0, __sym1, __sym2, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""`|`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state201<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Token, usize),
__sym3: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action333::<>(source, out, __sym0, __sym1, __sym2, __sym3);
let __nt = __Nonterminal::Named((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state202<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Vec<Expression<'s>>, usize),
__sym3: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action320::<>(source, out, __sym0, __sym1, __sym2, __sym3);
let __nt = __Nonterminal::Annotation((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`;`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state203<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Token, usize),
__sym1: (usize, (), usize),
__sym2: (usize, (), usize),
__sym3: (usize, alloc::vec::Vec<()>, usize),
__sym4: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym4.2.clone();
let __nt = super::__action278::<>(source, out, __sym0, __sym1, __sym2, __sym3, __sym4);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym4.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state204<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Token, usize),
__sym1: (usize, (), usize),
__sym2: (usize, (), usize),
__sym3: (usize, (), usize),
__sym4: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym4.2.clone();
let __nt = super::__action269::<>(source, out, __sym0, __sym1, __sym2, __sym3, __sym4);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym4.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state205<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Token, usize),
__sym1: (usize, (), usize),
__sym2: (usize, (), usize),
__sym3: (usize, alloc::vec::Vec<()>, usize),
__sym4: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym4.2.clone();
let __nt = super::__action279::<>(source, out, __sym0, __sym1, __sym2, __sym3, __sym4);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym4.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state206<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, alloc::vec::Vec<(Operator, Expression<'s>)>, usize),
__sym1: (usize, Operator, usize),
__sym2: (usize, Expression<'s>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Star, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Operator, _)) |
Some((_, Token::Equals, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseParen, _)) |
Some((_, Token::CloseBracket, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action159::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::_28Infix_20Unary_29_2b((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`*`""###.to_string(),
r###""`|`""###.to_string(),
r###""an operator""###.to_string(),
r###""`=`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""`)`""###.to_string(),
r###""`]`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state207<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Vec<Expression<'s>>, usize),
__sym3: (usize, alloc::vec::Vec<()>, usize),
__sym4: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym4.2.clone();
let __nt = super::__action323::<>(source, out, __sym0, __sym1, __sym2, __sym3, __sym4);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym4.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state208<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, alloc::vec::Vec<Expression<'s>>, usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Expression<'s>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::CloseBracket, __loc2)) => {
let __sym3 = (__loc1, (__tok), __loc2);
__result = __state222(source, out, __tokens, __sym0, __sym1, __sym2, __sym3, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""`]`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state209<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Vec<Expression<'s>>, usize),
__sym3: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Star, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Operator, _)) |
Some((_, Token::Equals, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseParen, _)) |
Some((_, Token::CloseBracket, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action341::<>(source, out, __sym0, __sym1, __sym2, __sym3);
let __nt = __Nonterminal::Unary((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`*`""###.to_string(),
r###""`|`""###.to_string(),
r###""an operator""###.to_string(),
r###""`=`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""`)`""###.to_string(),
r###""`]`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state210<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Expression<'s>, usize),
__sym2: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Star, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Operator, _)) |
Some((_, Token::Equals, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::CloseBracket, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action152::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::_28_22_60_5b_60_22_20_3cSum_3e_20_22_60_5d_60_22_29_2b((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`*`""###.to_string(),
r###""`|`""###.to_string(),
r###""an operator""###.to_string(),
r###""`=`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""`)`""###.to_string(),
r###""`[`""###.to_string(),
r###""`]`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state211<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
__sym2: (usize, (), usize),
__sym3: (usize, (), usize),
__sym4: (usize, alloc::vec::Vec<()>, usize),
__sym5: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym5.2.clone();
let __nt = super::__action289::<>(source, out, __sym0, __sym1, __sym2, __sym3, __sym4, __sym5);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym5.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state212<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, Token, usize),
__sym2: (usize, (), usize),
__sym3: (usize, (), usize),
__sym4: (usize, alloc::vec::Vec<()>, usize),
__sym5: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym5.2.clone();
let __nt = super::__action274::<>(source, out, __sym0, __sym1, __sym2, __sym3, __sym4, __sym5);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym5.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state213<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, Token, usize),
__sym2: (usize, (), usize),
__sym3: (usize, (), usize),
__sym4: (usize, (), usize),
__sym5: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym5.2.clone();
let __nt = super::__action265::<>(source, out, __sym0, __sym1, __sym2, __sym3, __sym4, __sym5);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym5.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state214<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, Token, usize),
__sym2: (usize, (), usize),
__sym3: (usize, (), usize),
__sym4: (usize, alloc::vec::Vec<()>, usize),
__sym5: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym5.2.clone();
let __nt = super::__action275::<>(source, out, __sym0, __sym1, __sym2, __sym3, __sym4, __sym5);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym5.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state215<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, (), usize),
__sym2: (usize, (), usize),
__sym3: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action33::<>(source, out, __sym0, __sym1, __sym2, __sym3);
let __nt = __Nonterminal::Brackets((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`|`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`[`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state216<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, Token, usize),
__sym2: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Negative, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::CloseBracket, _)) => {
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action37::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Terms((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a negative number""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`]`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state217<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, (), usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Negative, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::CloseBracket, _)) => {
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action298::<>(source, out, __sym0, __sym1, __sym2);
let __nt = __Nonterminal::Terms((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a negative number""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`]`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym2.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state218<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, alloc::vec::Vec<()>, usize),
__sym1: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action118::<>(source, out, __sym0, __sym1);
let __nt = __Nonterminal::Suffix_2b((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`|`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym1.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state219<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Expression<'s>, usize),
__sym3: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::CloseBracket, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action318::<>(source, out, __sym0, __sym1, __sym2, __sym3);
let __nt = __Nonterminal::Immediate((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`|`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`]`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state220<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, Token, usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Expression<'s>, usize),
__sym3: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Suffix, _)) |
Some((_, Token::Number, _)) |
Some((_, Token::Negative, _)) |
Some((_, Token::Relocator, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::Backquote, _)) |
Some((_, Token::OpenParen, _)) |
Some((_, Token::CloseBracket, _)) |
Some((_, Token::CloseBrace, _)) => {
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action188::<>(source, out, __sym0, __sym1, __sym2, __sym3);
let __nt = __Nonterminal::Immediate((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""a modifier""###.to_string(),
r###""a number""###.to_string(),
r###""a negative number""###.to_string(),
r###""`32@lo`""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`|`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""a backquote""###.to_string(),
r###""`(`""###.to_string(),
r###""`]`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state221<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, Token, usize),
__sym1: (usize, (), usize),
__sym2: (usize, (), usize),
__sym3: (usize, (), usize),
__sym4: (usize, alloc::vec::Vec<()>, usize),
__sym5: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym5.2.clone();
let __nt = super::__action277::<>(source, out, __sym0, __sym1, __sym2, __sym3, __sym4, __sym5);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym5.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state222<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, alloc::vec::Vec<Expression<'s>>, usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Expression<'s>, usize),
__sym3: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Directive, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::Star, _)) |
Some((_, Token::Bar, _)) |
Some((_, Token::Operator, _)) |
Some((_, Token::Equals, _)) |
Some((_, Token::Comma, _)) |
Some((_, Token::Semicolon, _)) |
Some((_, Token::CloseParen, _)) |
Some((_, Token::OpenBracket, _)) |
Some((_, Token::CloseBracket, _)) |
Some((_, Token::CloseBrace, _)) |
None => {
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action153::<>(source, out, __sym0, __sym1, __sym2, __sym3);
let __nt = __Nonterminal::_28_22_60_5b_60_22_20_3cSum_3e_20_22_60_5d_60_22_29_2b((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a directive""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`*`""###.to_string(),
r###""`|`""###.to_string(),
r###""an operator""###.to_string(),
r###""`=`""###.to_string(),
r###""`,`""###.to_string(),
r###""`;`""###.to_string(),
r###""`)`""###.to_string(),
r###""`[`""###.to_string(),
r###""`]`""###.to_string(),
r###""`}`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state223<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, Token, usize),
__sym2: (usize, (), usize),
__sym3: (usize, (), usize),
__sym4: (usize, (), usize),
__sym5: (usize, alloc::vec::Vec<()>, usize),
__sym6: (usize, (), usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
None => {
let __start = __sym0.0.clone();
let __end = __sym6.2.clone();
let __nt = super::__action273::<>(source, out, __sym0, __sym1, __sym2, __sym3, __sym4, __sym5, __sym6);
let __nt = __Nonterminal::Statement((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym6.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state224<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__lookahead: Option<(usize, Token, usize)>,
__sym0: (usize, (), usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Token, usize),
__sym3: (usize, Expression<'s>, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
match __lookahead {
Some((__loc1, __tok @ Token::CloseParen, __loc2)) => {
let __sym4 = (__loc1, (__tok), __loc2);
__result = __state225(source, out, __tokens, __sym0, __sym1, __sym2, __sym3, __sym4, core::marker::PhantomData::<(&(), &())>)?;
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""`)`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym3.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}

fn __state225<
    's,
    'o,
    __TOKENS: Iterator<Item=Result<(usize, Token, usize),__lalrpop_util::ParseError<usize, Token, SyntaxError>>>,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__tokens: &mut __TOKENS,
__sym0: (usize, (), usize),
__sym1: (usize, Token, usize),
__sym2: (usize, Token, usize),
__sym3: (usize, Expression<'s>, usize),
__sym4: (usize, Token, usize),
_: core::marker::PhantomData<(&'s (), &'o ())>,
) -> Result<(Option<(usize, Token, usize)>, __Nonterminal<'s>), __lalrpop_util::ParseError<usize, Token, SyntaxError>>
{
let mut __result: (Option<(usize, Token, usize)>, __Nonterminal<'s>);
let __lookahead = match __tokens.next() {
Some(Ok(v)) => Some(v),
Some(Err(e)) => return Err(e),
None => None,
};
match __lookahead {
Some((_, Token::Negative, _)) |
Some((_, Token::Plus, _)) |
Some((_, Token::Minus, _)) |
Some((_, Token::CloseBracket, _)) => {
let __start = __sym0.0.clone();
let __end = __sym4.2.clone();
let __nt = super::__action299::<>(source, out, __sym0, __sym1, __sym2, __sym3, __sym4);
let __nt = __Nonterminal::Terms((
__start,
__nt,
__end,
));
__result = (__lookahead, __nt);
return Ok(__result);
}
_ => {
#[allow(clippy::needless_raw_string_hashes)]
let __expected = alloc::vec![
r###""a negative number""###.to_string(),
r###""`+`""###.to_string(),
r###""`-`""###.to_string(),
r###""`]`""###.to_string(),
];
return Err(
match __lookahead {
Some(__token) => {
__lalrpop_util::ParseError::UnrecognizedToken {
token: __token,
expected: __expected,
}
}
None => {
let __location = __sym4.2.clone();
__lalrpop_util::ParseError::UnrecognizedEof {
location: __location,
expected: __expected,
}
}
}
)
}
}
}
}
#[allow(unused_imports)]
pub use self::__parse__Statement::StatementParser;

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action0<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action1<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, head, _): (usize, Spanned<&'s str>, usize),
(_, _, _): (usize, Option<Token>, usize),
(_, arguments, _): (usize, Vec<Expression<'s>>, usize),
(_, _, _): (usize, alloc::vec::Vec<()>, usize),
(_, _, _): (usize, Option<Token>, usize),
)
{
{
        (out.kind, out.head, out.arguments) = (Kind::Directive, head, arguments);
    }
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action2<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, Option<()>, usize),
(_, __1, _): (usize, Option<Token>, usize),
(_, __2, _): (usize, Option<()>, usize),
(_, __3, _): (usize, (), usize),
(_, __4, _): (usize, Option<()>, usize),
(_, __5, _): (usize, alloc::vec::Vec<()>, usize),
(_, __6, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action3<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, Token, usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action4<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, Token, usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action5<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, code, _): (usize, Spanned<&'s str>, usize),
)
{
out.control = Some(code)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action6<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, _, _): (usize, Token, usize),
(_, not, _): (usize, Option<Token>, usize),
(_, predicate, _): (usize, Spanned<&'s str>, usize),
)
{
out.guard = Some(Guard { predicate, negated: not.is_some() })
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action7<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, head, _): (usize, Spanned<&'s str>, usize),
)
{
(out.kind, out.head) = (Kind::Instruction, head)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action8<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, _, _): (usize, (), usize),
(_, l, _): (usize, usize, usize),
(_, _, _): (usize, Token, usize),
(_, r, _): (usize, usize, usize),
)
{
out.push(l, r, Element::Suffix(&source[l + 1..r]))
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action9<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, l, _): (usize, usize, usize),
(_, _, _): (usize, Token, usize),
(_, r, _): (usize, usize, usize),
)
{
out.push(l, r, Element::Suffix(&source[l + 1..r]))
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action10<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, name, _): (usize, Spanned<&'s str>, usize),
(_, arguments, _): (usize, Option<Vec<Expression<'s>>>, usize),
)
{
{
    out.annotations.push(Annotation { name, arguments: arguments.unwrap_or_default() });
}
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action11<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action12<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
(_, __1, _): (usize, Token, usize),
(_, __2, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action13<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
(_, __1, _): (usize, (), usize),
(_, __2, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action14<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, at, _): (usize, usize, usize),
)
{
out.push(at, at, Element::Operand([false; 4]))
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action15<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action16<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
(_, __1, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action17<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
(_, __1, _): (usize, (), usize),
(_, __2, _): (usize, Token, usize),
(_, __3, _): (usize, alloc::vec::Vec<()>, usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action18<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, l, _): (usize, usize, usize),
(_, signs, _): (usize, SignFlags, usize),
(_, name, _): (usize, Spanned<&'s str>, usize),
)
{
out.push_named(l, signs, name)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action19<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
(_, __1, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action20<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
(_, __1, _): (usize, (), usize),
(_, __2, _): (usize, (), usize),
(_, __3, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action21<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, not, _): (usize, Option<Token>, usize),
(_, invert, _): (usize, Option<Token>, usize),
(_, minus, _): (usize, Option<Token>, usize),
) -> SignFlags
{
[not.is_some(), invert.is_some(), minus.is_some(), false]
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action22<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, l, _): (usize, usize, usize),
(_, signs, _): (usize, SignFlags, usize),
(_, r, _): (usize, usize, usize),
)
{
out.push(l, r, Element::Operand(signs))
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action23<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
(_, __1, _): (usize, Token, usize),
)
{
out.make_absolute()
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action24<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action25<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action26<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, l, _): (usize, usize, usize),
(_, _, _): (usize, Token, usize),
(_, members, _): (usize, Vec<Expression<'s>>, usize),
(_, _, _): (usize, Token, usize),
(_, r, _): (usize, usize, usize),
)
{
out.push_expression(Expression::new(l, r, Node::Set(members)))
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action27<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
(_, __1, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action28<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action29<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
(_, __1, _): (usize, (), usize),
(_, __2, _): (usize, alloc::vec::Vec<()>, usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action30<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action31<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, l, _): (usize, usize, usize),
(_, _, _): (usize, Token, usize),
(_, r, _): (usize, usize, usize),
)
{
out.push(l, r, Element::Word(&source[l..r]))
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action32<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
(_, __1, _): (usize, (), usize),
(_, __2, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action33<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
(_, __1, _): (usize, (), usize),
(_, __2, _): (usize, (), usize),
(_, __3, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action34<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, l, _): (usize, usize, usize),
(_, _, _): (usize, Token, usize),
(_, r, _): (usize, usize, usize),
)
{
out.push(l, r, Element::Open)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action35<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, l, _): (usize, usize, usize),
(_, _, _): (usize, Token, usize),
(_, r, _): (usize, usize, usize),
)
{
out.push(l, r, Element::Close)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action36<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action37<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
(_, __1, _): (usize, Token, usize),
(_, __2, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action38<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
(_, __1, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action39<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, _, _): (usize, (), usize),
(_, l, _): (usize, usize, usize),
(_, _, _): (usize, Token, usize),
(_, term, _): (usize, Expression<'s>, usize),
(_, r, _): (usize, usize, usize),
)
{
out.push_expression(Expression::new(l, r, Node::Negate(Box::new(term))))
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action40<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action41<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action42<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action43<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
(_, __1, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action44<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, l, _): (usize, usize, usize),
(_, _, _): (usize, Token, usize),
(_, r, _): (usize, usize, usize),
)
{
out.push(l, r, Element::Number(&source[l..r]))
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action45<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, l, _): (usize, usize, usize),
(_, _, _): (usize, Token, usize),
(_, r, _): (usize, usize, usize),
)
{
out.push(l, r, Element::Number(&source[l..r]))
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action46<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
)
{
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action47<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, l, _): (usize, usize, usize),
(_, _, _): (usize, Option<Token>, usize),
(_, _, _): (usize, Token, usize),
(_, inner, _): (usize, Expression<'s>, usize),
(_, _, _): (usize, Token, usize),
(_, r, _): (usize, usize, usize),
)
{
out.push_expression(Expression::new(l, r, inner.value))
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action48<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, name, _): (usize, Spanned<&'s str>, usize),
(_, _, _): (usize, Token, usize),
(_, inner, _): (usize, Expression<'s>, usize),
(_, _, _): (usize, Token, usize),
(_, r, _): (usize, usize, usize),
)
{
{
        out.push_expression(Expression::new(name.span.start, r, Node::Call(name.value, vec![inner])));
    }
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action49<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, mut all, _): (usize, alloc::vec::Vec<Expression<'s>>, usize),
(_, last, _): (usize, Option<Expression<'s>>, usize),
) -> Vec<Expression<'s>>
{
{
    all.extend(last);
    all
}
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action50<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, Expression<'s>, usize),
) -> Expression<'s>
{
__0
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action51<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, key, _): (usize, Expression<'s>, usize),
(_, _, _): (usize, Token, usize),
(_, value, _): (usize, Expression<'s>, usize),
) -> Expression<'s>
{
Expression::binary(Operator::Assign, key, value)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action52<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, first, _): (usize, Expression<'s>, usize),
(_, rest, _): (usize, alloc::vec::Vec<(Operator, Expression<'s>)>, usize),
) -> Expression<'s>
{
Expression::chain(first, rest)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action53<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, Token, usize),
) -> Operator
{
Operator::Add
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action54<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, Token, usize),
) -> Operator
{
Operator::Subtract
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action55<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, Token, usize),
) -> Operator
{
Operator::Multiply
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action56<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, Token, usize),
) -> Operator
{
Operator::Or
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action57<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, text, _): (usize, Spanned<&'s str>, usize),
) -> Operator
{
Operator::spelt(text.value)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action58<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, Expression<'s>, usize),
) -> Expression<'s>
{
__0
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action59<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, l, _): (usize, usize, usize),
(_, _, _): (usize, Token, usize),
(_, inner, _): (usize, Expression<'s>, usize),
(_, r, _): (usize, usize, usize),
) -> Expression<'s>
{
Expression::new(l, r, Node::Negate(Box::new(inner)))
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action60<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, l, _): (usize, usize, usize),
(_, _, _): (usize, Token, usize),
(_, inner, _): (usize, Expression<'s>, usize),
(_, r, _): (usize, usize, usize),
) -> Expression<'s>
{
Expression::new(l, r, Node::Invert(Box::new(inner)))
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action61<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, l, _): (usize, usize, usize),
(_, _, _): (usize, Token, usize),
(_, inner, _): (usize, Expression<'s>, usize),
(_, r, _): (usize, usize, usize),
) -> Expression<'s>
{
Expression::new(l, r, Node::Not(Box::new(inner)))
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action62<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, name, _): (usize, Spanned<&'s str>, usize),
(_, _, _): (usize, Token, usize),
(_, arguments, _): (usize, Vec<Expression<'s>>, usize),
(_, _, _): (usize, Token, usize),
(_, r, _): (usize, usize, usize),
) -> Expression<'s>
{
Expression::new(name.span.start, r, Node::Call(name.value, arguments))
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action63<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, name, _): (usize, Spanned<&'s str>, usize),
(_, indices, _): (usize, alloc::vec::Vec<Expression<'s>>, usize),
(_, r, _): (usize, usize, usize),
) -> Expression<'s>
{
Expression::new(name.span.start, r, Node::Index(name.value, indices))
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action64<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, name, _): (usize, Spanned<&'s str>, usize),
) -> Expression<'s>
{
Spanned { span: name.span, value: Node::Name(name.value) }
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action65<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, text, _): (usize, Spanned<&'s str>, usize),
) -> Expression<'s>
{
Spanned { span: text.span, value: Node::String(text.value) }
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action66<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, text, _): (usize, Spanned<&'s str>, usize),
) -> Expression<'s>
{
Spanned { span: text.span, value: Node::Number(text.value) }
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action67<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, l, _): (usize, usize, usize),
(_, _, _): (usize, Token, usize),
(_, inner, _): (usize, Expression<'s>, usize),
(_, _, _): (usize, Token, usize),
(_, r, _): (usize, usize, usize),
) -> Expression<'s>
{
Spanned { span: Span { start: l, end: r }, ..inner }
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action68<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, l, _): (usize, usize, usize),
(_, _, _): (usize, Token, usize),
(_, r, _): (usize, usize, usize),
) -> Spanned<&'s str>
{
Spanned::new(l, r, &source[l..r])
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action69<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, l, _): (usize, usize, usize),
(_, _, _): (usize, Token, usize),
(_, r, _): (usize, usize, usize),
) -> Spanned<&'s str>
{
Spanned::new(l, r, &source[l..r])
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action70<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, Expression<'s>, usize),
) -> alloc::vec::Vec<Expression<'s>>
{
alloc::vec![__0]
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action71<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, v, _): (usize, alloc::vec::Vec<Expression<'s>>, usize),
(_, e, _): (usize, Expression<'s>, usize),
) -> alloc::vec::Vec<Expression<'s>>
{
{ let mut v = v; v.push(e); v }
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action72<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, _, _): (usize, Token, usize),
(_, __0, _): (usize, Expression<'s>, usize),
(_, _, _): (usize, Token, usize),
) -> Expression<'s>
{
__0
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action73<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, l, _): (usize, usize, usize),
(_, _, _): (usize, Token, usize),
(_, r, _): (usize, usize, usize),
) -> Spanned<&'s str>
{
Spanned::new(l, r, &source[l..r])
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action74<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__lookbehind: &usize,
__lookahead: &usize,
) -> alloc::vec::Vec<(Operator, Expression<'s>)>
{
alloc::vec![]
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action75<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, v, _): (usize, alloc::vec::Vec<(Operator, Expression<'s>)>, usize),
) -> alloc::vec::Vec<(Operator, Expression<'s>)>
{
v
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action76<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, Operator, usize),
(_, __1, _): (usize, Expression<'s>, usize),
) -> (Operator, Expression<'s>)
{
(__0, __1)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action77<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, Expression<'s>, usize),
) -> Option<Expression<'s>>
{
Some(__0)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action78<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__lookbehind: &usize,
__lookahead: &usize,
) -> Option<Expression<'s>>
{
None
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action79<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__lookbehind: &usize,
__lookahead: &usize,
) -> alloc::vec::Vec<Expression<'s>>
{
alloc::vec![]
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action80<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, v, _): (usize, alloc::vec::Vec<Expression<'s>>, usize),
) -> alloc::vec::Vec<Expression<'s>>
{
v
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action81<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, Expression<'s>, usize),
(_, _, _): (usize, Token, usize),
) -> Expression<'s>
{
__0
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action82<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, l, _): (usize, usize, usize),
(_, _, _): (usize, Token, usize),
(_, r, _): (usize, usize, usize),
) -> Spanned<&'s str>
{
Spanned::new(l, r, &source[l..r])
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action83<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, Token, usize),
) -> Option<Token>
{
Some(__0)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action84<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__lookbehind: &usize,
__lookahead: &usize,
) -> Option<Token>
{
None
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action85<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, Token, usize),
) -> Option<Token>
{
Some(__0)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action86<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__lookbehind: &usize,
__lookahead: &usize,
) -> Option<Token>
{
None
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action87<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, Token, usize),
) -> Option<Token>
{
Some(__0)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action88<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__lookbehind: &usize,
__lookahead: &usize,
) -> Option<Token>
{
None
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action89<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__lookbehind: &usize,
__lookahead: &usize,
) -> alloc::vec::Vec<()>
{
alloc::vec![]
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action90<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, v, _): (usize, alloc::vec::Vec<()>, usize),
) -> alloc::vec::Vec<()>
{
v
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action91<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, Vec<Expression<'s>>, usize),
) -> Option<Vec<Expression<'s>>>
{
Some(__0)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action92<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__lookbehind: &usize,
__lookahead: &usize,
) -> Option<Vec<Expression<'s>>>
{
None
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action93<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, _, _): (usize, Token, usize),
(_, __0, _): (usize, Vec<Expression<'s>>, usize),
(_, _, _): (usize, Token, usize),
) -> Vec<Expression<'s>>
{
__0
}

#[allow(unused_variables)]
#[allow(clippy::needless_lifetimes)]
fn __action94<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__lookbehind: &usize,
__lookahead: &usize,
) -> usize
{
*__lookbehind
}

#[allow(unused_variables)]
#[allow(clippy::needless_lifetimes)]
fn __action95<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__lookbehind: &usize,
__lookahead: &usize,
) -> usize
{
*__lookahead
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action96<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, l, _): (usize, usize, usize),
(_, _, _): (usize, Token, usize),
(_, r, _): (usize, usize, usize),
) -> Spanned<&'s str>
{
Spanned::new(l, r, &source[l..r])
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action97<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, Token, usize),
) -> Option<Token>
{
Some(__0)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action98<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__lookbehind: &usize,
__lookahead: &usize,
) -> Option<Token>
{
None
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action99<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, l, _): (usize, usize, usize),
(_, _, _): (usize, Token, usize),
(_, r, _): (usize, usize, usize),
) -> Spanned<&'s str>
{
Spanned::new(l, r, &source[l..r])
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action100<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
) -> Option<()>
{
Some(__0)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action101<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__lookbehind: &usize,
__lookahead: &usize,
) -> Option<()>
{
None
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action102<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
) -> Option<()>
{
Some(__0)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action103<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__lookbehind: &usize,
__lookahead: &usize,
) -> Option<()>
{
None
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action104<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, Token, usize),
) -> Option<Token>
{
Some(__0)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action105<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__lookbehind: &usize,
__lookahead: &usize,
) -> Option<Token>
{
None
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action106<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
) -> Option<()>
{
Some(__0)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action107<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__lookbehind: &usize,
__lookahead: &usize,
) -> Option<()>
{
None
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action108<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, Token, usize),
) -> Option<Token>
{
Some(__0)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action109<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__lookbehind: &usize,
__lookahead: &usize,
) -> Option<Token>
{
None
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action110<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__lookbehind: &usize,
__lookahead: &usize,
) -> alloc::vec::Vec<()>
{
alloc::vec![]
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action111<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, v, _): (usize, alloc::vec::Vec<()>, usize),
) -> alloc::vec::Vec<()>
{
v
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action112<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, Token, usize),
) -> Option<Token>
{
Some(__0)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action113<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__lookbehind: &usize,
__lookahead: &usize,
) -> Option<Token>
{
None
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action114<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, l, _): (usize, usize, usize),
(_, _, _): (usize, Token, usize),
(_, r, _): (usize, usize, usize),
) -> Spanned<&'s str>
{
Spanned::new(l, r, &source[l..r])
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action115<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
) -> alloc::vec::Vec<()>
{
alloc::vec![__0]
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action116<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, v, _): (usize, alloc::vec::Vec<()>, usize),
(_, e, _): (usize, (), usize),
) -> alloc::vec::Vec<()>
{
{ let mut v = v; v.push(e); v }
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action117<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (), usize),
) -> alloc::vec::Vec<()>
{
alloc::vec![__0]
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action118<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, v, _): (usize, alloc::vec::Vec<()>, usize),
(_, e, _): (usize, (), usize),
) -> alloc::vec::Vec<()>
{
{ let mut v = v; v.push(e); v }
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action119<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, Expression<'s>, usize),
) -> alloc::vec::Vec<Expression<'s>>
{
alloc::vec![__0]
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action120<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, v, _): (usize, alloc::vec::Vec<Expression<'s>>, usize),
(_, e, _): (usize, Expression<'s>, usize),
) -> alloc::vec::Vec<Expression<'s>>
{
{ let mut v = v; v.push(e); v }
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action121<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, __0, _): (usize, (Operator, Expression<'s>), usize),
) -> alloc::vec::Vec<(Operator, Expression<'s>)>
{
alloc::vec![__0]
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action122<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
(_, v, _): (usize, alloc::vec::Vec<(Operator, Expression<'s>)>, usize),
(_, e, _): (usize, (Operator, Expression<'s>), usize),
) -> alloc::vec::Vec<(Operator, Expression<'s>)>
{
{ let mut v = v; v.push(e); v }
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action123<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
__2: (usize, Spanned<&'s str>, usize),
)
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action97(
source,
out,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action6(
source,
out,
__0,
__temp0,
__2,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action124<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Spanned<&'s str>, usize),
)
{
let __start0 = __0.2.clone();
let __end0 = __1.0.clone();
let __temp0 = __action98(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action6(
source,
out,
__0,
__temp0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action125<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Option<Token>, usize),
__2: (usize, Option<Token>, usize),
) -> SignFlags
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action97(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action21(
source,
out,
__temp0,
__1,
__2,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action126<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Option<Token>, usize),
__1: (usize, Option<Token>, usize),
) -> SignFlags
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action98(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action21(
source,
out,
__temp0,
__0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action127<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Option<Token>, usize),
__2: (usize, Token, usize),
) -> SignFlags
{
let __start0 = __2.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action85(
source,
out,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action125(
source,
out,
__0,
__1,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action128<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Option<Token>, usize),
) -> SignFlags
{
let __start0 = __1.2.clone();
let __end0 = __1.2.clone();
let __temp0 = __action86(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action125(
source,
out,
__0,
__1,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action129<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Option<Token>, usize),
__1: (usize, Token, usize),
) -> SignFlags
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action85(
source,
out,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action126(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action130<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Option<Token>, usize),
) -> SignFlags
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action86(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action126(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action131<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Spanned<&'s str>, usize),
__1: (usize, Token, usize),
__2: (usize, Vec<Expression<'s>>, usize),
__3: (usize, alloc::vec::Vec<()>, usize),
__4: (usize, Option<Token>, usize),
)
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action112(
source,
out,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action1(
source,
out,
__0,
__temp0,
__2,
__3,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action132<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Spanned<&'s str>, usize),
__1: (usize, Vec<Expression<'s>>, usize),
__2: (usize, alloc::vec::Vec<()>, usize),
__3: (usize, Option<Token>, usize),
)
{
let __start0 = __0.2.clone();
let __end0 = __1.0.clone();
let __temp0 = __action113(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action1(
source,
out,
__0,
__temp0,
__1,
__2,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action133<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Spanned<&'s str>, usize),
__1: (usize, Token, usize),
__2: (usize, Vec<Expression<'s>>, usize),
__3: (usize, alloc::vec::Vec<()>, usize),
__4: (usize, Token, usize),
)
{
let __start0 = __4.0.clone();
let __end0 = __4.2.clone();
let __temp0 = __action108(
source,
out,
__4,
);
let __temp0 = (__start0, __temp0, __end0);
__action131(
source,
out,
__0,
__1,
__2,
__3,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action134<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Spanned<&'s str>, usize),
__1: (usize, Token, usize),
__2: (usize, Vec<Expression<'s>>, usize),
__3: (usize, alloc::vec::Vec<()>, usize),
)
{
let __start0 = __3.2.clone();
let __end0 = __3.2.clone();
let __temp0 = __action109(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action131(
source,
out,
__0,
__1,
__2,
__3,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action135<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Spanned<&'s str>, usize),
__1: (usize, Vec<Expression<'s>>, usize),
__2: (usize, alloc::vec::Vec<()>, usize),
__3: (usize, Token, usize),
)
{
let __start0 = __3.0.clone();
let __end0 = __3.2.clone();
let __temp0 = __action108(
source,
out,
__3,
);
let __temp0 = (__start0, __temp0, __end0);
__action132(
source,
out,
__0,
__1,
__2,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action136<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Spanned<&'s str>, usize),
__1: (usize, Vec<Expression<'s>>, usize),
__2: (usize, alloc::vec::Vec<()>, usize),
)
{
let __start0 = __2.2.clone();
let __end0 = __2.2.clone();
let __temp0 = __action109(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action132(
source,
out,
__0,
__1,
__2,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action137<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Option<()>, usize),
__1: (usize, Token, usize),
__2: (usize, Option<()>, usize),
__3: (usize, (), usize),
__4: (usize, Option<()>, usize),
__5: (usize, alloc::vec::Vec<()>, usize),
__6: (usize, (), usize),
)
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action104(
source,
out,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action2(
source,
out,
__0,
__temp0,
__2,
__3,
__4,
__5,
__6,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action138<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Option<()>, usize),
__1: (usize, Option<()>, usize),
__2: (usize, (), usize),
__3: (usize, Option<()>, usize),
__4: (usize, alloc::vec::Vec<()>, usize),
__5: (usize, (), usize),
)
{
let __start0 = __0.2.clone();
let __end0 = __1.0.clone();
let __temp0 = __action105(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action2(
source,
out,
__0,
__temp0,
__1,
__2,
__3,
__4,
__5,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action139<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
__2: (usize, Token, usize),
) -> SignFlags
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action87(
source,
out,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action127(
source,
out,
__0,
__temp0,
__2,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action140<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
) -> SignFlags
{
let __start0 = __0.2.clone();
let __end0 = __1.0.clone();
let __temp0 = __action88(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action127(
source,
out,
__0,
__temp0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action141<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
) -> SignFlags
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action87(
source,
out,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action128(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action142<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
) -> SignFlags
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action88(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action128(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action143<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
) -> SignFlags
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action87(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action129(
source,
out,
__temp0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action144<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
) -> SignFlags
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action88(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action129(
source,
out,
__temp0,
__0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action145<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
) -> SignFlags
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action87(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action130(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action146<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__lookbehind: &usize,
__lookahead: &usize,
) -> SignFlags
{
let __start0 = __lookbehind.clone();
let __end0 = __lookahead.clone();
let __temp0 = __action88(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action130(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action147<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, usize, usize),
__1: (usize, Token, usize),
__2: (usize, Token, usize),
__3: (usize, Expression<'s>, usize),
__4: (usize, Token, usize),
__5: (usize, usize, usize),
)
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action83(
source,
out,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action47(
source,
out,
__0,
__temp0,
__2,
__3,
__4,
__5,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action148<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, usize, usize),
__1: (usize, Token, usize),
__2: (usize, Expression<'s>, usize),
__3: (usize, Token, usize),
__4: (usize, usize, usize),
)
{
let __start0 = __0.2.clone();
let __end0 = __1.0.clone();
let __temp0 = __action84(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action47(
source,
out,
__0,
__temp0,
__1,
__2,
__3,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action149<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Vec<Expression<'s>>, usize),
__2: (usize, Token, usize),
) -> Option<Vec<Expression<'s>>>
{
let __start0 = __0.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action93(
source,
out,
__0,
__1,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action91(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action150<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Spanned<&'s str>, usize),
__1: (usize, Token, usize),
__2: (usize, Vec<Expression<'s>>, usize),
__3: (usize, Token, usize),
)
{
let __start0 = __1.0.clone();
let __end0 = __3.2.clone();
let __temp0 = __action149(
source,
out,
__1,
__2,
__3,
);
let __temp0 = (__start0, __temp0, __end0);
__action10(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action151<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Spanned<&'s str>, usize),
)
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action92(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action10(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action152<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Expression<'s>, usize),
__2: (usize, Token, usize),
) -> alloc::vec::Vec<Expression<'s>>
{
let __start0 = __0.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action72(
source,
out,
__0,
__1,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action70(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action153<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, alloc::vec::Vec<Expression<'s>>, usize),
__1: (usize, Token, usize),
__2: (usize, Expression<'s>, usize),
__3: (usize, Token, usize),
) -> alloc::vec::Vec<Expression<'s>>
{
let __start0 = __1.0.clone();
let __end0 = __3.2.clone();
let __temp0 = __action72(
source,
out,
__1,
__2,
__3,
);
let __temp0 = (__start0, __temp0, __end0);
__action71(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action154<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Expression<'s>, usize),
__1: (usize, Token, usize),
) -> alloc::vec::Vec<Expression<'s>>
{
let __start0 = __0.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action81(
source,
out,
__0,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action119(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action155<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, alloc::vec::Vec<Expression<'s>>, usize),
__1: (usize, Expression<'s>, usize),
__2: (usize, Token, usize),
) -> alloc::vec::Vec<Expression<'s>>
{
let __start0 = __1.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action81(
source,
out,
__1,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action120(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action156<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Option<Expression<'s>>, usize),
) -> Vec<Expression<'s>>
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action79(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action49(
source,
out,
__temp0,
__0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action157<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, alloc::vec::Vec<Expression<'s>>, usize),
__1: (usize, Option<Expression<'s>>, usize),
) -> Vec<Expression<'s>>
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action80(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action49(
source,
out,
__temp0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action158<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Operator, usize),
__1: (usize, Expression<'s>, usize),
) -> alloc::vec::Vec<(Operator, Expression<'s>)>
{
let __start0 = __0.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action76(
source,
out,
__0,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action121(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action159<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, alloc::vec::Vec<(Operator, Expression<'s>)>, usize),
__1: (usize, Operator, usize),
__2: (usize, Expression<'s>, usize),
) -> alloc::vec::Vec<(Operator, Expression<'s>)>
{
let __start0 = __1.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action76(
source,
out,
__1,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action122(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action160<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Expression<'s>, usize),
) -> Expression<'s>
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action74(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action52(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action161<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Expression<'s>, usize),
__1: (usize, alloc::vec::Vec<(Operator, Expression<'s>)>, usize),
) -> Expression<'s>
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action75(
source,
out,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action52(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action162<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, usize, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action35(
source,
out,
__temp0,
__0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action163<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, usize, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action45(
source,
out,
__temp0,
__0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action164<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
__2: (usize, Expression<'s>, usize),
__3: (usize, Token, usize),
__4: (usize, usize, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action147(
source,
out,
__temp0,
__0,
__1,
__2,
__3,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action165<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Expression<'s>, usize),
__2: (usize, Token, usize),
__3: (usize, usize, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action148(
source,
out,
__temp0,
__0,
__1,
__2,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action166<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
__2: (usize, usize, usize),
)
{
let __start0 = __0.2.clone();
let __end0 = __1.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action8(
source,
out,
__0,
__temp0,
__1,
__2,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action167<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, SignFlags, usize),
__1: (usize, Spanned<&'s str>, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action18(
source,
out,
__temp0,
__0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action168<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, usize, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action44(
source,
out,
__temp0,
__0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action169<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, usize, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action34(
source,
out,
__temp0,
__0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action170<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Expression<'s>, usize),
__2: (usize, Token, usize),
__3: (usize, usize, usize),
) -> Expression<'s>
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action67(
source,
out,
__temp0,
__0,
__1,
__2,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action171<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, SignFlags, usize),
__1: (usize, usize, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action22(
source,
out,
__temp0,
__0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action172<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, usize, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action9(
source,
out,
__temp0,
__0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action173<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
__2: (usize, Expression<'s>, usize),
__3: (usize, usize, usize),
)
{
let __start0 = __0.2.clone();
let __end0 = __1.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action39(
source,
out,
__0,
__temp0,
__1,
__2,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action174<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, usize, usize),
) -> Spanned<&'s str>
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action82(
source,
out,
__temp0,
__0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action175<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, usize, usize),
) -> Spanned<&'s str>
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action99(
source,
out,
__temp0,
__0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action176<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, usize, usize),
) -> Spanned<&'s str>
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action114(
source,
out,
__temp0,
__0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action177<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, usize, usize),
) -> Spanned<&'s str>
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action96(
source,
out,
__temp0,
__0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action178<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, usize, usize),
) -> Spanned<&'s str>
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action68(
source,
out,
__temp0,
__0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action179<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, usize, usize),
) -> Spanned<&'s str>
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action69(
source,
out,
__temp0,
__0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action180<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, usize, usize),
) -> Spanned<&'s str>
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action73(
source,
out,
__temp0,
__0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action181<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Expression<'s>, usize),
__2: (usize, usize, usize),
) -> Expression<'s>
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action59(
source,
out,
__temp0,
__0,
__1,
__2,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action182<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Expression<'s>, usize),
__2: (usize, usize, usize),
) -> Expression<'s>
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action60(
source,
out,
__temp0,
__0,
__1,
__2,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action183<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Expression<'s>, usize),
__2: (usize, usize, usize),
) -> Expression<'s>
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action61(
source,
out,
__temp0,
__0,
__1,
__2,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action184<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Vec<Expression<'s>>, usize),
__2: (usize, Token, usize),
__3: (usize, usize, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action26(
source,
out,
__temp0,
__0,
__1,
__2,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action185<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, usize, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action95(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action31(
source,
out,
__temp0,
__0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action186<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
)
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action162(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action187<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
)
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action163(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action188<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
__2: (usize, Expression<'s>, usize),
__3: (usize, Token, usize),
)
{
let __start0 = __3.2.clone();
let __end0 = __3.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action164(
source,
out,
__0,
__1,
__2,
__3,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action189<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Expression<'s>, usize),
__2: (usize, Token, usize),
)
{
let __start0 = __2.2.clone();
let __end0 = __2.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action165(
source,
out,
__0,
__1,
__2,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action190<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Spanned<&'s str>, usize),
__1: (usize, Token, usize),
__2: (usize, Expression<'s>, usize),
__3: (usize, Token, usize),
)
{
let __start0 = __3.2.clone();
let __end0 = __3.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action48(
source,
out,
__0,
__1,
__2,
__3,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action191<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
)
{
let __start0 = __1.2.clone();
let __end0 = __1.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action166(
source,
out,
__0,
__1,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action192<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
)
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action168(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action193<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
)
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action169(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action194<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Expression<'s>, usize),
__2: (usize, Token, usize),
) -> Expression<'s>
{
let __start0 = __2.2.clone();
let __end0 = __2.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action170(
source,
out,
__0,
__1,
__2,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action195<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, SignFlags, usize),
)
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action171(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action196<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__lookbehind: &usize,
__lookahead: &usize,
)
{
let __start0 = __lookbehind.clone();
let __end0 = __lookahead.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action14(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action197<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
)
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action172(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action198<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
__2: (usize, Expression<'s>, usize),
)
{
let __start0 = __2.2.clone();
let __end0 = __2.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action173(
source,
out,
__0,
__1,
__2,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action199<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
) -> Spanned<&'s str>
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action174(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action200<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
) -> Spanned<&'s str>
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action175(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action201<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
) -> Spanned<&'s str>
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action176(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action202<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
) -> Spanned<&'s str>
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action177(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action203<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
) -> Spanned<&'s str>
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action178(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action204<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
) -> Spanned<&'s str>
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action179(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action205<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
) -> Spanned<&'s str>
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action180(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action206<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Expression<'s>, usize),
) -> Expression<'s>
{
let __start0 = __1.2.clone();
let __end0 = __1.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action181(
source,
out,
__0,
__1,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action207<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Expression<'s>, usize),
) -> Expression<'s>
{
let __start0 = __1.2.clone();
let __end0 = __1.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action182(
source,
out,
__0,
__1,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action208<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Expression<'s>, usize),
) -> Expression<'s>
{
let __start0 = __1.2.clone();
let __end0 = __1.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action183(
source,
out,
__0,
__1,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action209<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Spanned<&'s str>, usize),
__1: (usize, Token, usize),
__2: (usize, Vec<Expression<'s>>, usize),
__3: (usize, Token, usize),
) -> Expression<'s>
{
let __start0 = __3.2.clone();
let __end0 = __3.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action62(
source,
out,
__0,
__1,
__2,
__3,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action210<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Spanned<&'s str>, usize),
__1: (usize, alloc::vec::Vec<Expression<'s>>, usize),
) -> Expression<'s>
{
let __start0 = __1.2.clone();
let __end0 = __1.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action63(
source,
out,
__0,
__1,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action211<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Vec<Expression<'s>>, usize),
__2: (usize, Token, usize),
)
{
let __start0 = __2.2.clone();
let __end0 = __2.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action184(
source,
out,
__0,
__1,
__2,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action212<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
)
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action94(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action185(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action213<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Spanned<&'s str>, usize),
__1: (usize, Token, usize),
__2: (usize, Vec<Expression<'s>>, usize),
__3: (usize, Token, usize),
)
{
let __start0 = __2.2.clone();
let __end0 = __3.0.clone();
let __temp0 = __action110(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action133(
source,
out,
__0,
__1,
__2,
__temp0,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action214<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Spanned<&'s str>, usize),
__1: (usize, Token, usize),
__2: (usize, Vec<Expression<'s>>, usize),
__3: (usize, alloc::vec::Vec<()>, usize),
__4: (usize, Token, usize),
)
{
let __start0 = __3.0.clone();
let __end0 = __3.2.clone();
let __temp0 = __action111(
source,
out,
__3,
);
let __temp0 = (__start0, __temp0, __end0);
__action133(
source,
out,
__0,
__1,
__2,
__temp0,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action215<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Spanned<&'s str>, usize),
__1: (usize, Token, usize),
__2: (usize, Vec<Expression<'s>>, usize),
)
{
let __start0 = __2.2.clone();
let __end0 = __2.2.clone();
let __temp0 = __action110(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action134(
source,
out,
__0,
__1,
__2,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action216<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Spanned<&'s str>, usize),
__1: (usize, Token, usize),
__2: (usize, Vec<Expression<'s>>, usize),
__3: (usize, alloc::vec::Vec<()>, usize),
)
{
let __start0 = __3.0.clone();
let __end0 = __3.2.clone();
let __temp0 = __action111(
source,
out,
__3,
);
let __temp0 = (__start0, __temp0, __end0);
__action134(
source,
out,
__0,
__1,
__2,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action217<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Spanned<&'s str>, usize),
__1: (usize, Vec<Expression<'s>>, usize),
__2: (usize, Token, usize),
)
{
let __start0 = __1.2.clone();
let __end0 = __2.0.clone();
let __temp0 = __action110(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action135(
source,
out,
__0,
__1,
__temp0,
__2,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action218<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Spanned<&'s str>, usize),
__1: (usize, Vec<Expression<'s>>, usize),
__2: (usize, alloc::vec::Vec<()>, usize),
__3: (usize, Token, usize),
)
{
let __start0 = __2.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action111(
source,
out,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action135(
source,
out,
__0,
__1,
__temp0,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action219<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Spanned<&'s str>, usize),
__1: (usize, Vec<Expression<'s>>, usize),
)
{
let __start0 = __1.2.clone();
let __end0 = __1.2.clone();
let __temp0 = __action110(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action136(
source,
out,
__0,
__1,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action220<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Spanned<&'s str>, usize),
__1: (usize, Vec<Expression<'s>>, usize),
__2: (usize, alloc::vec::Vec<()>, usize),
)
{
let __start0 = __2.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action111(
source,
out,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action136(
source,
out,
__0,
__1,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action221<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Option<()>, usize),
__1: (usize, Token, usize),
__2: (usize, Option<()>, usize),
__3: (usize, (), usize),
__4: (usize, Option<()>, usize),
__5: (usize, (), usize),
)
{
let __start0 = __4.2.clone();
let __end0 = __5.0.clone();
let __temp0 = __action110(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action137(
source,
out,
__0,
__1,
__2,
__3,
__4,
__temp0,
__5,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action222<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Option<()>, usize),
__1: (usize, Token, usize),
__2: (usize, Option<()>, usize),
__3: (usize, (), usize),
__4: (usize, Option<()>, usize),
__5: (usize, alloc::vec::Vec<()>, usize),
__6: (usize, (), usize),
)
{
let __start0 = __5.0.clone();
let __end0 = __5.2.clone();
let __temp0 = __action111(
source,
out,
__5,
);
let __temp0 = (__start0, __temp0, __end0);
__action137(
source,
out,
__0,
__1,
__2,
__3,
__4,
__temp0,
__6,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action223<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Option<()>, usize),
__1: (usize, Option<()>, usize),
__2: (usize, (), usize),
__3: (usize, Option<()>, usize),
__4: (usize, (), usize),
)
{
let __start0 = __3.2.clone();
let __end0 = __4.0.clone();
let __temp0 = __action110(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action138(
source,
out,
__0,
__1,
__2,
__3,
__temp0,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action224<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Option<()>, usize),
__1: (usize, Option<()>, usize),
__2: (usize, (), usize),
__3: (usize, Option<()>, usize),
__4: (usize, alloc::vec::Vec<()>, usize),
__5: (usize, (), usize),
)
{
let __start0 = __4.0.clone();
let __end0 = __4.2.clone();
let __temp0 = __action111(
source,
out,
__4,
);
let __temp0 = (__start0, __temp0, __end0);
__action138(
source,
out,
__0,
__1,
__2,
__3,
__temp0,
__5,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action225<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Expression<'s>, usize),
) -> Vec<Expression<'s>>
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action77(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action156(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action226<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__lookbehind: &usize,
__lookahead: &usize,
) -> Vec<Expression<'s>>
{
let __start0 = __lookbehind.clone();
let __end0 = __lookahead.clone();
let __temp0 = __action78(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action156(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action227<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, alloc::vec::Vec<Expression<'s>>, usize),
__1: (usize, Expression<'s>, usize),
) -> Vec<Expression<'s>>
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action77(
source,
out,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action157(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action228<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, alloc::vec::Vec<Expression<'s>>, usize),
) -> Vec<Expression<'s>>
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action78(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action157(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action229<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
__2: (usize, Option<()>, usize),
__3: (usize, (), usize),
__4: (usize, Option<()>, usize),
__5: (usize, (), usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action106(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action221(
source,
out,
__temp0,
__1,
__2,
__3,
__4,
__5,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action230<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Option<()>, usize),
__2: (usize, (), usize),
__3: (usize, Option<()>, usize),
__4: (usize, (), usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action107(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action221(
source,
out,
__temp0,
__0,
__1,
__2,
__3,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action231<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
__2: (usize, Option<()>, usize),
__3: (usize, (), usize),
__4: (usize, Option<()>, usize),
__5: (usize, alloc::vec::Vec<()>, usize),
__6: (usize, (), usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action106(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action222(
source,
out,
__temp0,
__1,
__2,
__3,
__4,
__5,
__6,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action232<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Option<()>, usize),
__2: (usize, (), usize),
__3: (usize, Option<()>, usize),
__4: (usize, alloc::vec::Vec<()>, usize),
__5: (usize, (), usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action107(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action222(
source,
out,
__temp0,
__0,
__1,
__2,
__3,
__4,
__5,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action233<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Option<()>, usize),
__2: (usize, (), usize),
__3: (usize, Option<()>, usize),
__4: (usize, (), usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action106(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action223(
source,
out,
__temp0,
__1,
__2,
__3,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action234<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Option<()>, usize),
__1: (usize, (), usize),
__2: (usize, Option<()>, usize),
__3: (usize, (), usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action107(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action223(
source,
out,
__temp0,
__0,
__1,
__2,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action235<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Option<()>, usize),
__2: (usize, (), usize),
__3: (usize, Option<()>, usize),
__4: (usize, alloc::vec::Vec<()>, usize),
__5: (usize, (), usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action106(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action224(
source,
out,
__temp0,
__1,
__2,
__3,
__4,
__5,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action236<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Option<()>, usize),
__1: (usize, (), usize),
__2: (usize, Option<()>, usize),
__3: (usize, alloc::vec::Vec<()>, usize),
__4: (usize, (), usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action107(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action224(
source,
out,
__temp0,
__0,
__1,
__2,
__3,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action237<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
__2: (usize, (), usize),
__3: (usize, (), usize),
__4: (usize, Option<()>, usize),
__5: (usize, (), usize),
)
{
let __start0 = __2.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action102(
source,
out,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action229(
source,
out,
__0,
__1,
__temp0,
__3,
__4,
__5,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action238<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
__2: (usize, (), usize),
__3: (usize, Option<()>, usize),
__4: (usize, (), usize),
)
{
let __start0 = __1.2.clone();
let __end0 = __2.0.clone();
let __temp0 = __action103(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action229(
source,
out,
__0,
__1,
__temp0,
__2,
__3,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action239<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, (), usize),
__2: (usize, (), usize),
__3: (usize, Option<()>, usize),
__4: (usize, (), usize),
)
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action102(
source,
out,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action230(
source,
out,
__0,
__temp0,
__2,
__3,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action240<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, (), usize),
__2: (usize, Option<()>, usize),
__3: (usize, (), usize),
)
{
let __start0 = __0.2.clone();
let __end0 = __1.0.clone();
let __temp0 = __action103(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action230(
source,
out,
__0,
__temp0,
__1,
__2,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action241<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
__2: (usize, (), usize),
__3: (usize, (), usize),
__4: (usize, Option<()>, usize),
__5: (usize, alloc::vec::Vec<()>, usize),
__6: (usize, (), usize),
)
{
let __start0 = __2.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action102(
source,
out,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action231(
source,
out,
__0,
__1,
__temp0,
__3,
__4,
__5,
__6,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action242<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
__2: (usize, (), usize),
__3: (usize, Option<()>, usize),
__4: (usize, alloc::vec::Vec<()>, usize),
__5: (usize, (), usize),
)
{
let __start0 = __1.2.clone();
let __end0 = __2.0.clone();
let __temp0 = __action103(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action231(
source,
out,
__0,
__1,
__temp0,
__2,
__3,
__4,
__5,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action243<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, (), usize),
__2: (usize, (), usize),
__3: (usize, Option<()>, usize),
__4: (usize, alloc::vec::Vec<()>, usize),
__5: (usize, (), usize),
)
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action102(
source,
out,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action232(
source,
out,
__0,
__temp0,
__2,
__3,
__4,
__5,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action244<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, (), usize),
__2: (usize, Option<()>, usize),
__3: (usize, alloc::vec::Vec<()>, usize),
__4: (usize, (), usize),
)
{
let __start0 = __0.2.clone();
let __end0 = __1.0.clone();
let __temp0 = __action103(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action232(
source,
out,
__0,
__temp0,
__1,
__2,
__3,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action245<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, (), usize),
__3: (usize, Option<()>, usize),
__4: (usize, (), usize),
)
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action102(
source,
out,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action233(
source,
out,
__0,
__temp0,
__2,
__3,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action246<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, Option<()>, usize),
__3: (usize, (), usize),
)
{
let __start0 = __0.2.clone();
let __end0 = __1.0.clone();
let __temp0 = __action103(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action233(
source,
out,
__0,
__temp0,
__1,
__2,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action247<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, Option<()>, usize),
__3: (usize, (), usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action102(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action234(
source,
out,
__temp0,
__1,
__2,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action248<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Option<()>, usize),
__2: (usize, (), usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action103(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action234(
source,
out,
__temp0,
__0,
__1,
__2,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action249<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, (), usize),
__3: (usize, Option<()>, usize),
__4: (usize, alloc::vec::Vec<()>, usize),
__5: (usize, (), usize),
)
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action102(
source,
out,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action235(
source,
out,
__0,
__temp0,
__2,
__3,
__4,
__5,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action250<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, Option<()>, usize),
__3: (usize, alloc::vec::Vec<()>, usize),
__4: (usize, (), usize),
)
{
let __start0 = __0.2.clone();
let __end0 = __1.0.clone();
let __temp0 = __action103(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action235(
source,
out,
__0,
__temp0,
__1,
__2,
__3,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action251<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, Option<()>, usize),
__3: (usize, alloc::vec::Vec<()>, usize),
__4: (usize, (), usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action102(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action236(
source,
out,
__temp0,
__1,
__2,
__3,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action252<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Option<()>, usize),
__2: (usize, alloc::vec::Vec<()>, usize),
__3: (usize, (), usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action103(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action236(
source,
out,
__temp0,
__0,
__1,
__2,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action253<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, Token, usize),
)
{
let __start0 = __2.2.clone();
let __end0 = __2.2.clone();
let __temp0 = __action89(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action17(
source,
out,
__0,
__1,
__2,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action254<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, Token, usize),
__3: (usize, alloc::vec::Vec<()>, usize),
)
{
let __start0 = __3.0.clone();
let __end0 = __3.2.clone();
let __temp0 = __action90(
source,
out,
__3,
);
let __temp0 = (__start0, __temp0, __end0);
__action17(
source,
out,
__0,
__1,
__2,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action255<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
)
{
let __start0 = __1.2.clone();
let __end0 = __1.2.clone();
let __temp0 = __action89(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action29(
source,
out,
__0,
__1,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action256<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, alloc::vec::Vec<()>, usize),
)
{
let __start0 = __2.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action90(
source,
out,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action29(
source,
out,
__0,
__1,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action257<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action15(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action11(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action258<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action16(
source,
out,
__0,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action11(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action259<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, Token, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action253(
source,
out,
__0,
__1,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action11(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action260<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, Token, usize),
__3: (usize, alloc::vec::Vec<()>, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __3.2.clone();
let __temp0 = __action254(
source,
out,
__0,
__1,
__2,
__3,
);
let __temp0 = (__start0, __temp0, __end0);
__action11(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action261<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
__2: (usize, (), usize),
)
{
let __start0 = __2.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action15(
source,
out,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action12(
source,
out,
__0,
__1,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action262<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
__2: (usize, (), usize),
__3: (usize, (), usize),
)
{
let __start0 = __2.0.clone();
let __end0 = __3.2.clone();
let __temp0 = __action16(
source,
out,
__2,
__3,
);
let __temp0 = (__start0, __temp0, __end0);
__action12(
source,
out,
__0,
__1,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action263<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
__2: (usize, (), usize),
__3: (usize, (), usize),
__4: (usize, Token, usize),
)
{
let __start0 = __2.0.clone();
let __end0 = __4.2.clone();
let __temp0 = __action253(
source,
out,
__2,
__3,
__4,
);
let __temp0 = (__start0, __temp0, __end0);
__action12(
source,
out,
__0,
__1,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action264<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
__2: (usize, (), usize),
__3: (usize, (), usize),
__4: (usize, Token, usize),
__5: (usize, alloc::vec::Vec<()>, usize),
)
{
let __start0 = __2.0.clone();
let __end0 = __5.2.clone();
let __temp0 = __action254(
source,
out,
__2,
__3,
__4,
__5,
);
let __temp0 = (__start0, __temp0, __end0);
__action12(
source,
out,
__0,
__1,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action265<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
__2: (usize, (), usize),
__3: (usize, (), usize),
__4: (usize, (), usize),
__5: (usize, (), usize),
)
{
let __start0 = __4.0.clone();
let __end0 = __4.2.clone();
let __temp0 = __action100(
source,
out,
__4,
);
let __temp0 = (__start0, __temp0, __end0);
__action237(
source,
out,
__0,
__1,
__2,
__3,
__temp0,
__5,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action266<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
__2: (usize, (), usize),
__3: (usize, (), usize),
__4: (usize, (), usize),
)
{
let __start0 = __3.2.clone();
let __end0 = __4.0.clone();
let __temp0 = __action101(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action237(
source,
out,
__0,
__1,
__2,
__3,
__temp0,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action267<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
__2: (usize, (), usize),
__3: (usize, (), usize),
__4: (usize, (), usize),
)
{
let __start0 = __3.0.clone();
let __end0 = __3.2.clone();
let __temp0 = __action100(
source,
out,
__3,
);
let __temp0 = (__start0, __temp0, __end0);
__action238(
source,
out,
__0,
__1,
__2,
__temp0,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action268<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
__2: (usize, (), usize),
__3: (usize, (), usize),
)
{
let __start0 = __2.2.clone();
let __end0 = __3.0.clone();
let __temp0 = __action101(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action238(
source,
out,
__0,
__1,
__2,
__temp0,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action269<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, (), usize),
__2: (usize, (), usize),
__3: (usize, (), usize),
__4: (usize, (), usize),
)
{
let __start0 = __3.0.clone();
let __end0 = __3.2.clone();
let __temp0 = __action100(
source,
out,
__3,
);
let __temp0 = (__start0, __temp0, __end0);
__action239(
source,
out,
__0,
__1,
__2,
__temp0,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action270<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, (), usize),
__2: (usize, (), usize),
__3: (usize, (), usize),
)
{
let __start0 = __2.2.clone();
let __end0 = __3.0.clone();
let __temp0 = __action101(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action239(
source,
out,
__0,
__1,
__2,
__temp0,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action271<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, (), usize),
__2: (usize, (), usize),
__3: (usize, (), usize),
)
{
let __start0 = __2.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action100(
source,
out,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action240(
source,
out,
__0,
__1,
__temp0,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action272<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, (), usize),
__2: (usize, (), usize),
)
{
let __start0 = __1.2.clone();
let __end0 = __2.0.clone();
let __temp0 = __action101(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action240(
source,
out,
__0,
__1,
__temp0,
__2,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action273<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
__2: (usize, (), usize),
__3: (usize, (), usize),
__4: (usize, (), usize),
__5: (usize, alloc::vec::Vec<()>, usize),
__6: (usize, (), usize),
)
{
let __start0 = __4.0.clone();
let __end0 = __4.2.clone();
let __temp0 = __action100(
source,
out,
__4,
);
let __temp0 = (__start0, __temp0, __end0);
__action241(
source,
out,
__0,
__1,
__2,
__3,
__temp0,
__5,
__6,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action274<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
__2: (usize, (), usize),
__3: (usize, (), usize),
__4: (usize, alloc::vec::Vec<()>, usize),
__5: (usize, (), usize),
)
{
let __start0 = __3.2.clone();
let __end0 = __4.0.clone();
let __temp0 = __action101(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action241(
source,
out,
__0,
__1,
__2,
__3,
__temp0,
__4,
__5,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action275<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
__2: (usize, (), usize),
__3: (usize, (), usize),
__4: (usize, alloc::vec::Vec<()>, usize),
__5: (usize, (), usize),
)
{
let __start0 = __3.0.clone();
let __end0 = __3.2.clone();
let __temp0 = __action100(
source,
out,
__3,
);
let __temp0 = (__start0, __temp0, __end0);
__action242(
source,
out,
__0,
__1,
__2,
__temp0,
__4,
__5,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action276<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
__2: (usize, (), usize),
__3: (usize, alloc::vec::Vec<()>, usize),
__4: (usize, (), usize),
)
{
let __start0 = __2.2.clone();
let __end0 = __3.0.clone();
let __temp0 = __action101(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action242(
source,
out,
__0,
__1,
__2,
__temp0,
__3,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action277<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, (), usize),
__2: (usize, (), usize),
__3: (usize, (), usize),
__4: (usize, alloc::vec::Vec<()>, usize),
__5: (usize, (), usize),
)
{
let __start0 = __3.0.clone();
let __end0 = __3.2.clone();
let __temp0 = __action100(
source,
out,
__3,
);
let __temp0 = (__start0, __temp0, __end0);
__action243(
source,
out,
__0,
__1,
__2,
__temp0,
__4,
__5,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action278<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, (), usize),
__2: (usize, (), usize),
__3: (usize, alloc::vec::Vec<()>, usize),
__4: (usize, (), usize),
)
{
let __start0 = __2.2.clone();
let __end0 = __3.0.clone();
let __temp0 = __action101(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action243(
source,
out,
__0,
__1,
__2,
__temp0,
__3,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action279<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, (), usize),
__2: (usize, (), usize),
__3: (usize, alloc::vec::Vec<()>, usize),
__4: (usize, (), usize),
)
{
let __start0 = __2.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action100(
source,
out,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action244(
source,
out,
__0,
__1,
__temp0,
__3,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action280<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, (), usize),
__2: (usize, alloc::vec::Vec<()>, usize),
__3: (usize, (), usize),
)
{
let __start0 = __1.2.clone();
let __end0 = __2.0.clone();
let __temp0 = __action101(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action244(
source,
out,
__0,
__1,
__temp0,
__2,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action281<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, (), usize),
__3: (usize, (), usize),
__4: (usize, (), usize),
)
{
let __start0 = __3.0.clone();
let __end0 = __3.2.clone();
let __temp0 = __action100(
source,
out,
__3,
);
let __temp0 = (__start0, __temp0, __end0);
__action245(
source,
out,
__0,
__1,
__2,
__temp0,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action282<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, (), usize),
__3: (usize, (), usize),
)
{
let __start0 = __2.2.clone();
let __end0 = __3.0.clone();
let __temp0 = __action101(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action245(
source,
out,
__0,
__1,
__2,
__temp0,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action283<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, (), usize),
__3: (usize, (), usize),
)
{
let __start0 = __2.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action100(
source,
out,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action246(
source,
out,
__0,
__1,
__temp0,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action284<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, (), usize),
)
{
let __start0 = __1.2.clone();
let __end0 = __2.0.clone();
let __temp0 = __action101(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action246(
source,
out,
__0,
__1,
__temp0,
__2,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action285<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, (), usize),
__3: (usize, (), usize),
)
{
let __start0 = __2.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action100(
source,
out,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action247(
source,
out,
__0,
__1,
__temp0,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action286<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, (), usize),
)
{
let __start0 = __1.2.clone();
let __end0 = __2.0.clone();
let __temp0 = __action101(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action247(
source,
out,
__0,
__1,
__temp0,
__2,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action287<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, (), usize),
)
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action100(
source,
out,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action248(
source,
out,
__0,
__temp0,
__2,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action288<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
)
{
let __start0 = __0.2.clone();
let __end0 = __1.0.clone();
let __temp0 = __action101(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action248(
source,
out,
__0,
__temp0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action289<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, (), usize),
__3: (usize, (), usize),
__4: (usize, alloc::vec::Vec<()>, usize),
__5: (usize, (), usize),
)
{
let __start0 = __3.0.clone();
let __end0 = __3.2.clone();
let __temp0 = __action100(
source,
out,
__3,
);
let __temp0 = (__start0, __temp0, __end0);
__action249(
source,
out,
__0,
__1,
__2,
__temp0,
__4,
__5,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action290<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, (), usize),
__3: (usize, alloc::vec::Vec<()>, usize),
__4: (usize, (), usize),
)
{
let __start0 = __2.2.clone();
let __end0 = __3.0.clone();
let __temp0 = __action101(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action249(
source,
out,
__0,
__1,
__2,
__temp0,
__3,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action291<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, (), usize),
__3: (usize, alloc::vec::Vec<()>, usize),
__4: (usize, (), usize),
)
{
let __start0 = __2.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action100(
source,
out,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action250(
source,
out,
__0,
__1,
__temp0,
__3,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action292<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, alloc::vec::Vec<()>, usize),
__3: (usize, (), usize),
)
{
let __start0 = __1.2.clone();
let __end0 = __2.0.clone();
let __temp0 = __action101(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action250(
source,
out,
__0,
__1,
__temp0,
__2,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action293<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, (), usize),
__3: (usize, alloc::vec::Vec<()>, usize),
__4: (usize, (), usize),
)
{
let __start0 = __2.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action100(
source,
out,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action251(
source,
out,
__0,
__1,
__temp0,
__3,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action294<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, alloc::vec::Vec<()>, usize),
__3: (usize, (), usize),
)
{
let __start0 = __1.2.clone();
let __end0 = __2.0.clone();
let __temp0 = __action101(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action251(
source,
out,
__0,
__1,
__temp0,
__2,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action295<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, (), usize),
__2: (usize, alloc::vec::Vec<()>, usize),
__3: (usize, (), usize),
)
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action100(
source,
out,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action252(
source,
out,
__0,
__temp0,
__2,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action296<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, alloc::vec::Vec<()>, usize),
__2: (usize, (), usize),
)
{
let __start0 = __0.2.clone();
let __end0 = __1.0.clone();
let __temp0 = __action101(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action252(
source,
out,
__0,
__temp0,
__1,
__2,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action297<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
) -> Expression<'s>
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action203(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action66(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action298<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
__2: (usize, Token, usize),
)
{
let __start0 = __2.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action297(
source,
out,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action198(
source,
out,
__0,
__1,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action299<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, (), usize),
__1: (usize, Token, usize),
__2: (usize, Token, usize),
__3: (usize, Expression<'s>, usize),
__4: (usize, Token, usize),
)
{
let __start0 = __2.0.clone();
let __end0 = __4.2.clone();
let __temp0 = __action194(
source,
out,
__2,
__3,
__4,
);
let __temp0 = (__start0, __temp0, __end0);
__action198(
source,
out,
__0,
__1,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action300<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
) -> Expression<'s>
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action297(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action58(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action301<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Expression<'s>, usize),
__2: (usize, Token, usize),
) -> Expression<'s>
{
let __start0 = __0.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action194(
source,
out,
__0,
__1,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action58(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action302<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
__2: (usize, Token, usize),
__3: (usize, Spanned<&'s str>, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action139(
source,
out,
__0,
__1,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action167(
source,
out,
__temp0,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action303<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
__2: (usize, Spanned<&'s str>, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action140(
source,
out,
__0,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action167(
source,
out,
__temp0,
__2,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action304<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
__2: (usize, Spanned<&'s str>, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action141(
source,
out,
__0,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action167(
source,
out,
__temp0,
__2,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action305<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Spanned<&'s str>, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action142(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action167(
source,
out,
__temp0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action306<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
__2: (usize, Spanned<&'s str>, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action143(
source,
out,
__0,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action167(
source,
out,
__temp0,
__2,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action307<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Spanned<&'s str>, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action144(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action167(
source,
out,
__temp0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action308<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Spanned<&'s str>, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action145(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action167(
source,
out,
__temp0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action309<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Spanned<&'s str>, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.0.clone();
let __temp0 = __action146(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action167(
source,
out,
__temp0,
__0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action310<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
__2: (usize, Token, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action139(
source,
out,
__0,
__1,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action195(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action311<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action140(
source,
out,
__0,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action195(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action312<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action141(
source,
out,
__0,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action195(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action313<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action142(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action195(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action314<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action143(
source,
out,
__0,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action195(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action315<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action144(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action195(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action316<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action145(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action195(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action317<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__lookbehind: &usize,
__lookahead: &usize,
)
{
let __start0 = __lookbehind.clone();
let __end0 = __lookahead.clone();
let __temp0 = __action146(
source,
out,
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action195(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action318<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
__2: (usize, Expression<'s>, usize),
__3: (usize, Token, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action199(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action190(
source,
out,
__temp0,
__1,
__2,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action319<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action200(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action5(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action320<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
__2: (usize, Vec<Expression<'s>>, usize),
__3: (usize, Token, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action201(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action150(
source,
out,
__temp0,
__1,
__2,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action321<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action201(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action151(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action322<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
__2: (usize, Vec<Expression<'s>>, usize),
__3: (usize, Token, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action201(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action213(
source,
out,
__temp0,
__1,
__2,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action323<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
__2: (usize, Vec<Expression<'s>>, usize),
__3: (usize, alloc::vec::Vec<()>, usize),
__4: (usize, Token, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action201(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action214(
source,
out,
__temp0,
__1,
__2,
__3,
__4,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action324<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
__2: (usize, Vec<Expression<'s>>, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action201(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action215(
source,
out,
__temp0,
__1,
__2,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action325<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
__2: (usize, Vec<Expression<'s>>, usize),
__3: (usize, alloc::vec::Vec<()>, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action201(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action216(
source,
out,
__temp0,
__1,
__2,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action326<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Vec<Expression<'s>>, usize),
__2: (usize, Token, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action201(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action217(
source,
out,
__temp0,
__1,
__2,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action327<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Vec<Expression<'s>>, usize),
__2: (usize, alloc::vec::Vec<()>, usize),
__3: (usize, Token, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action201(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action218(
source,
out,
__temp0,
__1,
__2,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action328<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Vec<Expression<'s>>, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action201(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action219(
source,
out,
__temp0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action329<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Vec<Expression<'s>>, usize),
__2: (usize, alloc::vec::Vec<()>, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action201(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action220(
source,
out,
__temp0,
__1,
__2,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action330<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
__2: (usize, Token, usize),
)
{
let __start0 = __2.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action202(
source,
out,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action123(
source,
out,
__0,
__1,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action331<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
)
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action202(
source,
out,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action124(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action332<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action202(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action7(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action333<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
__2: (usize, Token, usize),
__3: (usize, Token, usize),
)
{
let __start0 = __3.0.clone();
let __end0 = __3.2.clone();
let __temp0 = __action202(
source,
out,
__3,
);
let __temp0 = (__start0, __temp0, __end0);
__action302(
source,
out,
__0,
__1,
__2,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action334<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
__2: (usize, Token, usize),
)
{
let __start0 = __2.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action202(
source,
out,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action303(
source,
out,
__0,
__1,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action335<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
__2: (usize, Token, usize),
)
{
let __start0 = __2.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action202(
source,
out,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action304(
source,
out,
__0,
__1,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action336<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
)
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action202(
source,
out,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action305(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action337<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
__2: (usize, Token, usize),
)
{
let __start0 = __2.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action202(
source,
out,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action306(
source,
out,
__0,
__1,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action338<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
)
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action202(
source,
out,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action307(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action339<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
)
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action202(
source,
out,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action308(
source,
out,
__0,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action340<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
)
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action202(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action309(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action341<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, Token, usize),
__2: (usize, Vec<Expression<'s>>, usize),
__3: (usize, Token, usize),
) -> Expression<'s>
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action202(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action209(
source,
out,
__temp0,
__1,
__2,
__3,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action342<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
__1: (usize, alloc::vec::Vec<Expression<'s>>, usize),
) -> Expression<'s>
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action202(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action210(
source,
out,
__temp0,
__1,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action343<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
) -> Expression<'s>
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action202(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action64(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action344<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
) -> Expression<'s>
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action204(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action65(
source,
out,
__temp0,
)
}

#[allow(unused_variables)]
#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action345<
    's,
    'o,
>(
source: &'s str,
out: &'o mut Statement<'s>,
__0: (usize, Token, usize),
) -> Operator
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action205(
source,
out,
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action57(
source,
out,
__temp0,
)
}

#[allow(clippy::type_complexity, dead_code)]
pub trait __ToTriple<'s, 'o, >
{
fn to_triple(self) -> Result<(usize,Token,usize), __lalrpop_util::ParseError<usize, Token, SyntaxError>>;
}

impl<'s, 'o, > __ToTriple<'s, 'o, > for (usize, Token, usize)
{
fn to_triple(self) -> Result<(usize,Token,usize), __lalrpop_util::ParseError<usize, Token, SyntaxError>> {
Ok(self)
}
}
impl<'s, 'o, > __ToTriple<'s, 'o, > for Result<(usize, Token, usize), SyntaxError>
{
fn to_triple(self) -> Result<(usize,Token,usize), __lalrpop_util::ParseError<usize, Token, SyntaxError>> {
self.map_err(|error| __lalrpop_util::ParseError::User { error })
}
}
