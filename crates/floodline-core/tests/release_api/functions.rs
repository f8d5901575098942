//! Every function and method, with its signature.

use std::ops::Range;
use std::sync::Arc;
use std::task::Poll;

use floodline_core::read::{Format, Layout, Options, ReadError, Reading};
use floodline_core::write::Style;
use floodline_core::{
    Answer, Audit, Cell, Claim, CodeLine, Counter, Dial, Edit, Ending, Exhibit, Grid, GridError, Ground, Kind, Label,
    Limits, Mark, Method, Mistake, Node, Number, Outline, Problem, Proof, Question, Run, Scene, Search, Shape, Side,
    Solver, Step, Stride, Stroke, Structure, Timeline, Watch,
};

const _: fn(u32, u32) -> Cell = Cell::new;

const _: fn(&'static [Cell], u16) -> Stroke<'static> = Stroke::new;

const _: fn(&Grid, &Edit) -> Result<Grid, GridError> = Grid::edited;

const _: fn(Shape) -> &'static str = Shape::id;

const _: fn(u32, u32, Vec<i32>) -> Result<Grid, GridError> = Grid::new;
const _: fn(Grid, u8) -> Grid = Grid::with_decimals;
const _: fn(&mut Grid, Cell) -> Result<(), GridError> = Grid::set_start;
const _: fn(&mut Grid, Cell) -> Result<(), GridError> = Grid::set_goal;
const _: fn(&Grid) -> u32 = Grid::rows;
const _: fn(&Grid) -> u32 = Grid::cols;
const _: fn(&Grid) -> &[i32] = Grid::values;
const _: fn(&Grid) -> u8 = Grid::decimals;
const _: fn(&Grid) -> Option<u32> = Grid::days;
const _: fn(&Grid) -> Cell = Grid::start;
const _: fn(&Grid) -> Cell = Grid::goal;
const _: fn(&Grid, Cell) -> Option<i32> = Grid::height;
const _: fn(&Grid, Cell) -> bool = Grid::contains;
const _: fn(&Grid) -> Option<(i32, i32)> = Grid::span;
const _: fn(&Grid) -> Grid = Grid::to_days;

const _: fn(&Limits, &Grid) -> bool = Limits::admits;

const _: fn(Method) -> &'static str = Method::id;
const _: fn(Method) -> Kind = Method::kind;
const _: fn(Method) -> &'static Problem = Method::problem;
const _: fn(Method, &Arc<Grid>) -> Result<Run, GridError> = Method::run;
const _: fn(Method) -> Option<Grid> = Method::exposing_grid;
const _: fn(Method, &Arc<Grid>) -> Result<Option<Mistake>, GridError> = Method::first_mistake;
const _: fn(Method, &Arc<Grid>) -> Result<Option<Audit>, GridError> = Method::audit;
const _: fn(Method, &Arc<Grid>) -> Result<Option<Grid>, GridError> = Method::shrink;

const _: fn(&mut Audit, u64) -> Poll<Option<Mistake>> = Audit::work;

const _: fn(Number) -> f64 = Number::get;

const _: fn() -> &'static [&'static Problem] = Problem::all;
const _: fn(&str) -> Option<&'static Problem> = Problem::find;
const _: fn(&Problem) -> &'static str = Problem::id;
const _: fn(&Problem) -> Layout = Problem::layout;
const _: fn(&Problem) -> bool = Problem::has_ends;
const _: fn(&Problem) -> &Limits = Problem::limits;
const _: fn(&'static Problem, &str) -> Option<Method> = Problem::method;
const _: fn(&Problem, &Arc<Grid>) -> Result<Arc<Grid>, GridError> = Problem::prepare;
const _: fn(&'static Problem, &Arc<Grid>) -> Result<Answer, GridError> = Problem::solve;
const _: fn(&'static Problem, &Arc<Grid>) -> Result<Solver, GridError> = Problem::solver;
const _: fn(&'static Problem, &Arc<Grid>) -> Result<Proof, GridError> = Problem::proof;
const _: fn(&'static Problem, &Arc<Grid>) -> Result<Exhibit, GridError> = Problem::exhibit;
const _: fn(&Problem, Shape, u32, u32, u32) -> Result<Grid, GridError> = Problem::generate;

const _: fn(&Exhibit) -> Option<Dial> = Exhibit::dial;
const _: fn(&mut Exhibit, Option<i64>) = Exhibit::turn_to;
const _: fn(&Exhibit) -> Claim = Exhibit::claim;
const _: fn(&Exhibit) -> Scene<'_> = Exhibit::scene;

const _: fn(Format) -> &'static str = Format::id;

const _: fn(Layout) -> Options = Options::new;

const _: fn(&mut Run, u64) = Run::advance;
const _: fn(&mut Run) -> Option<Answer> = Run::finish;
const _: fn(&Run) -> u64 = Run::taken;
const _: fn(&Run) -> Option<Step> = Run::latest;
const _: fn(&Run) -> bool = Run::is_over;
const _: fn(&Run) -> Option<Answer> = Run::answer;
const _: fn(&Run) -> Scene<'_> = Run::scene;
const _: fn(&Run) -> Vec<CodeLine> = Run::code;
const _: fn(&Run) -> Vec<(Counter, u64)> = Run::work;

const _: fn(&Scene<'static>) -> &'static Grid = Scene::grid;
const _: fn(&Scene<'static>, Cell) -> Ground = Scene::ground;
const _: fn(&Scene<'static>, Cell) -> Mark = Scene::mark;
const _: fn(&Scene<'static>, Cell) -> Option<Label> = Scene::label;
const _: fn(&Scene<'static>, Cell) -> Vec<Node> = Scene::parents;
const _: fn(&Scene<'static>, Cell, usize) -> Vec<(Cell, Node)> = Scene::chain;
const _: fn(&Scene<'static>) -> Option<Number> = Scene::level;
const _: fn(&Scene<'static>) -> Vec<(Side, Option<u32>)> = Scene::sides;
const _: fn(&Scene<'static>, Option<Cell>) -> Vec<Structure> = Scene::structures;
const _: fn(&Scene<'static>) -> Vec<Cell> = Scene::route;
const _: fn(&Scene<'static>) -> Vec<Cell> = Scene::barrier;

const _: fn(&mut Solver, u64) -> Option<Answer> = Solver::work;
const _: fn(&Solver) -> f32 = Solver::progress;

const _: fn(Run) -> Timeline = Timeline::new;
const _: fn(Run, usize) -> Timeline = Timeline::with_budget;
const _: fn(&Timeline) -> &Run = Timeline::cursor;
const _: fn(&Timeline) -> Option<&Ending> = Timeline::ending;
const _: fn(&Timeline) -> u64 = Timeline::indexed;
const _: fn(&Timeline) -> &Outline = Timeline::outline;
const _: fn(&mut Timeline, u64) = Timeline::index;
const _: fn(&mut Timeline, u64) = Timeline::seek;
const _: fn(&mut Timeline, u64) -> Option<Step> = Timeline::step_at;
const _: fn(&mut Timeline, Stride, i64) = Timeline::stride;
const _: fn(&mut Timeline, u64) -> Option<Question> = Timeline::next_question;
const _: fn(&mut Timeline, Cell, Watch) -> Search = Timeline::run_to_change;
const _: fn(&mut Timeline, Cell, Watch, u64) -> Search = Timeline::last_change;

const _: fn(&Grid, Option<&Limits>, &mut dyn FnMut(&Grid) -> bool) -> Grid = floodline_core::shrink;
const _: fn(&[u8], &Options) -> Result<Reading, ReadError> = floodline_core::read::read;
const _: fn(&str) -> Result<Grid, ReadError> = floodline_core::read::unpack;
const _: fn(usize) -> Result<(), ReadError> = floodline_core::read::check_length;
const _: fn(&Grid, Layout, Style) -> String = floodline_core::write::write;
const _: fn(&Grid) -> String = floodline_core::write::pack;
const _: fn(&Grid, Range<usize>) -> String = floodline_core::write::pack_part;

// Those with `impl Trait` in their signatures.
const _: fn(&'static Problem) -> Option<Method> = |problem| problem.methods().next();
const _: fn(Scene, Vec<Cell>) = |scene, mut cells| scene.each_frontier_cell(|cell| cells.push(cell));

// A scene's grid outlives the scene.
const _: for<'a> fn(Scene<'a>) -> &'a Grid = |scene| scene.grid();

// Those that are `const`.
const _: (Stroke, Options) = (Stroke::new(&[Cell::new(1, 1)], 0), Options::new(Layout::Heights));
const _: [&str; 2] = [Shape::Hills.id(), Format::Judge.id()];
