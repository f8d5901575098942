//! What a search for a difference has found, in words.

use std::io::{self, Write};

use floodline_code::{Assumption, Difference, Exit, Finding, Obstacle, Setting, Shape, Strength, TEMPLATES};

use crate::args;
use crate::check::describe::{ending, shortened};
use crate::check::tools::harmless;

pub fn finding(finding: &Finding, setting: &Setting, cause: Option<String>) -> String {
    let mut lines = Vec::new();
    if let Some(sample) = finding.other_answer {
        lines.push(format!(
            "note: on sample {sample}, the accepted program prints another route or order than the sample has, so many outputs may be right"
        ));
    }
    match (finding.obstacle, &finding.difference) {
        (Some(obstacle), run) => lines.push(format!("error: {}", on_obstacle(obstacle, run.as_ref(), setting))),
        (None, Some(difference)) => on_difference(difference, setting.has_generator, &mut lines),
        (None, None) => {
            lines.push(format!("agrees on {} inputs, which does not show that it is right", finding.inputs));
            if finding.large_inputs > 0 {
                lines.push(format!("{} of them were as large as the shape allows", finding.large_inputs));
            } else if !setting.has_generator {
                lines.push("all were small: put the statement's limits in the shape to try large ones".into());
            }
            if finding.dropped > 0 {
                let dropped = finding.dropped;
                lines.push(format!(
                    "{dropped} more were dropped: the accepted program gave no answer, or yours could not be run"
                ));
            }
        }
    }
    lines.extend(cause);
    if let Some((sample, misfit)) = finding.misfit {
        lines.push(format!("note: sample {sample} does not have the shape: {misfit}"));
    }
    harmless(&lines.join("\n"))
}

fn on_obstacle(obstacle: Obstacle, run: Option<&Difference>, setting: &Setting) -> String {
    let Some(run) = run else {
        let agreed = if setting.samples.is_empty() { "" } else { "they agree on the samples, but " };
        return if obstacle == Obstacle::NoShape {
            let [(_, template), ..] = TEMPLATES;
            format!(
                "{agreed}no shape fits those. Give --generator, or --shape with a file like this:\n{}",
                template.trim_end()
            )
        } else {
            format!("{agreed}no other input was made to which the accepted program gives an answer")
        };
    };
    let (who, execution) = match obstacle {
        Obstacle::AcceptedFails => ("the accepted program", &run.accepted),
        Obstacle::GeneratorFails => ("the generator", &run.mine),
        _ => ("your program", &run.mine),
    };
    let got = ending(execution);
    match run.sample {
        _ if execution.ending == Exit::NotCompiled => format!("{who} does not compile\n{got}"),
        Some(sample) if execution.ending == Exit::Returned => {
            let stated = shortened(&setting.samples[sample - 1].output);
            format!("{who} fails sample {sample}\nexpected: {stated}\n     got: {got}")
        }
        Some(sample) => format!("{who} fails sample {sample}\n{got}"),
        None if obstacle == Obstacle::GeneratorFails => {
            format!("{who} gives no input for the seed {}\n{got}", run.input.trim())
        }
        None => format!("{who} fails\n{got}"),
    }
}

fn on_difference(difference: &Difference, has_generator: bool, lines: &mut Vec<String>) {
    lines.push(match difference.sample {
        Some(sample) => format!("they differ on sample {sample}"),
        None if has_generator => "they differ on this input".into(),
        None => "they differ on this input, which was made from the shape: check that the statement allows it".into(),
    });
    lines.push(format!("   yours: {}\naccepted: {}", ending(&difference.mine), ending(&difference.accepted)));
    if difference.may_both_be_right {
        lines.push("these look like two routes or orders: if the statement takes any, both may be right".into());
    }
    if !difference.broken.is_empty() {
        let breaches: Vec<_> = difference.broken.iter().map(Assumption::breach).collect();
        lines.push(format!("it breaks an assumption: {}. Is that allowed?", breaches.join(", and ")));
    }
    if let Some(special) = &difference.special {
        lines.push(format!(
            "what is special: {}. Other inputs like that often differ too, and none did without it",
            special.breach()
        ));
    }
}

/// Shows a shape that was inferred, and how to answer a question with no.
pub fn shape(finding: &Finding, args: &args::Check, out: &mut impl Write) -> io::Result<()> {
    let difference = finding.difference.as_ref();
    let is_used = args.generator.is_none() && difference.is_none_or(|it| it.sample.is_none());
    let Some(text) = finding.shape.as_ref().filter(|_| is_used) else { return Ok(()) };
    if args.shape.is_none() {
        write!(out, "shape, inferred from the samples:\n{}", harmless(text))?;
    }
    let Some(doubted) = difference.and_then(|it| it.broken.first()) else { return Ok(()) };
    if let Some(path) = &args.shape {
        return writeln!(
            out,
            "if it is not allowed, change `assume` to `require` on line {} of {}",
            doubted.line,
            path.display()
        );
    }
    let stricter = Shape::parse(text).map_err(io::Error::other)?.with_strength(doubted.line, Strength::Require);
    let (mut file, path) = tempfile::Builder::new().prefix("floodline-").suffix(".shape").tempfile()?.keep()?;
    file.write_all(stricter.as_bytes())?;
    writeln!(out, "if it is not allowed, go on without it: add --shape {}", path.display())
}
