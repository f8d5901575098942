//! A proof to look at, with a dial to turn: another ladder, another day, another route.

use std::sync::Arc;

use serde::Serialize;

use super::route_counts::RouteCounts;
use super::threshold::Threshold;
use super::{BestScore, Certificate, ProofKind, climbs, distances, fewest_moves, groups};
use crate::engines::bfs::Bfs;
use crate::engines::dijkstra::priority_flood;
use crate::engines::rounds::islands_at;
use crate::fast;
use crate::grid::{Cell, Count, Grid, Number, Side, narrow};
use crate::space::{GridSpace, Reach, Slope, Space};
use crate::trace::{
    Engine, GroundAt, Label, Mark, Notation, Role, SLICE, Scene, View, at_once, finishing, pause, share,
};

/// Paging through routes stops here.
const MOST_ROUTES: i64 = 1_000_000;
/// A sentence has room for the islands at so many levels.
const MOST_LISTED_LEVELS: usize = 12;

/// What an exhibit's scene shows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Claim {
    /// A route of some `moves` achieves the answer, its hardest move going `from` one cell `to` another (or onto it).
    /// At the level `failing` it would get no further than a `region` of so many cells, or than a barrier.
    Threshold { moves: Option<u32>, from: Option<Cell>, to: Option<Cell>, failing: Option<Number>, region: Option<u32> },
    /// A trial of `level` reaches a `region` of so many cells, and `works` or does not.
    Trial { level: Number, region: u32, works: bool },
    /// A route of some `moves` has the answer as its sum, and no move improves on any cell's label.
    Distances { moves: Option<u32> },
    /// Each group has its number.
    Groups,
    /// Each cell shows how many of the `total` routes pass through it. The `nth` of them, from 1, is drawn.
    Routes { total: Count, nth: Option<u32> },
    /// A route of some `moves` breaks so many `walls`, and no move within or between layers improves on any label.
    Layers { moves: Option<u32>, walls: u32 },
    /// Each cell shows its day, which is one more than its earliest neighbour's. So many are `unreached`.
    Days { unreached: u32 },
    /// Each cell shows the lowest level at which it can drain to the border. So many are `flooded`.
    Levels { flooded: u32 },
    /// Each cell shows the cells on the longest rising route from it. The longest of all, with so many `cells`, is drawn.
    Lengths { cells: u32 },
    /// Each cell shows how many rising routes begin on it.
    Climbs,
    /// At a water `level`, or after that turn, there are so many `islands`, each with its number.
    Islands { level: Number, islands: u32 },
    /// The same at the `level` that has the most. The water covers other cells at so many `levels`, with no flood as
    /// the first. If they are few, `counts` has the islands at each.
    MostIslands { level: Number, islands: u32, levels: u32, counts: Vec<u32> },
    /// So many `edges` of a graph are drawn. They make so many `trees`, a vertex on its own being one.
    Forest { edges: u32, trees: u32 },
    /// A cycle of so many `edges` is drawn, whose `weight` is negative.
    Cycle { edges: u32, weight: Number },
    /// The tree of a search is drawn, which `is_depth_first` or else breadth first. Each vertex shows its place in the
    /// order, but for so many that are `unreached`.
    SearchTree { is_depth_first: bool, unreached: u32 },
    /// Each vertex shows its place in an order in which every edge runs forwards.
    Order,
    /// A cycle of so many `edges` is drawn, so there is no such order.
    NoOrder { edges: u32 },
}

/// The settings of an exhibit. A level is counted in the grid's last decimal place, and routes from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Dial {
    /// The lowest.
    pub lowest: i64,
    /// The one that the answer has.
    pub at_answer: i64,
    /// The highest.
    pub highest: i64,
}

/// A proof as a scene.
pub struct Exhibit {
    ground: GroundAt,
    grid: Arc<Grid>,
    evidence: Evidence,
    picture: Picture,
    claim: Claim,
}

