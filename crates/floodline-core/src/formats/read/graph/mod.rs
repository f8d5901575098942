//! Text to a graph.
//!
//! `lines`, `literal` or `markup` brings any way of writing one down to a `listing`: rows of values. Those are then
//! read as `edges`, a `matrix`, or `lists` of neighbours or points.

mod edges;
mod lines;
mod listing;
mod lists;
mod literal;
mod markup;
mod matrix;
mod vertices;

pub(super) use edges::column_meanings;
use listing::{Listing, Rows};

use super::error::{Cause, Refusal, line_of, shorten};
use super::legend::Meaning::{Edges, Goal, OneWay, Start, TwoWay, Unused, Vertices};
use super::legend::{Meaning, Proposal, Topic, key_of};
use super::loose::{self, GOAL_NAMES, Loose, START_NAMES};
use super::number::{self, Marks, Seen, Value, natural};
use super::prose::is_any;
use super::settling::Settling;
use super::{Format, Layout, Note, Options, Reading, decode};
use crate::grid::{Edge, Graph, GraphEdit, Grid, GridError, Names, narrow};

/// Other readings of a longer text are not looked for.
pub(super) const LONGEST_SECOND_LOOK: usize = 1 << 20;
/// What a number beside the edges may mean, and how numbers may name vertices.
pub(super) const NUMBER_MEANINGS: [Meaning; 5] = [Vertices, Edges, Start, Goal, Unused];
pub(super) const COUNTINGS: [Meaning; 3] = [Meaning::FromZero, Meaning::FromOne, Meaning::Names];
const SIZE_NAMES: &[&str] = &["n", "v", "numNodes", "num_nodes", "numCourses", "vertices", "nodes"];
const FORMATS: [Format; 3] = [Format::EdgeList, Format::BareEdgeList, Format::AdjacencyMatrix];

/// One reading of a listing, in the making.
struct Reader<'r, 'a> {
    /// The whole input, and the sample in it that holds the graph.
    text: &'a str,
    data: &'a str,
    listing: &'r Listing<'a>,
    layout: Layout,
    legend: Settling<'r>,
    graph: Graph,
    /// For each edge, its weight in billionths if that is known yet, and the text that gives it. Empty text weighs 1.
    weights: Vec<(Option<i64>, &'a str)>,
    two_way: Vec<usize>,
    is_undirected: bool,
    /// If each edge turns out to have its reverse, the graph is undirected.
    may_list_edges_twice: bool,
    comma_is_decimal: bool,
    start: Option<&'a str>,
    notes: Vec<Note>,
}

pub(super) fn list(data: &str) -> Result<Listing<'_>, Refusal<'_>> {
    match markup::dot_in(data) {
        _ if markup::is_xml(data) => markup::read_xml(data),
        Some(dot) => markup::read_dot(dot),
        None if literal::is_literal(data) => literal::read(data),
        None => lines::read(data),
    }
}

/// Reads the `data` in a `text`, which has been listed.
pub(super) fn read<'a>(
    text: &'a str,
    data: &'a str,
    listing: &Listing<'a>,
    options: &Options,
) -> Result<Reading, Refusal<'a>> {
    let read_as = |format| Reader::new(text, data, listing, options).read(format);
    let mut reading = match (options.format, likeliest(listing, options.layout)) {
        (Some(format), _) | (None, (format, None)) => read_as(format),
        (None, (usual, Some(other))) => Err(Refusal::new(listing.row(0).first().unwrap_or(&data), Cause::WhichGraph)
            .offering([other, usual].map(Proposal::format).into())),
    }
    .map_err(|mut refusal| {
        if options.format.is_none() {
            refusal.choices.extend(second_thoughts(&refusal.cause, listing, options.layout));
        }
        refusal
    })?;
    let differs =
        |&other: &Format| other != reading.format && read_as(other).is_ok_and(|other| other.grid != reading.grid);
    let is_doubtful = data.len() <= LONGEST_SECOND_LOOK && listing.rows == Rows::Unknown && listing.header.is_empty();
    reading.alternatives = FORMATS.into_iter().filter(|_| is_doubtful).filter(differs).collect();
    Ok(reading)
}

