//! Outputs that need more than a problem's answer: the input's own question, or the state that a method ends in.

use std::sync::Arc;

use serde::Serialize;

use super::{Judge, Output};
use crate::catalog::problem::Method;
use crate::grid::{Answer, Graph, Grid, Node, narrow};
use crate::trace::{Event, Label, Run, Scene};

/// What a judge wants printed for one case, and what that is made from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Reply {
    /// With no final newline.
    pub output: String,
    /// The first few of the things that it is made from. The judge's [`Output`] says what they are.
    pub parts: Vec<String>,
    /// How many of those there are in all.
    pub count: u32,
}

impl Reply {
    const MOST_PARTS: usize = 12;

    fn of(output: impl Into<String>) -> Self {
        Self { output: output.into(), ..Self::default() }
    }

    fn made_from(self, count: usize, part: &dyn Fn(usize) -> String) -> Self {
        Self { parts: (0..count.min(Self::MOST_PARTS)).map(part).collect(), count: narrow(count), ..self }
    }

    fn naming(self, graph: &Graph, vertices: &[u32]) -> Self {
        self.made_from(vertices.len(), &|nth| graph.name(vertices[nth]))
    }
}

fn joined(words: &mut dyn Iterator<Item = String>, gap: &str) -> String {
    words.collect::<Vec<_>>().join(gap)
}

fn yes_or_no(is_so: bool) -> String {
    if is_so { "YES" } else { "NO" }.into()
}

impl Judge {
    /// What to print for case `number`, by a method's own account or else rightly. `None` if the problem refuses the
    /// grid, or the method runs out of steps.
    #[must_use]
    pub fn reply(&self, grid: &Arc<Grid>, method: Option<Method>, number: u32) -> Option<Reply> {
        let problem = self.problem();
        let run = || method.or_else(|| problem.methods().next())?.run(grid).ok();
        let ended = || run().and_then(|mut run| run.finish().map(|_| run));
        let answer = || if method.is_some() { run()?.finish() } else { problem.solve(grid).ok() };
        Some(match self.output() {
            Output::Areas | Output::CountAndLargest | Output::Largest => self.of_areas(&areas(&ended()?.scene())),
            Output::Moves => Reply::of(self.table(&ended()?.scene())),
            Output::Reached | Output::SameSets | Output::OneSet | Output::ClosingEdge => self.of_sets(run()?)?,
            Output::Visits => visits(grid, method, self)?,
            Output::Parents => parents(&ended()?.scene())?,
            Output::Acyclic => match answer()? {
                Answer::Order { vertices, graph } => Reply::of("true").naming(&graph, &vertices),
                _ => Reply::of("false"),
            },
            output if output.needs_input() => self.of_distances(grid.graph()?, &answer()?),
            _ => Reply::of(self.print(&answer()?, number)),
        })
    }

    fn of_areas(&self, areas: &[u32]) -> Reply {
        let count = narrow(areas.len());
        let largest = areas.last().unwrap_or(&0);
        let output = match self.output() {
            Output::Areas => joined(&mut [&count].into_iter().chain(areas).map(u32::to_string), "\n"),
            Output::CountAndLargest => format!("{count}\n{largest}"),
            _ => largest.to_string(),
        };
        Reply::of(output).made_from(areas.len(), &|nth| areas[areas.len() - 1 - nth].to_string())
    }

    fn table(&self, scene: &Scene) -> String {
        let grid = scene.grid();
        let (gap, row_gap) = if self.signature().is_some() { (",", "],[") } else { (" ", "\n") };
        let mut text = String::new();
        for index in 0..grid.len() {
            let cell = grid.cell(index);
            text += if index == 0 {
                ""
            } else if cell.col == 1 {
                row_gap
            } else {
                gap
            };
            match scene.label(cell) {
                _ if grid.height(cell).is_none() => text.push('0'),
                Some(Label::Number(moves)) => text += &moves.get().to_string(),
                _ => text += "-1",
            }
        }
        if self.signature().is_some() { format!("[[{text}]]") } else { text }
    }