enum Evidence {
    Threshold(Threshold),
    /// The end of a run, which needs no dial.
    Finished(Box<dyn Engine>, Claim),
    Islands(Box<Islands>),
    Routes(RouteCounts),
    OnGraph(Certificate),
}

struct Islands {
    space: GridSpace,
    /// The level that the proof itself shows.
    telling: i64,
    /// The islands at each water level, rising. A list has none.
    counts: Vec<u32>,
    search: Bfs,
}

impl Islands {
    async fn new(space: GridSpace) -> Self {
        let mut telling = space.grid.days().map(i64::from);
        let mut counts = Vec::new();
        if telling.is_none() {
            let mut most = None;
            fast::recede(&space.grid, &mut |water| {
                counts.push(water.islands);
                if Some(water.islands) > most {
                    most = Some(water.islands);
                    telling = Some(water.level);
                }
            })
            .await;
            counts.reverse();
        }
        let telling = telling.unwrap_or(0);
        Self { search: islands_at(&space, telling), space, telling, counts }
    }

    async fn show(&mut self, tried: Option<i64>) -> (Picture, Claim) {
        let shown = tried.unwrap_or(self.telling);
        self.search = finishing(islands_at(&self.space, shown)).await;
        let picture = Picture { level: Some(shown), ..Picture::default() };
        let level = Number::new(shown, self.space.grid.decimals());
        let islands = self.search.searches();
        if tried.is_some() || self.space.grid.days().is_some() {
            return (picture, Claim::Islands { level, islands });
        }
        let counts = if self.counts.len() <= MOST_LISTED_LEVELS { self.counts.clone() } else { Vec::new() };
        (picture, Claim::MostIslands { level, islands, levels: narrow(self.counts.len()), counts })
    }
}

#[derive(Default)]
struct Picture {
    level: Option<i64>,
    region: Option<Reach>,
    route: Vec<Cell>,
    barrier: Vec<Cell>,
}

impl Evidence {
    fn of<E: Engine + 'static>(engine: E, claim: impl FnOnce(&E) -> Claim) -> Self {
        let claim = claim(&engine);
        Self::Finished(Box::new(engine), claim)
    }
}

impl Exhibit {
    pub(crate) async fn new(kind: ProofKind, ground: GroundAt, grid: Arc<Grid>, best_score: BestScore<'_>) -> Self {
        let evidence = match kind {
            ProofKind::Region(rule) => Evidence::Threshold(Threshold::new(&grid, rule, None, best_score(&grid))),
            ProofKind::Barrier(land, water) => {
                Evidence::Threshold(Threshold::new(&grid, land, Some(water), best_score(&grid)))
            }
            ProofKind::Distances(rule) => {
                Evidence::of(distances(&grid, rule).await, |search| Claim::Distances { moves: moves(&search.route()) })
            }
            ProofKind::Groups(rule) => Evidence::of(groups(&grid, rule).await, |_| Claim::Groups),
            ProofKind::Layers(rule) => Evidence::of(fewest_moves(&grid, rule).await, |search| {
                let walls = search.route().into_iter().filter(|&cell| grid.value(cell) != 0).count();
                Claim::Layers { moves: search.answer(), walls: narrow(walls) }
            }),
            ProofKind::Days(rule) => {
                Evidence::of(fewest_moves(&grid, rule).await, |search| Claim::Days { unreached: search.unreached() })
            }
            ProofKind::Levels(rule) => {
                let search = finishing(priority_flood(GridSpace::new(&grid, rule))).await;
                let mut flooded = 0;
                for (nth, cell) in (1..).zip(grid.open_cells()) {
                    if nth % SLICE == 0 {
                        pause().await;
                    }
                    flooded += u32::from(search.mark(cell).role == Role::Flooded);
                }
                Evidence::of(search, |_| Claim::Levels { flooded })
            }
            ProofKind::Climbs(slope @ Slope::LongestClimb) => Evidence::of(climbs(&grid, slope).await, |search| {
                Claim::Lengths { cells: narrow(search.route().len()) }
            }),
            ProofKind::Climbs(slope) => Evidence::of(climbs(&grid, slope).await, |_| Claim::Climbs),
            ProofKind::Merges(rule) => Evidence::Islands(Box::new(Islands::new(GridSpace::new(&grid, rule)).await)),
            ProofKind::Counts => Evidence::Routes(RouteCounts::new(&grid).await),
        };
        let mut exhibit = Self { ground, grid, evidence, picture: Picture::default(), claim: Claim::Groups };
        pause().await;
        exhibit.turning_to(None).await;
        exhibit
    }

