//! Plans a graph, so that it is connected, a forest or acyclic by construction.

use super::super::random::Random;
use super::super::{Rule, number_of};
use super::{Generator, Size};

impl Generator<'_> {
    /// The edges that a graph must have to keep its rules. The largest inputs often get a long chain without any rule.
    pub(super) fn skeleton(&mut self, item: usize, rules: &[&Rule]) -> Skeleton {
        let Some((first, count)) = self.shape.vertices(item, &self.values) else { return Skeleton::default() };
        let mut skeleton = Skeleton { first, count, ..Skeleton::default() };
        let mut root = None;
        let mut is_spanned = self.random.one_in(if self.size == Size::Largest { 2 } else { 5 });
        let mut is_ring = false;
        for rule in rules {
            match rule {
                Rule::Reachable(start) => root = Some(start.of(&self.values)),
                Rule::StronglyConnected => is_ring = true,
                Rule::Connected | Rule::Forest => is_spanned = true,
                _ => {}
            }
        }
        if count == 0 || count > self.cells_left {
            return skeleton;
        }
        skeleton.order = (0..count).map(|offset| first + number_of(offset)).collect();
        // In the given order the arcs rise, as `a < b` wants.
        if !self.random.one_in(3) {
            self.random.shuffle(&mut skeleton.order);
        }
        if let Some(place) = skeleton.order.iter().position(|&vertex| Some(vertex) == root) {
            skeleton.order.swap(0, place);
        }
        skeleton.is_directed = root.is_some() || is_ring;
        if is_spanned || skeleton.is_directed {
            let is_chain = is_ring || self.random.one_in(if self.size == Size::Largest { 2 } else { 4 });
            skeleton.edges = (1..count).map(|to| (if is_chain { to - 1 } else { self.random.below(to) }, to)).collect();
            skeleton.edges.extend((is_ring && count > 1).then_some((count - 1, 0)));
            if !is_chain {
                self.random.shuffle(&mut skeleton.edges);
            }
        }
        skeleton
    }
}

/// The plan of a graph. It is empty for any other table.
#[derive(Default)]
pub(super) struct Skeleton {
    first: i64,
    count: usize,
    /// The vertices in an order that the arcs follow. It is left out if there are too many.
    order: Vec<i64>,
    /// The first edges, as places in that order.
    pub edges: Vec<(usize, usize)>,
    is_directed: bool,
}

impl Skeleton {
    pub fn edge(&self, nth: usize, is_acyclic: bool, random: &mut Random) -> Option<(i64, i64)> {
        if self.count == 0 {
            return None;
        }
        let planned = self.edges.get(nth).copied();
        let (from, to) = planned.unwrap_or_else(|| (random.below(self.count), random.below(self.count)));
        let is_turned = if is_acyclic { from > to } else { !self.is_directed && random.one_in(2) };
        let vertex = |place| self.order.get(place).copied().unwrap_or(self.first + number_of(place));
        Some(if is_turned { (vertex(to), vertex(from)) } else { (vertex(from), vertex(to)) })
    }
}
