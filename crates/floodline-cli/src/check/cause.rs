//! The cause of a failure, in words.

use floodline_code::{Act, Clue, Loss, Miss, ProgramStep, Replay, Unfinished, WrongValue};

/// What the right tables come from.
#[derive(Clone, Copy)]
pub enum Authority {
    Solver,
    AcceptedProgram,
}

/// The first value in a program's tables that ends up wrong, or the first place that it misses.
fn wrong_value(replay: &mut Replay, authority: Authority) -> Option<String> {
    let overview = replay.overview();
    let WrongValue { position, table, place, value, truth, unfinished, miss, .. } = overview.first_wrong?;
    let step = replay.step_then(position);
    let Some(value) = value else {
        let why = step.filter(|step| step.refused.is_some()).and_then(|step| {
            let part = step.parts.last()?;
            Some(format!("; line {} turns it away, where {} is {}", step.line, part.source, part.values))
        });
        let why = why.unwrap_or_default();
        let Some(Miss { from, loss, .. }) = miss else {
            return Some(format!("{place} is missed: {} never gets a value for it{why}", overview.tables[table].name));
        };
        let loss = match loss {
            Loss::Unreached => format!("{place} is never reached"),
            Loss::Apart => "the two are reached by separate searches".into(),
            Loss::Longer => format!("{place} is reached by a longer way"),
        };
        return Some(format!("the move from {from} to {place} is missed, and {loss}{why}"));
    };
    let step = step?;
    let verb = if step.act == Act::Return { "returns" } else { "gets" };
    let (wrong, right) = match (authority, truth) {
        (Authority::Solver, Some(truth)) => ("wrong", format!("where {truth} is right")),
        (Authority::Solver, None) => ("wrong", format!("though {place} should not be reached")),
        (Authority::AcceptedProgram, Some(truth)) => ("different", format!("where the accepted program has {truth}")),
        (Authority::AcceptedProgram, None) => ("different", format!("but the accepted program never reaches {place}")),
    };
    let early = unfinished.map(|Unfinished { entry, then, last, .. }| {
        format!("; it reads {then} from {entry}, which only later becomes {last}")
    });
    let early = early.unwrap_or_default();
    Some(format!(
        "the first value that ends up {wrong}: on line {}, {} {verb} {value}, {right}{early}",
        step.line, step.entry
    ))
}

/// The cause that a record opens at, if it has one.
pub fn first_cause(replay: &mut Replay, authority: Authority) -> Option<String> {
    let overview = replay.overview();
    let Some(clue) = overview.clue else { return wrong_value(replay, authority) };
    let step = replay.step_then(overview.cause?);
    Some(match clue {
        Clue::Parting { names: (own, other), is_lacking, accepted } => {
            let mine = act(&step?);
            match (is_lacking, accepted.as_deref().map(act)) {
                (true, Some(theirs)) => format!(
                    "where they part: {mine}\nthe accepted program has a further step that your {own} lacks: its {theirs}"
                ),
                (_, Some(theirs)) => format!("where they part: {mine}\nthe accepted program has instead: its {theirs}"),
                (_, None) => {
                    format!(
                        "where they part: {mine}\nthe accepted program has no further step like that in its {other}"
                    )
                }
            }
        }
        Clue::Condition { source, holds, is_always, differing, agreed } => {
            let outcome = if is_always { format!("is never {}", !holds) } else { format!("is {holds} at some point") };
            format!(
                "what tells this input apart: on line {}, {source} {outcome}. The same goes for all {differing} \
                 recorded inputs on which the outputs differ, and for none of the {agreed} others",
                step?.line
            )
        }
        Clue::Offset { by, differing } => format!(
            "your answer is {} {} than expected, here and on all {differing} recorded inputs on which it differs",
            by.unsigned_abs(),
            if by > 0 { "more" } else { "less" }
        ),
    })
}

/// What one step does.
fn act(ProgramStep { line, act, entry, value, bound, parts, .. }: &ProgramStep) -> String {
    let what = match (act, parts.last()) {
        (Act::Test, Some(part)) => format!("finds {} to be {}, as {}", part.source, part.holds, part.values),
        (Act::Store, _) => format!("sets {entry} to {value}"),
        (Act::PushBack | Act::PushFront | Act::PushHeap | Act::Add, _) => format!("puts {value} in {entry}"),
        (Act::PopBack | Act::PopFront | Act::PopHeap | Act::Remove, _) => format!("takes {value} from {entry}"),
        (Act::Other, _) => format!("changes {entry} to {value}"),
        (Act::Call, _) => format!("begins {entry}"),
        (Act::Return, _) if value.is_empty() => format!("ends {entry}"),
        (Act::Return, _) => format!("returns {value} from {entry}"),
        _ => {
            let each: Vec<_> = bound.iter().map(|it| format!("{} to {}", it.name, it.value)).collect();
            if each.is_empty() { "runs".into() } else { format!("sets {}", each.join(", ")) }
        }
    };
    format!("line {line} {what}")
}
