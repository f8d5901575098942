//! The command line. Doc comments here are the text of `--help`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, Parser, value_parser};
use floodline_core::read::{Format, Meaning};
use floodline_core::{Cell, Exercise, Judge, Method, Problem, Shape};

/// Solves grid problems, shows each step, and finds the input that breaks your own solution
#[derive(Parser)]
// Only the chosen subcommand has its arguments built, which shortens every start.
#[command(name = "floodline", version, defer = true)]
#[command(after_help = "Exit status: 0 success; 1 bad input, a counter-example or no answer; 2 bad usage.")]
pub enum Command {
    /// Print the answer for a grid or a graph
    Solve(Solve),
    /// List the problems and their methods
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// List the judges, whose ids stand for a problem in that judge's exact format
    Judges {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a method's steps, one JSON object a line
    Trace(Trace),
    /// Print a seeded grid in judge format
    Generate(Generate),
    /// Run your program on many small inputs, and print a small one that it fails on
    Stress(Stress),
    /// Judge your solution in Python, C++ or Java, and find a small input that breaks it
    Check(Check),
    /// Record your Python program on one input, as a link or a file for the page
    Watch(Watch),
    /// Check a proof from `solve --json --proof`, without solving the problem
    Verify(Verify),
}

#[derive(Args)]
pub struct Solve {
    /// A problem from `floodline list`, or a judge from `floodline judges`
    #[arg(value_name = "PROBLEM", value_parser = exercise(), hide_possible_values = true)]
    pub exercise: Exercise,
    /// The input; - is stdin
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Use this method from `floodline list` instead of the tuned solver
    #[arg(long)]
    pub method: Option<String>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Add a proof of the answer to the JSON
    #[arg(long, requires = "json")]
    pub proof: bool,
    #[command(flatten)]
    pub reading: ReadAs,
}

#[derive(Args)]
pub struct Trace {
    /// A problem from `floodline list`, or a judge from `floodline judges`
    #[arg(value_name = "PROBLEM", value_parser = exercise(), hide_possible_values = true)]
    pub exercise: Exercise,
    /// The input; - is stdin
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// A method from `floodline list` [default: the problem's first]
    #[arg(long)]
    pub method: Option<String>,
    #[command(flatten)]
    pub reading: ReadAs,
}

#[derive(Args)]
pub struct Verify {
    /// A problem from `floodline list`, or a judge from `floodline judges`
    #[arg(value_name = "PROBLEM", value_parser = exercise(), hide_possible_values = true)]
    pub exercise: Exercise,
    /// The input that was solved; - is stdin
    pub input: PathBuf,
    /// What `solve --json --proof` printed; - is stdin
    pub proof: PathBuf,
    #[command(flatten)]
    pub reading: ReadAs,
}

#[derive(Args)]
#[command(next_help_heading = "Reading the input")]
pub struct ReadAs {
    /// Force one reading of the input
    #[arg(long, value_parser = PossibleValuesParser::new(Format::ALL.iter().map(|format| format.id())).try_map(|id| id.parse::<Format>()))]
    pub format: Option<Format>,
    /// Say what a symbol, a column or a number means, as in A=start, column3=weight or number4=unused
    #[arg(long, value_name = "KEY=MEANING", allow_hyphen_values = true, value_parser = legend_entry)]
    pub legend: Vec<(String, Meaning)>,
    /// Take case N of an input that holds several
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub case: Option<u32>,
    /// Start routes at this cell, counted from 1
    #[arg(long, value_name = "ROW,COL", value_parser = cell)]
    pub start: Option<Cell>,
    /// End routes at this cell, counted from 1
    #[arg(long, value_name = "ROW,COL", value_parser = cell)]
    pub goal: Option<Cell>,
    /// Give each cell four neighbours or eight, in maze and islands [default: 4]
    #[arg(long = "neighbours", alias = "neighbors", value_name = "N", value_parser = PossibleValuesParser::new(["4", "8"]).map(|count| count == "8"))]
    pub has_diagonals: Option<bool>,
    /// Let a route break this many walls, in break-walls [default: 1]
    #[arg(long, value_name = "K")]
    pub breaks: Option<u32>,
    /// Measure distances in a graph from this vertex [default: the first]
    #[arg(long, value_name = "VERTEX")]
    pub from: Option<String>,
    /// Let each edge run one way, in distances [default: unless the input is a symmetric matrix]
    #[arg(long, conflicts_with = "undirected")]
    pub directed: bool,
    /// Let each edge run both ways, in distances
    #[arg(long)]
    pub undirected: bool,
}

#[derive(Args)]
pub struct Generate {
    /// A problem from `floodline list`, or a judge from `floodline judges`
    #[arg(value_name = "PROBLEM", value_parser = exercise(), hide_possible_values = true)]
    pub exercise: Exercise,
    /// The kind of grid; worst gives the problem's slowest method the most work
    #[arg(long, default_value = "hills", value_parser = shape())]
    pub shape: Shape,
    /// Rows and columns, or vertices and edges [default: 8x12 or the most that a judge allows; 10x10 where the original is square]
    #[arg(long, value_name = "RxC", value_parser = size)]
    pub size: Option<(u32, u32)>,
    /// The same seed gives the same grid on every platform
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u32,
}

#[derive(Args)]
pub struct Stress {
    /// A problem from `floodline list`, or a judge from `floodline judges`
    #[arg(value_name = "PROBLEM", value_parser = exercise(), hide_possible_values = true)]
    pub exercise: Exercise,
    /// How many small inputs to try
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = value_parser!(u32).range(1..))]
    pub runs: u32,
    /// The most rows or columns in an input, within the original's limits [default: 12, and then larger inputs
    /// against the clock]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(2..))]
    pub max_side: Option<u32>,
    /// The time limit for one run
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    pub timeout: Duration,
    /// Another seed tries other inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u32,
    /// Your program, run without a shell. It reads an input as `floodline generate` prints it, and prints the answer
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