/// Other ways to take a listing whose likeliest reading has met a doubt or a fault.
fn second_thoughts(cause: &Cause, listing: &Listing<'_>, layout: Layout) -> Vec<Proposal> {
    let edges_first =
        Proposal { format: Some(Format::EdgeList), ..Proposal::of([("number1", Edges), ("number2", Vertices)]) };
    let counts_up = || listing.from(0).map(|row| natural(row.first()?)).is_sorted_by(|one, next| one < next);
    match cause {
        Cause::VertexGaps { .. } if listing.array.is_some() && layout == Layout::Undirected => {
            vec![Proposal::format(Format::Points)]
        }
        Cause::WhichColumns if listing.header.is_empty() && counts_up() => {
            vec![Proposal::format(Format::NeighbourLists)]
        }
        _ if listing.array.is_some() => Vec::new(),
        Cause::VertexGaps { .. } | Cause::EdgeCount { .. } => vec![edges_first],
        Cause::NoSuchVertex { .. } => vec![edges_first, Proposal::of([("number1", Unused)])],
        _ => Vec::new(),
    }
}

/// The format, and another that is as likely.
fn likeliest(listing: &Listing<'_>, layout: Layout) -> (Format, Option<Format>) {
    let edges = if edges::has_size(listing) { Format::EdgeList } else { Format::BareEdgeList };
    let is_ragged = listing.array.is_some()
        && edges == Format::BareEdgeList
        && listing.from(0).any(|row| row.len() != listing.row(0).len());
    match listing.rows {
        Rows::Edges => (edges, None),
        Rows::Keyed => (Format::NeighbourLists, None),
        Rows::Arrows => (edges, Some(Format::NeighbourLists)),
        Rows::Unknown if listing.is_weighted => (Format::NeighbourLists, None),
        Rows::Unknown if matrix::is_likely(listing, layout) => (Format::AdjacencyMatrix, None),
        Rows::Unknown if is_ragged && listing.array.is_some_and(|name| !name.contains("edge")) => {
            (edges, Some(Format::NeighbourLists))
        }
        Rows::Unknown => (edges, lists::suspects(listing)),
    }
}

impl<'r, 'a> Reader<'r, 'a> {
    fn new(text: &'a str, data: &'a str, listing: &'r Listing<'a>, options: &'r Options) -> Self {
        let mut marks = Marks::default();
        for cell in listing.from(0).flatten().filter(|cell| cell.contains(',')).take(1000) {
            _ = number::parse(cell, &mut marks);
        }
        Self {
            text,
            data,
            listing,
            layout: options.layout,
            legend: Settling::new(&options.legend),
            graph: Graph::new(0, Vec::new(), false),
            weights: Vec::new(),
            two_way: Vec::new(),
            is_undirected: listing.is_undirected,
            may_list_edges_twice: false,
            comma_is_decimal: marks.saw(Seen::DecimalComma),
            start: None,
            notes: listing.skipped.map(|at| Note::TextSkipped { line: line_of(text, at) }).into_iter().collect(),
        }
    }