    /// Follows a run of `connect`, and looks at its sets whenever it is asked about a vertex or given an edge.
    fn of_sets(&self, mut run: Run) -> Option<Reply> {
        let grid = Arc::clone(run.grid());
        let graph = grid.graph()?;
        // A vertex that is alone has no set in the scene.
        let set_of = |run: &Run, vertex: u32| run.scene().mark(Graph::cell(vertex)).group.ok_or(vertex);
        let mut found = Vec::new();
        let mut unions = graph.edges.iter();
        while let Some(step) = run.next() {
            match step.event {
                Event::Seek { node: Node::Cell(cell) } => found.push(set_of(&run, Graph::vertex_at(cell))),
                Event::Link { .. } if self.output() == Output::ClosingEdge => {
                    let edge = unions.next()?;
                    if set_of(&run, edge.from) == set_of(&run, edge.to) {
                        return Some(Reply::of(format!("[{},{}]", graph.name(edge.from), graph.name(edge.to))));
                    }
                }
                _ => {}
            }
        }
        run.answer()?;
        let asked: Vec<_> = graph.queries.iter().map(|query| query.vertex).collect();
        Some(match self.output() {
            Output::Reached => {
                let reached: Vec<_> = (1..graph.vertices).filter(|&it| set_of(&run, it) == set_of(&run, 0)).collect();
                Reply::of(reached.len().to_string()).naming(graph, &reached)
            }
            Output::SameSets => {
                let answers = &mut found.chunks_exact(2).map(|pair| yes_or_no(pair[0] == pair[1]));
                let pair = |nth: usize| format!("{}–{}", graph.name(asked[2 * nth]), graph.name(asked[2 * nth + 1]));
                Reply::of(joined(answers, "\n")).made_from(asked.len() / 2, &pair)
            }
            Output::OneSet => {
                let is_one = asked.windows(2).all(|pair| set_of(&run, pair[0]) == set_of(&run, pair[1]));
                Reply::of(yes_or_no(is_one)).naming(graph, &asked)
            }
            _ => Reply::of("[]"),
        })
    }

    fn of_distances(&self, graph: &Graph, answer: &Answer) -> Reply {
        let output = self.output();
        let &Answer::Distances { ref units, decimals } = answer else {
            return Reply::of(if output == Output::DistancesOrCycle { "-1".into() } else { answer.to_string() });
        };
        let text = |units: Option<i64>, none: &str| {
            units.map_or_else(|| none.to_owned(), |units| Answer::Value { units, decimals }.to_string())
        };
        let those = |is_one: &dyn Fn(Option<i64>) -> bool| -> Vec<u32> {
            (0..graph.vertices).filter(|&vertex| is_one(units[vertex as usize])).collect()
        };
        let counted = |vertices: &[u32]| Reply::of(vertices.len().to_string()).naming(graph, vertices);
        let limit = i64::from(graph.limit()) * 10_i64.pow(decimals.into());
        let farthest = units.iter().copied().max().flatten();
        match output {
            Output::Distances => Reply::of(joined(&mut units.iter().map(|&it| text(it, "INF")), "\n")),
            Output::DistancesOrCycle => Reply::of(joined(&mut units.iter().skip(1).map(|&it| text(it, "-1")), "\n")),
            Output::ToGoal => Reply::of(text(units[graph.goal() as usize], "unreachable")),
            Output::AtLimit => match &those(&|it| it == Some(limit))[..] {
                [] => Reply::of("-1"),
                vertices => Reply::of(joined(&mut vertices.iter().map(|&it| graph.name(it)), "\n")),
            },
            Output::WithinLimit => counted(&those(&|it| it.is_some_and(|units| units <= limit))),
            Output::Farthest => counted(&those(&|it| it == farthest)),
            _ if units.contains(&None) => Reply::of("-1").naming(graph, &those(&|it| it.is_none())),
            _ => Reply::of(text(farthest, "-1")).naming(graph, &those(&|it| it == farthest)),
        }
    }
}

/// The size of each set, the smallest first.
fn areas(scene: &Scene) -> Vec<u32> {
    let grid = scene.grid();
    let mut cells_in = Vec::new();
    for set in (0..grid.len()).filter_map(|index| scene.mark(grid.cell(index)).group) {
        cells_in.resize(cells_in.len().max(set as usize + 1), 0);
        cells_in[set as usize] += 1;
    }
    cells_in.retain(|&cells| cells > 0);
    cells_in.sort_unstable();
    cells_in
}

/// A method gives the line of the search that it is, or is taken for.
fn visits(grid: &Arc<Grid>, method: Option<Method>, judge: &Judge) -> Option<Reply> {
    let line = |id| {
        let right = judge.problem().method(id)?;
        let own = method.filter(|own| own.has_own_answer() == right.has_own_answer());
        own.map_or_else(|| right.solve(grid).ok(), |own| own.run(grid).ok()?.finish())
    };
    Some(Reply::of(format!("{}\n{}", line("dfs")?, line("bfs")?)))
}

/// Of every vertex but the start. One that is not reached has none.
fn parents(scene: &Scene) -> Option<Reply> {
    let graph = scene.grid().graph()?;
    let children: Vec<_> = (0..graph.vertices).filter(|&vertex| vertex != graph.start).collect();
    let parent = |child| match scene.parents(Graph::cell(child))[..] {
        [Node::Cell(cell), ..] => graph.name(Graph::vertex_at(cell)),
        _ => Answer::Unreachable.to_string(),
    };
    Some(Reply::of(joined(&mut children.iter().map(|&child| parent(child)), "\n")).naming(graph, &children))
}
