//! One statement. The reader refills it for each, so that instructions cost no allocation.

use arrayvec::ArrayVec;

use crate::listing::Header;
use crate::operator::Operator;

/// A range of bytes in the source.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[allow(missing_docs)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

/// A value, and the text that it came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[allow(missing_docs)]
pub struct Spanned<T> {
    pub span: Span,
    pub value: T,
}

impl<T> Spanned<T> {
    pub(crate) fn new(start: usize, end: usize, value: T) -> Self {
        Self { span: Span { start, end }, value }
    }
}

/// An expression, with literals as they are written.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Node<'s> {
    Number(&'s str),
    Name(&'s str),
    /// With its quotes.
    String(&'s str),
    Negate(Box<Expression<'s>>),
    Invert(Box<Expression<'s>>),
    Not(Box<Expression<'s>>),
    Binary(Operator, Box<[Expression<'s>; 2]>),
    /// `index(f)`, `32@lo(a)`
    Call(&'s str, Vec<Expression<'s>>),
    /// `c[0x0][0x160]`
    Index(&'s str, Vec<Expression<'s>>),
    /// `{3,1}`
    Set(Vec<Expression<'s>>),
}

/// An expression and its place.
pub type Expression<'s> = Spanned<Node<'s>>;

/// Which of `!`, `~`, `-` and `|…|` an operand has.
pub type SignFlags = [bool; 4];

/// One element of an instruction's text after the mnemonic.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Element<'s> {
    /// Starts an operand.
    Operand(SignFlags),
    /// A register or another name.
    Word(&'s str),
    /// A name after a dot.
    Suffix(&'s str),
    /// A number with its sign.
    Number(&'s str),
    /// The expression with this index in [`Statement::arguments`].
    Expression(usize),
    /// `[`
    Open,
    /// `]`
    Close,
}

/// `@P0` or `@!P0`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Guard<'s> {
    pub predicate: Spanned<&'s str>,
    pub negated: bool,
}

/// `.bits(0x4=0x4)` after an instruction's operands.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Annotation<'s> {
    pub name: Spanned<&'s str>,
    pub arguments: Vec<Expression<'s>>,
}

/// What a statement is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Kind<'s> {
    /// `NAME:`
    #[default]
    Label,
    /// `.name arguments`
    Directive,
    /// An instruction.
    Instruction,
    /// An instruction with the shape of an earlier one. It has only its control code, its register numbers, and its label as an argument.
    Repeat,
    /// A line that cuobjdump or nvdisasm puts around the code.
    Header(Header<'s>),
}

/// A label, a directive or an instruction.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Statement<'s> {
    /// Which of them.
    pub kind: Kind<'s>,
    /// All its text.
    pub span: Span,
    /// The label, the directive with its dot, or the mnemonic.
    pub head: Spanned<&'s str>,
    /// A directive's arguments, or the expressions among an instruction's elements.
    pub arguments: Vec<Expression<'s>>,
    /// An instruction's control code.
    pub control: Option<Spanned<&'s str>>,
    /// An instruction's guard.
    pub guard: Option<Guard<'s>>,
    /// Its modifiers and operands.
    pub elements: Vec<Spanned<Element<'s>>>,
    /// An instruction's annotations.
    pub annotations: Vec<Annotation<'s>>,
    /// The number of an instruction's shape, if a later one may be a [`Kind::Repeat`] of it.
    /// That is its text after the control code, less its label and its `registers`.
    pub shape: Option<u32>,
    /// The numbers of its general registers, if it has a shape.
    pub registers: RegisterNumbers,
    /// The digits of a comment such as `/*01f0*/` before it.
    pub address: Option<&'s str>,
    /// The hex around it, if it has no control code.
    pub hex: Hex<'s>,
}

/// The comments such as `/* 0x001f… */` around an instruction of a listing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Hex<'s> {
    /// The last one that stood by itself since the instruction before. Below sm_70 that is a control word.
    pub before: Option<u64>,
    /// The digits of the one beside it.
    pub own: Option<&'s str>,
    /// The digits of the one after that. From sm_70 on that is the high half.
    pub after: Option<&'s str>,
}

impl<'s> Statement<'s> {
    pub(crate) fn clear(&mut self) {
        (self.control, self.guard, self.address, self.shape) = (None, None, None, None);
        self.registers.clear();
        self.arguments.clear();
        self.elements.clear();
        self.annotations.clear();
    }

    #[inline]
    pub(crate) fn push(&mut self, start: usize, end: usize, element: Element<'s>) {
        self.elements.push(Spanned::new(start, end, element));
    }

    /// An operand that starts at `start`, and whose signs a name follows.
    #[inline]
    pub(crate) fn push_named(&mut self, start: usize, signs: SignFlags, name: Spanned<&'s str>) {
        let start = if signs == [false; 4] { name.span.start } else { start };
        self.elements.extend([
            Spanned::new(start, name.span.start, Element::Operand(signs)),
            Spanned { span: name.span, value: Element::Word(name.value) },
        ]);
    }

    pub(crate) fn push_expression(&mut self, expression: Expression<'s>) {
        self.elements
            .push(Spanned { span: expression.span, value: Element::Expression(self.arguments.len()) });
        self.arguments.push(expression);
    }

    pub(crate) fn make_absolute(&mut self) {
        if let Some(Spanned { value: Element::Operand(signs), .. }) = self.elements.last_mut() {
            signs[3] = true;
        }
    }
}

/// The numbers of a line's general registers, in its order.
pub type RegisterNumbers = ArrayVec<u8, 8>;