    pub(crate) fn of_graph(certificate: Certificate, ground: GroundAt, grid: Arc<Grid>) -> Self {
        let claim = certificate.claim.clone();
        Self { ground, grid, evidence: Evidence::OnGraph(certificate), picture: Picture::default(), claim }
    }

    /// What [`Exhibit::turn_to`] can try, if anything.
    #[must_use]
    pub fn dial(&self) -> Option<Dial> {
        let (low, at_answer, high) = match &self.evidence {
            Evidence::Threshold(threshold) => {
                let (low, high) = threshold.space.bounds();
                let at_answer = threshold.space.flip(threshold.cost.or(threshold.failing_limit())?);
                let high = self.grid.days().filter(|_| threshold.has_water()).map_or(high, i64::from);
                (low.min(at_answer), at_answer, high)
            }
            Evidence::Routes(routes) => match routes.total() {
                Count::Exact(total) => (1, 1, total.try_into().unwrap_or(i64::MAX).min(MOST_ROUTES)),
                Count::Magnitude(_) => (1, 1, MOST_ROUTES),
            },
            Evidence::Islands(islands) => match (self.grid.days(), self.grid.span()?) {
                (Some(days), _) => (1, islands.telling, days.into()),
                (None, (lowest, highest)) => (i64::from(lowest) - 1, islands.telling, highest.into()),
            },
            Evidence::Finished(..) | Evidence::OnGraph(_) => return None,
        };
        (low <= high).then_some(Dial { lowest: low, at_answer, highest: high })
    }

    /// Tries a level or shows a route; with `None`, shows the proof itself. A setting off the dial is clamped.
    pub fn turn_to(&mut self, setting: Option<i64>) {
        at_once(self.turning_to(setting));
    }

    async fn turning_to(&mut self, setting: Option<i64>) {
        let setting = setting.zip(self.dial()).map(|(setting, dial)| setting.clamp(dial.lowest, dial.highest));
        (self.picture, self.claim) = match (&mut self.evidence, setting) {
            (Evidence::Threshold(threshold), None) => both_halves(threshold).await,
            (Evidence::Threshold(threshold), Some(level)) => trial(threshold, level).await,
            (Evidence::Finished(_, claim) | Evidence::OnGraph(Certificate { claim, .. }), _) => {
                (Picture::default(), claim.clone())
            }
            (Evidence::Islands(islands), level) => islands.show(level).await,
            (Evidence::Routes(routes), nth) => {
                let nth = nth.and_then(|nth| u32::try_from(nth).ok());
                let route = nth.map_or_else(Vec::new, |nth| routes.route(u64::from(nth) - 1));
                (Picture { route, ..Picture::default() }, Claim::Routes { total: routes.total(), nth })
            }
        };
    }

    /// What the scene shows.
    #[must_use]
    pub fn claim(&self) -> Claim {
        self.claim.clone()
    }

    /// What its roles, numbers and arrows mean, where the picture is the end of a search.
    #[must_use]
    pub fn notation(&self) -> Option<Notation> {
        match &self.evidence {
            Evidence::Finished(engine, _) => Some(engine.notation()),
            Evidence::Islands(islands) => Some(islands.search.notation()),
            Evidence::OnGraph(certificate) => Some(certificate.notation.clone()),
            Evidence::Threshold(_) | Evidence::Routes(_) => None,
        }
    }