    fn read(mut self, format: Format) -> Result<Reading, Refusal<'a>> {
        let whole = |cause| Refusal::new(&self.data[..0], cause);
        let (no_graph, wrong_format) = (whole(Cause::NoGraph), whole(Cause::WrongFormat { format }));
        match format {
            _ if self.listing.len() + self.listing.declared.len() == 0 && !edges::has_size(self.listing) => {
                return Err(no_graph);
            }
            Format::EdgeList | Format::BareEdgeList => self.read_edges(format == Format::EdgeList)?,
            Format::AdjacencyMatrix => self.read_matrix()?,
            Format::NeighbourLists => self.read_neighbours()?,
            Format::Points => self.read_points()?,
            _ => return Err(wrong_format),
        }
        let is_unweighted = self.weights.iter().all(|(_, text)| text.is_empty()) && !self.weights.is_empty();
        self.notes.extend((is_unweighted && self.layout.is_weighted()).then_some(Note::Unweighted));
        let weigh = |&(known, text): &(Option<i64>, &'a str)| {
            known.map_or_else(|| self.weight(text), Ok).map(|weight| (weight, text))
        };
        let mut weights = self.weights.iter().map(weigh).collect::<Result<Vec<_>, _>>()?;
        self.round_to_fit(&mut weights)?;
        self.settle_directions(&mut weights);
        let billionths: Vec<i64> = weights.iter().map(|&(weight, _)| weight).collect();
        self.graph.weigh(&billionths).map_err(|nth| not_a_weight(weights[nth].1))?;
        if let Some(name) = self.start {
            self.graph.start =
                self.graph.vertex(name).ok_or_else(|| vertices::no_such_vertex(name, self.graph.vertices))?;
        }
        let Self { data, graph, notes, legend, .. } = self;
        let refusal = if graph.vertices() == 0 { no_graph } else { listing::too_large(&data[..0]) };
        let legend = legend.finish().map_err(|cause| Refusal::new(&data[..0], cause))?;
        let grid = graph.into_grid().map_err(|_| refusal)?;
        Ok(Reading { grid, format, legend, notes, alternatives: Vec::new(), cases: 1, case: 1, expected: None })
    }

    /// In billionths. `1,234` could be either of two numbers, unless another weight shows that commas are decimal.
    fn weight(&self, value: &'a str) -> Result<i64, Refusal<'a>> {
        weight(value, self.comma_is_decimal)
    }

    /// Programs write more decimal places than a weight can keep. The user is asked before any is lost.
    fn round_to_fit(&mut self, weights: &mut [(i64, &'a str)]) -> Result<(), Refusal<'a>> {
        let largest = weights.iter().map(|(weight, _)| weight.abs()).max().unwrap_or(0);
        let unit_of = |decimals: u8| number::NANOS / 10_i64.pow(decimals.into());
        let fits = |&decimals: &u8| (largest + unit_of(decimals) / 2) / unit_of(decimals) <= i32::MAX.into();
        let Some(decimals) = (0..=Grid::MAX_DECIMALS).rfind(fits) else { return Ok(()) };
        let unit = unit_of(decimals);
        let is_cut = |text: &str| !is_exact(text, self.comma_is_decimal);
        let Some(&(_, text)) = weights.iter().find(|&&(weight, text)| weight % unit != 0 || is_cut(text)) else {
            return Ok(());
        };
        self.legend.demand(Topic::Setting, "decimals", &[Meaning::Rounded], not_a_weight(text))?;
        for (weight, _) in weights {
            *weight = (weight.abs() + unit / 2) / unit * unit * weight.signum();
        }
        self.notes.push(Note::Rounded { decimals });
        Ok(())
    }

    fn add_edge(&mut self, from: u32, to: u32, weight: Option<&'a str>, is_two_way: bool) {
        self.two_way.extend(is_two_way.then_some(self.graph.edges.len()));
        self.graph.edges.push(Edge { from, to, weight: 0 });
        self.weights.push(weight.map_or((Some(number::NANOS), &self.data[..0]), |text| (None, text)));
    }

    /// Gives a meaning to the bare `numbers` and to those that the listing has. Returns the vertices and the edges.
    fn settle_numbers(
        &mut self,
        mut numbers: Vec<Loose<'a>>,
        mut guesses: Vec<Option<Meaning>>,
    ) -> Result<(Option<u32>, Option<&'a str>), Refusal<'a>> {
        guesses.resize(numbers.len(), None);
        // LeetCode's box has the arguments with no names: the number of vertices, and then the start.
        let mut bare = [Vertices, Start].into_iter();
        for &number in &self.listing.loose {
            guesses.push(match number.name {
                _ if number.text.starts_with(['[', '{', '(']) => None,
                "" => bare.next(),
                name if is_any(name, SIZE_NAMES) => Some(Vertices),
                name if is_any(name, &["m", "e", "edges"]) => Some(Edges),
                name if is_any(name, START_NAMES) => Some(Start),
                // With a start of another name, `k` is a limit.
                "k" | "K"
                    if self.layout.has_start() && !self.listing.loose.iter().any(|it| is_any(it.name, START_NAMES)) =>
                {
                    Some(Start)
                }
                name => is_any(name, GOAL_NAMES).then_some(Goal),
            });
            numbers.push(number);
        }
        let as_goal = guesses
            .iter()
            .position(Option::is_none)
            .filter(|&place| place == 3 && numbers.len() == 4 && numbers[place].name.is_empty());
        let readings = as_goal.map(|place| {
            [(place, Goal), (place, Start)].map(|(place, meaning)| {
                Proposal::of([
                    (key_of(Topic::Number, place, ""), meaning),
                    (key_of(Topic::Number, 2, ""), if meaning == Goal { Start } else { Goal }),
                ])
            })
        });
        let settled = loose::settle(
            &numbers,
            &guesses,
            readings.into_iter().flatten().collect(),
            &NUMBER_MEANINGS,
            &mut self.legend,
        )?;
        let all = |wanted| settled.iter().filter(move |it| it.0 == wanted).map(|it| it.1);
        self.start = all(Start).next().filter(|_| self.layout.has_start());
        let size = all(Vertices)
            .map(|text| natural(text).ok_or(Refusal::new(text, Cause::BadHeader)).map(|size| (size, text)));
        match size.collect::<Result<Vec<_>, _>>()?.into_iter().max() {
            Some((size, text)) if size > Graph::MAX_SIZE => Err(listing::too_large(text)),
            size => Ok((size.map(|it| it.0), all(Edges).next())),
        }
    }

    /// A graph whose edges all run both ways is undirected. Among arrows, each such edge gets its reverse.
    fn settle_directions(&mut self, weights: &mut Vec<(i64, &'a str)>) {
        let edges = &mut self.graph.edges;
        let sorted = |turn: fn(&Edge) -> (u32, u32)| {
            let mut all: Vec<_> = edges.iter().zip(&*weights).map(|(edge, weight)| (turn(edge), weight.0)).collect();
            all.sort_unstable();
            all
        };
        let is_symmetric = self.may_list_edges_twice && sorted(|it| (it.from, it.to)) == sorted(|it| (it.to, it.from));
        let is_two_way =
            is_symmetric || self.is_undirected || (!self.two_way.is_empty() && self.two_way.len() == edges.len());
        // Lists of neighbours and matrices show a direction by naming an edge only once.
        let is_plain_list = !(self.listing.is_directed || self.may_list_edges_twice);
        let guess = if is_two_way || (self.layout == Layout::Links && is_plain_list) { TwoWay } else { OneWay };
        self.graph.is_directed = settle_direction(&mut self.legend, self.layout, guess);
        if is_symmetric && !self.graph.is_directed {
            (*edges, *weights) =
                edges.iter().copied().zip(weights.iter().copied()).filter(|(edge, _)| edge.from <= edge.to).unzip();
        } else if self.graph.is_directed && !is_two_way {
            for &nth in &self.two_way {
                edges.push(Edge { from: edges[nth].to, to: edges[nth].from, weight: 0 });
                weights.push(weights[nth]);
            }
        }
        let count = narrow(weights.iter().filter(|it| it.0 < 0).count());
        self.notes.extend((count > 0 && self.may_list_edges_twice).then_some(Note::NegativeWeights { count }));
    }
}

/// Whether the edges run one way only.
pub(super) fn settle_direction(legend: &mut Settling<'_>, layout: Layout, guess: Meaning) -> bool {
    layout.has_direction() && legend.setting("edges", guess, &[OneWay, TwoWay]) == OneWay
}

fn weight(value: &str, comma_is_decimal: bool) -> Result<i64, Refusal<'_>> {
    let parsed = number::parse(value, &mut Marks::new(comma_is_decimal)).ok().and_then(Value::nanos);
    parsed.filter(|_| comma_is_decimal || !value.contains(',')).ok_or_else(|| not_a_weight(value))
}

/// Whether a weight has nothing beyond billionths.
fn is_exact(value: &str, comma_is_decimal: bool) -> bool {
    value.bytes().all(|byte| byte.is_ascii_digit())
        || !matches!(
            number::parse(value, &mut Marks::new(comma_is_decimal)),
            Ok(Value::Decimal { is_exact: false, .. })
        )
}

fn not_a_weight(value: &str) -> Refusal<'_> {
    Refusal::new(value, Cause::NotAWeight { text: shorten(value) })
}

/// Whether an input's form shows that it is a graph and not a grid.
///
/// That takes a size which fits the edges under it, vertices with names, a form that only graphs have, or a square with
/// nothing on its diagonal that is symmetric or has `inf` in it.
pub(super) fn is_shown(reading: &Reading) -> bool {
    let Some(graph) = reading.grid.graph() else { return false };
    let has = |note| reading.notes.contains(&note);
    let is_named = matches!(&graph.names, Names::Given(names) if names.iter().any(|name| natural(name).is_none()))
        || has(Note::HeaderSkipped) && reading.legend.iter().any(|entry| is_any(&entry.text, listing::TO_NAMES));
    let is_shown = match reading.format {
        Format::AdjacencyMatrix => {
            (!graph.is_directed() || has(Note::ZeroIsAnEdge)) && graph.edges().iter().all(|edge| edge.from != edge.to)
        }
        format => {
            is_named || format == Format::NeighbourLists || (format == Format::EdgeList && !has(Note::Unweighted))
        }
    };
    is_shown && graph.edges().len() >= 2
}

impl Grid {
    /// The graph on this grid after a change.
    ///
    /// # Errors
    /// When there is no graph, no such vertex or edge, or no vertex left, and when a weight is no number or too large.
    pub fn graph_edited(&self, edit: &GraphEdit) -> Result<Self, GridError> {
        let read_weight = |typed: &str| {
            let typed = decode::decode(typed.as_bytes()).map_err(|_| GridError::NotAWeight)?;
            weight(typed.trim(), false).ok().filter(|_| is_exact(typed.trim(), false)).ok_or(GridError::NotAWeight)
        };
        self.graph().ok_or(GridError::NeedsGraph)?.edited(edit, read_weight)?.into_grid()
    }
}
