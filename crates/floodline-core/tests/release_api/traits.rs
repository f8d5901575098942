//! Every trait that a type implements. One that another implies is left out.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use floodline_core::read::{Cause, Excerpt, Format, Layout, Note, Options, ReadError, Reading, UnknownFormat};
use floodline_core::write::Style;
use floodline_core::{
    Answer, Ask, Audit, BigCount, Branch, Cell, Chapter, Claim, CodeLine, Count, Counter, Dial, Edit, Ending, Entry,
    Event, Exhibit, Fault, Grid, GridError, Ground, Guess, Kind, Label, Limits, Looked, Mark, Method, Mistake, Node,
    Number, Outline, Passed, Problem, Proof, Question, Relaxed, Returned, Role, Run, Scene, Search, Shape, Side,
    Solver, Step, Stride, Stroke, Structure, Timeline, UnknownShape, Values, Watch,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The traits that the compiler gives to plain data.
trait Plain: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Plain for T {}

macro_rules! implement {
    ($($name:ty),*: $($bounds:tt)*) => {
        const _: () = {
            const fn check<T: $($bounds)*>() {}
            $(check::<$name>();)*
        };
    };
}

implement! { Cell: Copy + Debug + Ord + Hash + Serialize + DeserializeOwned + Display + Plain }
implement! { Side, Node: Copy + Debug + Eq + Hash + Serialize + DeserializeOwned + Plain }
implement! { Stroke<'static>, Edit<'static>, Limits, Values, Options: Copy + Debug + Eq + Plain }
implement! {
    Shape:
    Copy + Debug + Eq + Hash + Serialize + DeserializeOwned + Display + FromStr<Err = UnknownShape> + Plain
}
implement! { UnknownShape, UnknownFormat: Copy + Eq + Error + Plain }
implement! { GridError: Copy + Eq + Serialize + Error + Plain }
implement! { Grid, Reading, Ending: Clone + Debug + Eq + Plain }
implement! {
    Kind, Dial, Ground, Relaxed, Looked, Returned, Passed, Search, Counter:
    Copy + Debug + Eq + Serialize + Plain
}
implement! { Method: Copy + Debug + Plain }
implement! {
    Mistake, Fault, Claim, Label, Step, Event, Entry, Branch, Guess, Chapter:
    Copy + Debug + PartialEq + Serialize + Plain
}
implement! { Number: Copy + Debug + PartialOrd + Serialize + Plain }
implement! { Count: Copy + Debug + PartialEq + Display + Serialize + Plain }
implement! { Answer: Clone + Debug + Eq + Display + Plain }
implement! { BigCount: Clone + Debug + Ord + From<u64> + Display + Plain }
implement! { Problem: Debug + Plain }
implement! { Proof, CodeLine: Clone + Debug + Eq + Serialize + Plain }
implement! { ReadError, Cause: Clone + Eq + Serialize + Error + Plain }
implement! { Excerpt: Clone + Debug + Default + Eq + Serialize + Plain }
implement! { Layout, Style: Copy + Debug + Eq + Serialize + DeserializeOwned + Plain }
implement! {
    Format:
    Copy + Debug + Eq + Hash + Serialize + DeserializeOwned + Display + FromStr<Err = UnknownFormat> + Plain
}
implement! { Note: Copy + Debug + Eq + Serialize + Display + Plain }
implement! { Run: Clone + Iterator<Item = Step> }
implement! { Role: Copy + Debug + Default + Eq + Serialize + Plain }
implement! { Mark: Copy + Debug + Default + PartialEq + Plain }
implement! { Scene<'static>: Copy }
implement! { Stride: Copy + Debug + Ord + Serialize + DeserializeOwned + Plain }
implement! { Structure, Outline, Question, Ask: Clone + Debug + PartialEq + Serialize + Plain }
implement! { Watch: Copy + Debug + Eq + DeserializeOwned + Plain }
implement! { Run, Timeline, Solver, Exhibit: Send + Sync + Unpin }
implement! { Audit: Send + Unpin }
implement! { Scene<'static>: Unpin }
