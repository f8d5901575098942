//! What a method's marks and numbers mean. Whoever draws or narrates a run reads this, and guesses nothing.

use serde::Serialize;

use super::{Ground, Role};

/// How to read a method's scenes and steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Notation {
    /// Every role that its cells take, besides [`Role::Untouched`], and what each stands for.
    pub roles: Vec<(Role, RoleMeaning)>,
    /// What the number on a cell is, if it writes any.
    pub label: Option<Quantity>,
    /// What the key of an entry in its heap, stack or list is, if entries have keys.
    pub key: Option<Quantity>,
    /// How a cell's parents are drawn.
    pub arrows: Arrows,
    /// What its sets are made of, if it has any.
    pub sets: Option<Ground>,
    /// Why the cell that leaves its heap or queue is the one to go, if it has either.
    pub order: Option<Order>,
    /// Whether a search may begin only on a cell that suits the limit.
    pub tests_sources: bool,
    /// Whether it may lose an edge of a graph before it begins.
    pub overwrites_edges: bool,
    /// What a chapter that begins with a new cell is named after.
    pub chapters: Chapters,
    /// Why it ends when it finds what it seeks. When it does not, it has run out of things to try.
    pub finish: Finish,
}

impl Notation {
    /// A method with these roles, no numbers, and arrows that run the way that routes do.
    #[must_use]
    pub fn new(roles: &[RoleMeaning], finish: Finish) -> Self {
        Self {
            roles: roles.iter().map(|&meaning| (meaning.role(), meaning)).collect(),
            label: None,
            key: None,
            arrows: Arrows::FromParent,
            sets: None,
            order: None,
            tests_sources: false,
            overwrites_edges: false,
            chapters: Chapters::Levels,
            finish,
        }
    }

    /// The same, for a variant that may work on a cell more than once.
    pub(crate) fn repeating_if(mut self, repeats: bool) -> Self {
        self.roles.extend(repeats.then_some((Role::Repeated, RoleMeaning::Repeated)));
        self
    }
}

/// What a [`Role`] stands for in one method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RoleMeaning {
    /// It waits in a heap or a queue.
    Frontier,
    /// Its number has fallen in this round.
    Improved,
    /// Its call is open.
    OnStack,
    /// Its number is final.
    Settled,
    /// The search has been there.
    Visited,
    /// No route leads on from it.
    DeadEnd,
    /// It belongs to a set.
    Member,
    /// It has been worked on more than once.
    Repeated,
    /// The search from the goal has been there.
    FromGoal,
    /// Plain BFS must visit it before it can finish, and this method has not.
    Spared,
    /// It holds water.
    HoldsWater,
    /// It is a wall that this search may pass.
    Opened,
    /// It waits in a queue.
    Queued,
    /// It waits in a queue, and has not been marked as seen.
    Unmarked,
    /// It waits on a stack.
    Stacked,
    /// It has its place in the order.
    Listed,
    /// Its call is open, in a search that lists vertices.
    Open,
    /// That call has ended.
    Finished,
}

impl RoleMeaning {
    fn role(self) -> Role {
        match self {
            Self::Frontier
            | Self::OnStack
            | Self::Improved
            | Self::Queued
            | Self::Unmarked
            | Self::Stacked
            | Self::Open => Role::Frontier,
            Self::Settled | Self::Visited | Self::Listed | Self::Finished => Role::Settled,
            Self::DeadEnd => Role::DeadEnd,
            Self::Member => Role::Member,
            Self::Repeated => Role::Repeated,
            Self::FromGoal => Role::Backward,
            Self::Spared => Role::Spared,
            Self::HoldsWater => Role::Flooded,
            Self::Opened => Role::Opened,
        }
    }
}

/// What a number on a cell, or a key in a structure, measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Quantity {
    /// What the problem asks for, as far as it is known for this cell: a ladder, a cost, a count, an island.
    Value,
    /// That, plus an estimate of what is still to come.
    ValueAndEstimate,
    /// That estimate alone.
    Estimate,
    /// The moves from whichever end reached the cell.
    MovesFromOwnEnd,
    /// The number of the island that the cell is on.
    Island,
    /// What an open call has added up so far.
    RunningSum,
    /// The size of the set whose root the cell is.
    SetSize,
    /// How often the cell has been searched.
    Visits,
    /// The cell's height.
    Height,
    /// An edge's weight.
    Weight,
    /// The rank of the tree whose root the cell is.
    Rank,
    /// The vertex's place in the order, from 1.
    Place,
    /// Its place among the calls that have ended, from 1.
    FinishingPlace,
    /// The edges that still lead to it.
    InDegree,
}

/// How the link between a cell and its parent is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Arrows {
    /// Routes come from the parent, which is a neighbour.
    FromParent,
    /// Routes go on to the parent, which is a neighbour.
    ToParent,
    /// The parent may be anywhere, and the cell points at it.
    Pointer,
    /// The parent is the name of the cell's set, and there is no tree.
    SetName,
}

/// Why a cell leaves a heap or a queue when it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Order {
    /// It has the best key, which makes its number final.
    Best,
    /// It has the best key, and a slip takes its number as final.
    BestUnproven,
    /// It has waited longest.
    Oldest,
    /// It is at the front of a deque that holds the best keys first, which makes its number final.
    Front,
    /// It has waited longest of what one source has reached, or it is the next source.
    OneSource,
    /// A scan of the whole grid has come to it.
    Scanned,
    /// It is on top of a stack.
    Newest,
    /// Nothing waits: the innermost call goes to it at once.
    Deepest,
}

/// What names a chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Chapters {
    /// The level that the method has got to.
    Levels,
    /// The row that it has got to.
    Rows,
    /// How many searches it has begun.
    Searches,
}

/// Why a method ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Finish {
    /// Its search has reached a target.
    Arrived,
    /// The searches from the two ends have met.
    Met,
    /// The two ends are in one set.
    Joined,
    /// Its binary search has nothing left in question.
    RangeEmpty,
    /// It has done all that there is to do.
    Exhausted,
}
