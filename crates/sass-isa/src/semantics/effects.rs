//! What an instruction does beyond its registers: `effects.txt`.

use super::rule::{Parsed, no_clause, one_of};

/// A kind of entry on the branch stack, below sm_70.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Token {
    Sync,
    Break,
    Continue,
    LongJump,
    Return,
    Exit,
}

/// Where a thread goes after an instruction.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Flow {
    /// To the next instruction.
    Next,
    /// To the place that its last number names.
    Branch,
    /// To an address from a register or a table.
    IndirectBranch,
    /// To a function, and back.
    Call,
    /// Back to a caller.
    Return,
    /// Nowhere: the thread ends.
    Exit,
    /// To the next instruction, after it has put a place on the branch stack.
    Push(Token),
    /// To the place of the nearest such entry of the branch stack.
    Pop(Token),
}

/// How freely an instruction may change places with another that shares no register with it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Order {
    /// It only turns operands into results.
    Pure,
    /// It keeps its order with stores to the spaces that it uses, and as a store with loads too.
    Weak,
    /// Other threads may rely on its order: it keeps that with every instruction that is not pure.
    Strong,
    /// Nothing moves across it.
    Fixed,
    /// What it does is not known. It may use any register and any memory, and go anywhere.
    Opaque,
}

/// A set of memory spaces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Spaces(pub u8);

#[allow(missing_docs)]
impl Spaces {
    pub const NONE: Self = Self(0);
    /// With textures and surfaces, which lie there.
    pub const GLOBAL: Self = Self(1);
    pub const SHARED: Self = Self(2);
    pub const LOCAL: Self = Self(4);
    pub const CONSTANT: Self = Self(8);
    /// Tensor memory, from sm_100 on.
    pub const TENSOR: Self = Self(16);
    /// The inputs and outputs of a graphics stage.
    pub const STAGE: Self = Self(32);
    /// What a tensor core keeps from one step of an instruction to the next.
    pub const STEPS: Self = Self(64);
    pub const ALL: Self = Self(127);

    /// Each space with its name in `effects.txt`.
    pub const NAMES: [(&str, Self); 7] = [
        ("global", Self::GLOBAL),
        ("shared", Self::SHARED),
        ("local", Self::LOCAL),
        ("constant", Self::CONSTANT),
        ("tensor", Self::TENSOR),
        ("stage", Self::STAGE),
        ("steps", Self::STEPS),
    ];

    /// Whether both sets have some space.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    fn parse(words: &[&str]) -> Parsed<Self> {
        let one = |word: &str| match word {
            "generic" => Ok(Self::GLOBAL.0 | Self::SHARED.0 | Self::LOCAL.0),
            _ => one_of(&Self::NAMES, word).map(|space| space.0),
        };
        words.iter().try_fold(0, |all, word| Ok(all | one(word)?)).map(Self)
    }
}

/// What an instruction has to do with the other threads of its warp.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Convergence {
    /// Nothing.
    Independent,
    /// Its result depends on which threads run it together.
    Collective,
    /// It runs once for the warp, on the uniform datapath.
    Uniform,
    /// Threads may wait here while others of the warp run.
    Yields,
    /// It notes the threads that run it in a `B` register.
    Opens,
    /// It waits for the threads of a `B` register.
    Closes,
    /// It takes threads out of a `B` register.
    Leaves,
}

/// An instruction's part in work that goes on after it has issued, and that no register tracks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Asynchrony {
    /// It has none.
    None,
    /// It starts a copy to shared memory, which is complete only after a commit and a wait.
    Copy,
    /// Its scoreboard stands for the copies before it.
    Commit,
    /// From here on, a barrier in memory follows the copies before it.
    HandOver,
    /// It waits until at most so many instructions hold a scoreboard.
    CountedWait,
    /// A warpgroup operation, which holds its registers until its group is waited for.
    GroupMember,
    /// The same, as the last of its group.
    GroupEnd,
    /// It waits until at most so many groups of warpgroup operations are in flight.
    GroupWait,
}

impl Asynchrony {
    /// Whether it is a warpgroup operation. Its own wait mask counts for nothing: ptxas never sets one, and relying on one made an H100 fault.
    #[inline]
    pub fn joins_group(self) -> bool {
        matches!(self, Self::GroupMember | Self::GroupEnd)
    }
}

/// What an instruction is for, where some analysis needs to know.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Purpose {
    /// None needs to.
    Other,
    /// It does nothing.
    Idle,
    /// Its result is its source.
    Move,
    /// Its result is an address in the code.
    ProgramCounter,
    /// Its last number is the count of general registers that the warp has from here on.
    RegisterLimit,
    /// It empties the cache, so that later loads see what an acquiring load before it has made visible.
    Invalidation,
}

/// What an instruction does beyond its registers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Effects {
    /// Where the thread goes next.
    pub flow: Flow,
    /// Whether a modifier or a predicate operand may make it go on to the next instruction instead.
    pub is_conditional: bool,
    /// Whether the place that it goes to is an address, and no distance.
    pub is_absolute: bool,
    /// How freely it may be moved.
    pub order: Order,
    /// Whether it may be volatile or acquire with no modifier to say so. Such instructions keep their order among themselves.
    pub may_be_volatile: bool,
    /// The memory that it reads.
    pub loads: Spaces,
    /// The memory that it writes.
    pub stores: Spaces,
    /// What it has to do with the other threads of its warp.
    pub convergence: Convergence,
    /// Its part in asynchronous work.
    pub asynchrony: Asynchrony,
    /// What it is for.
    pub purpose: Purpose,
}