#[derive(Args)]
pub struct Check {
    /// A .py, .cpp, .c or .java file, as you would submit it
    pub source: PathBuf,
    /// A judge from `floodline judges` [default: found from the program]
    #[arg(long, value_parser = judge(), hide_possible_values = true)]
    pub judge: Option<&'static Judge>,
    /// An accepted solution to compare it with, for a problem that has no judge here
    #[arg(long, value_name = "ACCEPTED", conflicts_with = "judge")]
    pub against: Option<PathBuf>,
    /// Sample inputs, or folders of them; NAME.out beside NAME.in is its output
    #[arg(long, value_name = "FILE", num_args = 1.., requires = "against")]
    pub sample: Vec<PathBuf>,
    /// What the inputs look like [default: inferred from the samples]
    #[arg(long, value_name = "FILE", requires = "against")]
    pub shape: Option<PathBuf>,
    /// A program that reads a seed and prints one input
    #[arg(long, value_name = "FILE", requires = "against")]
    pub generator: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Another seed tries other inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u32,
}

#[derive(Args)]
pub struct Watch {
    /// A .py, .cpp, .c or .java file
    pub source: PathBuf,
    /// Its stdin, or a function's arguments; - is stdin
    #[arg(default_value = "-")]
    pub input: PathBuf,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Save the whole record as a .floodline file
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

/// A fault in the command line that clap cannot see for itself. It too exits with status 2.
pub fn misuse(message: &str) -> anyhow::Error {
    clap::Error::raw(ErrorKind::InvalidValue, format!("{message}\n")).into()
}

/// The problem's method with this id, or else its first.
pub fn method(problem: &'static Problem, id: Option<&str>) -> anyhow::Result<Method> {
    problem.methods().find(|method| id.is_none_or(|id| id == method.id())).ok_or_else(|| {
        let ids: Vec<_> = problem.methods().map(Method::id).collect();
        misuse(&format!("{} has no method '{}'; it has {}", problem.id(), id.unwrap_or_default(), ids.join(", ")))
    })
}

fn exercise() -> impl TypedValueParser<Value = Exercise> {
    let problems = Problem::all().iter().chain(Problem::on_graphs()).map(|problem| problem.id());
    PossibleValuesParser::new(problems.chain(Judge::ids())).try_map(|id| Exercise::find(&id).ok_or("no such problem"))
}

fn judge() -> impl TypedValueParser<Value = &'static Judge> {
    PossibleValuesParser::new(Judge::ids()).try_map(|id| Judge::find(&id).ok_or("no such judge"))
}

fn shape() -> impl TypedValueParser<Value = Shape> {
    PossibleValuesParser::new(Shape::ALL.iter().map(|shape| shape.id())).try_map(|id| id.parse::<Shape>())
}

fn pair(text: &str, separators: &[char]) -> Option<(u32, u32)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

fn legend_entry(text: &str) -> Result<(String, Meaning), String> {
    let (key, meaning) =
        text.rsplit_once('=').filter(|(key, _)| !key.is_empty()).ok_or("write KEY=MEANING, as in A=start")?;
    Ok((key.to_owned(), meaning.parse().map_err(|error| format!("{error}"))?))
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    let place = pair(text.trim_matches(['(', ')']), &[',']).filter(|&(row, col)| row > 0 && col > 0);
    place.map(|(row, col)| Cell::new(row, col)).ok_or("give a row and a column counted from 1, such as 2,3")
}

fn size(text: &str) -> Result<(u32, u32), &'static str> {
    pair(text, &['x', 'X', '×']).ok_or("give rows and columns, such as 8x12")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give 0.001 to 86400 seconds")
}
