//! Graphs that list no edges: each vertex's neighbours, and points that are all joined.

use super::Reader;
use super::listing::{Listing, Rows, too_large};
use crate::formats::read::error::{Cause, Refusal};
use crate::formats::read::legend::Meaning::{Euclidean, Manhattan, Unweighted, Weighted};
use crate::formats::read::legend::Topic;
use crate::formats::read::number::{NANOS, natural};
use crate::formats::read::prose::is_any;
use crate::formats::read::{Format, Note};
use crate::grid::{Edge, Graph, narrow};

/// A straight distance is kept to so many places.
const DISTANCE_DECIMALS: u8 = 3;

/// Whether an array's rows could be edges, and yet its name or its values suggest another form.
pub(super) fn suspects(listing: &Listing<'_>) -> Option<Format> {
    let name =
        listing.array.filter(|_| listing.loose.is_empty() && listing.rows == Rows::Unknown)?.to_ascii_lowercase();
    let lists = |vertex: usize, other: u32| listing.row(vertex).iter().any(|&cell| natural(cell) == Some(other));
    let is_listed_back = |vertex: usize| {
        listing.row(vertex).iter().all(|&cell| {
            natural(cell).is_some_and(|other| other as usize != vertex && lists(other as usize, narrow(vertex)))
        })
    };
    if name.contains("point") || name.contains("coord") {
        Some(Format::Points)
    } else {
        let is_named = name.contains("adj") || name.contains("neighb") || is_any(&name, &["graph", "g", "rooms"]);
        (is_named || (listing.row(0).len() <= 3 && !name.contains("edge") && (0..listing.len()).all(is_listed_back)))
            .then_some(Format::NeighbourLists)
    }
}

impl<'a> Reader<'_, 'a> {
    /// In an array, a list's place is its vertex. Elsewhere, its first value is.
    pub fn read_neighbours(&mut self) -> Result<(), Refusal<'a>> {
        let listing = self.listing;
        let is_keyed = listing.rows == Rows::Keyed || listing.array.is_none();
        let (size, _) = self.settle_numbers(Vec::new(), Vec::new())?;
        let guess = if listing.is_weighted { Weighted } else { Unweighted };
        let stride = 1 + usize::from(self.legend.setting("lists", guess, &[Unweighted, Weighted]) == Weighted);
        let neighbours = |row: &'_ [&'a str]| row[usize::from(is_keyed).min(row.len())..].to_vec();
        if let Some(row) = listing.from(0).find(|row| !neighbours(row).len().is_multiple_of(stride)) {
            return Err(Refusal::new(row[row.len() - 1], Cause::EdgeLength { expected: 2, found: 1 }));
        }
        let keys: Vec<_> = listing.from(0).filter_map(|row| row.first().copied()).filter(|_| is_keyed).collect();
        let others = listing.from(0).flat_map(|row| neighbours(row).into_iter().step_by(stride));
        let mentions: Vec<_> = keys.iter().copied().chain(others).collect();
        // An array that counts from 1 leaves its first list empty.
        let size = if is_keyed { size } else { Some(narrow(listing.len())) };
        if let Some(word) = mentions.iter().find(|name| !is_keyed && natural(name).is_none()) {
            return Err(Refusal::new(word, Cause::WrongFormat { format: Format::NeighbourLists }));
        }
        let places = self.name_vertices(&mentions, size, !is_keyed)?;
        let mut ends = places[keys.len()..].iter();
        for (nth, row) in listing.from(0).enumerate().filter(|(_, row)| !row.is_empty()) {
            for (neighbour, &to) in neighbours(row).chunks(stride).zip(&mut ends) {
                self.add_edge(
                    if is_keyed { places[nth.min(keys.len() - 1)] } else { narrow(nth) },
                    to,
                    neighbour.get(1).copied(),
                    listing.is_two_way(nth),
                );
            }
        }
        self.may_list_edges_twice = true;
        Ok(())
    }

    pub fn read_points(&mut self) -> Result<(), Refusal<'a>> {
        self.settle_numbers(Vec::new(), Vec::new())?;
        let count = self.listing.len();
        if count.saturating_mul(count) / 2 > Graph::MAX_SIZE as usize {
            return Err(too_large(&self.data[..0]));
        }
        let point = |row: &[&'a str]| match *row {
            [x, y] => Ok([self.weight(x)?, self.weight(y)?]),
            _ => Err(Refusal::new(
                row.first().unwrap_or(&self.data),
                Cause::RowLength { expected: 2, found: narrow(row.len()) },
            )),
        };
        let points = self.listing.from(0).map(point).collect::<Result<Vec<_>, _>>()?;
        let doubt = Refusal::new(&self.data[..0], Cause::WhichGraph);
        let is_straight = self.legend.demand(Topic::Setting, "distance", &[Manhattan, Euclidean], doubt)? == Euclidean;
        let unit = NANOS.unsigned_abs() / 10_u64.pow(DISTANCE_DECIMALS.into());
        for (from, a) in (0..).zip(&points) {
            for (to, b) in (0..).zip(&points).skip(from as usize + 1) {
                let [across, down] = [0, 1].map(|axis| u128::from(a[axis].abs_diff(b[axis])));
                let straight = || {
                    ((across * across + down * down).isqrt() + u128::from(unit / 2)) / u128::from(unit)
                        * u128::from(unit)
                };
                let distance = if is_straight { straight() } else { across + down };
                self.graph.edges.push(Edge { from, to, weight: 0 });
                self.weights.push((
                    Some(i64::try_from(distance).unwrap_or(NANOS * NANOS * 9)),
                    self.listing.row(to as usize)[0],
                ));
            }
        }
        (self.graph.vertices, self.is_undirected) = (narrow(count), true);
        self.notes.extend(is_straight.then_some(Note::Rounded { decimals: DISTANCE_DECIMALS }));
        Ok(())
    }
}