    /// The picture.
    #[must_use]
    pub fn scene(&self) -> Scene<'_> {
        let view: &dyn View = match &self.evidence {
            Evidence::Finished(engine, _) => &**engine,
            Evidence::OnGraph(certificate) => &*certificate.view,
            Evidence::Threshold(_) | Evidence::Routes(_) | Evidence::Islands(_) => self,
        };
        Scene::new(self.ground, &self.grid, view)
    }
}

fn moves(route: &[Cell]) -> Option<u32> {
    narrow(route.len()).checked_sub(1)
}

async fn both_halves(threshold: &Threshold) -> (Picture, Claim) {
    let space = &threshold.space;
    let route = threshold.route().await;
    let failing = threshold.failing_limit();
    let region = match failing {
        Some(limit) if !threshold.has_water() => Some(Reach::spreading_within(space, limit).await),
        _ => None,
    };
    let is_inside = |cell| region.as_ref().is_some_and(|region| region.covers(cell));
    let hardest = threshold.hardest(&route, is_inside).filter(|_| failing.is_some());
    let claim = Claim::Threshold {
        moves: moves(&route),
        from: hardest.and_then(|(from, _)| from),
        to: hardest.map(|(_, to)| to),
        failing: failing.map(|limit| space.number(limit)),
        region: region.as_ref().map(|region| region.size),
    };
    let level = threshold.cost.or(failing).map(|cost| space.flip(cost));
    let barrier = threshold.barrier(failing).await;
    (Picture { level, region, route, barrier }, claim)
}

async fn trial(threshold: &Threshold, level: i64) -> (Picture, Claim) {
    let space = &threshold.space;
    let limit = threshold.space.flip(level);
    let region = Reach::spreading_within(space, limit).await;
    let route = region.route();
    let barrier = threshold.barrier(route.is_empty().then_some(limit)).await;
    let claim = Claim::Trial { level: space.number(limit), region: region.size, works: !route.is_empty() };
    (Picture { level: Some(level), region: Some(region), route, barrier }, claim)
}

impl View for Exhibit {
    fn mark(&self, cell: Cell) -> Mark {
        match (&self.evidence, &self.picture.region) {
            (Evidence::Routes(routes), _) if routes.through(cell) != Count::ZERO => {
                Mark { heat: traffic(routes.through(cell), routes.total()), ..Mark::of(Role::Travelled) }
            }
            (Evidence::Islands(islands), _) => islands.search.mark(cell),
            (_, Some(region)) if region.covers(cell) => Mark { group: Some(0), ..Mark::of(Role::Settled) },
            _ => Mark::default(),
        }
    }

    fn label(&self, cell: Cell) -> Option<Label> {
        match &self.evidence {
            Evidence::Routes(routes) => {
                Some(routes.through(cell)).filter(|&routes| routes != Count::ZERO).map(Label::Count)
            }
            Evidence::Islands(islands) => islands.search.label(cell),
            _ => None,
        }
    }

    fn level(&self) -> Option<i64> {
        self.picture.level
    }

    fn sides(&self) -> Vec<(Side, Option<u32>)> {
        let Evidence::Threshold(threshold) = &self.evidence else { return Vec::new() };
        threshold.space.rule.sides().iter().map(|&side| (side, None)).collect()
    }

    fn route(&self) -> Vec<Cell> {
        self.picture.route.clone()
    }

    fn barrier(&self) -> Vec<Cell> {
        self.picture.barrier.clone()
    }
}

/// Shares of all routes differ by many orders of magnitude, so heat spans the top few.
fn traffic(through: Count, total: Count) -> f32 {
    let span = total.log10().min(6.0) + 0.3;
    share(span + through.log10() - total.log10(), span)
}
