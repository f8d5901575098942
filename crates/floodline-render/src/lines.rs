//! A scene's long lines, kept from frame to frame because tracing them can take a search of the whole grid.

use floodline_core::{Cell, Ground, Node, Scene};

/// The most links of a chain that are drawn.
const MOST_LINKS: usize = 1 << 16;

/// A cell whose chain of parents is drawn, and its layer.
pub type ChainEnd = (Cell, Option<u32>);

/// The lines of one layer, or of all as one.
#[derive(Default)]
pub struct Lines {
    pub route: Vec<Cell>,
    /// The walls on that route.
    pub broken: Vec<Cell>,
    /// The moves by which it comes from the layer before, and goes on to the next.
    pub arrival: Option<(Cell, Cell)>,
    pub departure: Option<(Cell, Cell)>,
    pub barrier: Vec<Cell>,
    pub chain: Vec<(Cell, Node)>,
}

impl Lines {
    /// Those of a still.
    pub const NONE: &Self = &Self {
        route: Vec::new(),
        broken: Vec::new(),
        arrival: None,
        departure: None,
        barrier: Vec::new(),
        chain: Vec::new(),
    };

    fn trace(whole: Scene<'_>, layer: Option<u32>, chain_end: Option<ChainEnd>) -> Self {
        let mut lines = layer.map_or_else(
            || Self { route: whole.route(), barrier: whole.barrier(), ..Self::default() },
            |layer| Self::of_layer(whole, layer),
        );
        lines.broken = lines.route.iter().copied().filter(|&cell| whole.ground(cell) == Ground::Wall).collect();
        lines.chain = chain_end.and_then(|end| chain(whole, layer, end)).unwrap_or_default();
        lines
    }

    fn of_layer(whole: Scene<'_>, layer: u32) -> Self {
        let part = |layer: u32| if layer < whole.layers() { whole.layer(layer).route() } else { Vec::new() };
        let first_move = |cells: &[Cell]| cells.first_chunk().map(|&[from, to]| (from, to));
        let mut route = part(layer);
        let arrival = first_move(&route).filter(|_| layer > 0 && !part(layer - 1).is_empty());
        let departure = first_move(&part(layer + 1)).filter(|_| !route.is_empty());
        if arrival.is_some() {
            route.remove(0);
        }
        Self { route, arrival, departure, ..Self::default() }
    }
}

/// The part of a chain that lies in `layer`; with none, all of it.
fn chain(whole: Scene<'_>, layer: Option<u32>, (mut cell, top): ChainEnd) -> Option<Vec<(Cell, Node)>> {
    let Some(top) = top.filter(|_| whole.layers() > 1) else {
        return (layer.is_none() || whole.layers() == 1).then(|| whole.chain(cell, MOST_LINKS));
    };
    let mut links = Vec::new();
    for each in (layer.unwrap_or(0)..=top.min(whole.layers() - 1)).rev() {
        let part = whole.layer(each).chain(cell, MOST_LINKS);
        let Some(&(_, Node::Cell(parent))) = part.last() else { break };
        cell = parent;
        if layer.is_none_or(|layer| layer == each) {
            links.extend(part);
        }
    }
    Some(links)
}

/// The lines of each layer that has been drawn since the scene or the chosen cell last changed.
#[derive(Default)]
pub struct LineCache {
    traced: Option<(u64, Option<ChainEnd>)>,
    layers: Vec<(Option<u32>, Lines)>,
}

impl LineCache {
    /// `version` changes whenever the scene does.
    pub fn of(&mut self, whole: Scene<'_>, version: u64, layer: Option<u32>, chain_end: Option<ChainEnd>) -> &Lines {
        if self.traced.replace((version, chain_end)) != Some((version, chain_end)) {
            self.layers.clear();
        }
        let place = self.layers.iter().position(|&(each, _)| each == layer).unwrap_or_else(|| {
            self.layers.push((layer, Lines::trace(whole, layer, chain_end)));
            self.layers.len() - 1
        });
        &self.layers[place].1
    }
}