/// One clause of `effects.txt`. Each sets the field of [`Effects`] with its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum EffectSetting {
    Flow(Flow),
    Conditional,
    Absolute,
    Order(Order),
    MayBeVolatile,
    Loads(Spaces),
    Stores(Spaces),
    Convergence(Convergence),
    Asynchrony(Asynchrony),
    Purpose(Purpose),
}

impl Effects {
    /// Those of plain arithmetic.
    pub const PURE: Self = Self {
        flow: Flow::Next,
        is_conditional: false,
        is_absolute: false,
        order: Order::Pure,
        may_be_volatile: false,
        loads: Spaces::NONE,
        stores: Spaces::NONE,
        convergence: Convergence::Independent,
        asynchrony: Asynchrony::None,
        purpose: Purpose::Other,
    };

    /// Those of a word that is no known instruction.
    pub const OPAQUE: Self =
        Self { order: Order::Opaque, loads: Spaces::ALL, stores: Spaces::ALL, ..Self::PURE };

    /// Whether it is a load on whose value the order of later accesses to memory may rest.
    #[inline]
    pub fn may_acquire(&self) -> bool {
        self.may_be_volatile
            || (self.order == Order::Strong
                && self.loads.meets(Spaces(Spaces::GLOBAL.0 | Spaces::SHARED.0))
                && self.convergence == Convergence::Independent
                && self.asynchrony == Asynchrony::None)
    }

    /// Applies one clause.
    #[inline]
    pub fn set(&mut self, setting: EffectSetting) {
        match setting {
            EffectSetting::Flow(flow) => self.flow = flow,
            EffectSetting::Conditional => self.is_conditional = true,
            EffectSetting::Absolute => self.is_absolute = true,
            EffectSetting::Order(order) => self.order = order,
            EffectSetting::MayBeVolatile => self.may_be_volatile = true,
            EffectSetting::Loads(spaces) => self.loads = spaces,
            EffectSetting::Stores(spaces) => self.stores = spaces,
            EffectSetting::Convergence(convergence) => self.convergence = convergence,
            EffectSetting::Asynchrony(asynchrony) => self.asynchrony = asynchrony,
            EffectSetting::Purpose(purpose) => self.purpose = purpose,
        }
    }
}

impl EffectSetting {
    pub(super) fn parse(words: &[&str]) -> Parsed<Self> {
        const TOKENS: [(&str, Token); 6] = [
            ("sync", Token::Sync),
            ("break", Token::Break),
            ("continue", Token::Continue),
            ("long_jump", Token::LongJump),
            ("return", Token::Return),
            ("exit", Token::Exit),
        ];
        Ok(match *words {
            ["pure"] => Self::Order(Order::Pure),
            ["weak"] => Self::Order(Order::Weak),
            ["strong"] => Self::Order(Order::Strong),
            ["fixed"] => Self::Order(Order::Fixed),
            ["opaque"] => Self::Order(Order::Opaque),
            ["maybe", "volatile"] => Self::MayBeVolatile,
            ["loads", ref spaces @ ..] => Self::Loads(Spaces::parse(spaces)?),
            ["stores", ref spaces @ ..] => Self::Stores(Spaces::parse(spaces)?),
            ["branches"] => Self::Flow(Flow::Branch),
            ["branches", "indirectly"] => Self::Flow(Flow::IndirectBranch),
            ["calls"] => Self::Flow(Flow::Call),
            ["returns"] => Self::Flow(Flow::Return),
            ["exits"] => Self::Flow(Flow::Exit),
            ["pushes", token] => Self::Flow(Flow::Push(one_of(&TOKENS, token)?)),
            ["pops", token] => Self::Flow(Flow::Pop(one_of(&TOKENS, token)?)),
            ["conditional"] => Self::Conditional,
            ["absolute"] => Self::Absolute,
            ["collective"] => Self::Convergence(Convergence::Collective),
            ["uniform"] => Self::Convergence(Convergence::Uniform),
            ["yields"] => Self::Convergence(Convergence::Yields),
            ["opens"] => Self::Convergence(Convergence::Opens),
            ["closes"] => Self::Convergence(Convergence::Closes),
            ["leaves"] => Self::Convergence(Convergence::Leaves),
            ["copies"] => Self::Asynchrony(Asynchrony::Copy),
            ["commits"] => Self::Asynchrony(Asynchrony::Commit),
            ["hands", "over"] => Self::Asynchrony(Asynchrony::HandOver),
            ["counts"] => Self::Asynchrony(Asynchrony::CountedWait),
            ["joins", "group"] => Self::Asynchrony(Asynchrony::GroupMember),
            ["ends", "group"] => Self::Asynchrony(Asynchrony::GroupEnd),
            ["awaits", "group"] => Self::Asynchrony(Asynchrony::GroupWait),
            ["idles"] => Self::Purpose(Purpose::Idle),
            ["moves"] => Self::Purpose(Purpose::Move),
            ["counter"] => Self::Purpose(Purpose::ProgramCounter),
            ["limits"] => Self::Purpose(Purpose::RegisterLimit),
            ["invalidates"] => Self::Purpose(Purpose::Invalidation),
            _ => return Err(no_clause(words)),
        })
    }
}
