//! One call's worth of picture: the cells one by one when they are large, and else an image.

use floodline_core::read::Layout;
use floodline_core::{Cell, Grid, Ground, Label, Node, Number, Role, Scene, Side};
use js_sys::Reflect;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::{Clamped, JsValue};
use web_sys::ImageData;

use crate::boundary::{JsResult, error, to_js};
use crate::from_js;
use crate::grid::height;
use crate::lines::{ChainEnd, KeptLines, Lines};
use crate::palette::Palette;
use crate::raster::{self, GroundKey, Inks, KeptGround};
use crate::relief::KeptScale;
use crate::shades::Shades;
use crate::terrain::Terrain;

/// The most samples in a frame: an 8K screen's worth of pixels.
const MOST_SAMPLES: u64 = 1 << 25;

/// The part of the grid to draw. It is cut to the grid.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Viewport {
    /// The top left cell.
    pub first: Cell,
    /// The bottom right cell.
    pub last: Cell,
    /// An image has a pixel for each square of this many cells a side. Left out, the frame lists cells instead.
    #[tsify(optional)]
    pub stride: Option<u32>,
    /// How many pixels of an image a line is wide.
    #[tsify(optional)]
    pub line_width: Option<u32>,
    /// A cell whose chain of parents is to be drawn.
    #[tsify(optional)]
    pub chain: Option<Cell>,
    /// The layer that that cell is in.
    #[tsify(optional)]
    pub chain_layer: Option<u32>,
    /// The one layer to draw, from 0. Left out, all are drawn as one.
    #[tsify(optional)]
    pub layer: Option<u32>,
}

impl Viewport {
    pub fn read(value: Ts<Self>) -> JsResult<Self> {
        from_js::deserialize(value, "a viewport has a first and a last cell, and whole numbers")
    }
}

/// A cell in a scene.
#[derive(Serialize, Tsify)]
pub struct CellView {
    row: u32,
    col: u32,
    /// None for a wall.
    height: Option<f64>,
    ground: Ground,
    role: Role,
    /// Its set or region.
    group: Option<u32>,
    /// The number that the method has written on it.
    label: Option<Label>,
    /// What is added to that number to make its key.
    estimate: Option<Number>,
    /// Where that number came from.
    parents: Vec<Node>,
}

impl CellView {
    pub fn new(scene: Scene<'_>, cell: Cell) -> Self {
        let (Cell { row, col }, mark) = (cell, scene.mark(cell));
        let (height, ground) = (height(scene.grid(), cell), scene.ground(cell));
        Self {
            row,
            col,
            height,
            ground,
            role: mark.role,
            group: mark.group,
            label: scene.label(cell),
            estimate: scene.estimate(cell),
            parents: scene.parents(cell),
        }
    }
}

/// A picture of a part of a scene.
#[derive(Default, Serialize, Tsify)]
struct Frame {
    /// The cells row by row, unless there is an image.
    cells: Vec<CellView>,
    /// The colour of each of those cells, as `0xRRGGBB`.
    colours: Vec<u32>,
    /// The moves of the route, the barrier and the chain that touch those cells.
    route: Vec<(Cell, Node)>,
    barrier: Vec<(Cell, Node)>,
    chain: Vec<(Cell, Node)>,
    /// The walls among those cells that the route breaks.
    broken: Vec<Cell>,
    /// The moves by which the route comes from the layer before, and goes on to the next.
    arrival: Option<(Cell, Cell)>,
    departure: Option<(Cell, Cell)>,
    /// The edges of the grid that a crossing joins, each with its set if it is a node of one.
    sides: Vec<(Side, Option<u32>)>,
    /// A view of wasm memory: draw it before the next call.
    #[tsify(type = "ImageData | undefined")]
    image: (),
}

/// What is kept from one frame of a run or a proof to the next.
pub struct Kept {
    layout: Layout,
    terrain: Option<Terrain>,
    lines: KeptLines,
    ground: KeptGround,
    pub scale: KeptScale,
}

impl Kept {
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            terrain: None,
            lines: KeptLines::default(),
            ground: KeptGround::default(),
            scale: KeptScale::default(),
        }
    }

    pub fn lines_and_terrain(
        &mut self,
        whole: Scene<'_>,
        version: u64,
        layer: Option<u32>,
        chain_end: Option<ChainEnd>,
    ) -> (&Lines, &Terrain) {
        let terrain = self.terrain.get_or_insert_with(|| Terrain::of(whole.grid(), self.layout));
        (self.lines.of(whole, version, layer, chain_end), terrain)
    }
}

/// What a run or a proof gives to be drawn.
pub struct Subject<'a> {
    pub scene: Scene<'a>,
    /// It changes whenever the scene does.
    pub version: u64,
    pub kept: &'a mut Kept,
    pub shades: &'a Shades,
}

/// One layer of a scene, or else all as one.
pub fn in_layer(scene: Scene<'_>, layer: Option<u32>) -> Scene<'_> {
    layer.map_or(scene, |layer| scene.layer(layer))
}

pub fn frame(subject: Subject<'_>, palette: &mut Palette, viewport: &Viewport) -> JsResult {
    let Subject { scene: whole, version, kept, shades } = subject;
    let layer = viewport.layer.map(|layer| layer.min(whole.layers() - 1));
    let scene = in_layer(whole, layer);
    let area = Area::new(scene, viewport)?;
    let terrain = &*kept.terrain.get_or_insert_with(|| Terrain::of(whole.grid(), kept.layout));
    let lines = kept.lines.of(whole, version, layer, viewport.chain.map(|cell| (cell, viewport.chain_layer)));
    let mut frame =
        Frame { sides: scene.sides(), arrival: lines.arrival, departure: lines.departure, ..Frame::default() };
    if viewport.stride.is_some() {
        let frame = to_js(&frame)?;
        let (mut pixels, line_width) = (std::mem::take(&mut palette.pixels), viewport.line_width.unwrap_or(1));
        let inks = Inks { palette, terrain, shades, line_width };
        let key = GroundKey { version, layer, area, colours: palette.colours.clone() };
        kept.ground.copy_or_paint(key, &mut pixels, |pixels| raster::paint_ground(pixels, scene, &inks, area));
        raster::paint_lines(&mut pixels, lines, &palette.colours, terrain, area, line_width);
        palette.pixels = pixels;
        let image = ImageData::new_with_u8_clamped_array(Clamped(palette.pixels.as_flattened()), area.width())?;
        Reflect::set(&frame, &"image".into(), &JsValue::from(image))?;
        return Ok(frame);
    }
    for cell in (area.first.row..=area.last.row)
        .flat_map(|row| (area.first.col..=area.last.col).map(move |col| Cell::new(row, col)))
    {
        let value = scene.grid().height(cell).unwrap_or(Grid::WALL);
        frame.cells.push(CellView::new(scene, cell));
        frame.colours.push(palette.colour(scene.ground(cell), scene.mark(cell), value, terrain, shades));
    }
    let is_seen = |&(from, to): &(Cell, Node)| area.contains(from) || matches!(to, Node::Cell(to) if area.contains(to));
    let moves = |cells: &[Cell]| cells.windows(2).map(|pair| (pair[0], Node::Cell(pair[1]))).filter(is_seen).collect();
    (frame.route, frame.barrier) = (moves(&lines.route), moves(&lines.barrier));
    frame.broken = lines.broken.iter().copied().filter(|&cell| area.contains(cell)).collect();
    frame.chain = lines.chain.iter().copied().filter(is_seen).collect();
    to_js(&frame)
}

/// A viewport that is known to lie on the grid.
#[derive(Clone, Copy, PartialEq)]
pub struct Area {
    pub first: Cell,
    pub last: Cell,
    pub stride: u32,
}

impl Area {
    pub fn new(scene: Scene<'_>, viewport: &Viewport) -> JsResult<Self> {
        let (rows, cols) = (scene.grid().rows(), scene.grid().cols());
        let first = Cell::new(viewport.first.row.clamp(1, rows), viewport.first.col.clamp(1, cols));
        let last = Cell::new(viewport.last.row.clamp(first.row, rows), viewport.last.col.clamp(first.col, cols));
        let area = Self { first, last, stride: viewport.stride.unwrap_or(1).clamp(1, rows.max(cols)) };
        let weight = if viewport.stride.is_some() { 1 } else { 128 };
        if weight * u64::from(area.width()) * u64::from(area.height()) > MOST_SAMPLES {
            return Err(error("the viewport holds too many cells; give it a larger stride"));
        }
        Ok(area)
    }

    pub fn width(self) -> u32 {
        (self.last.col - self.first.col) / self.stride + 1
    }

    pub fn height(self) -> u32 {
        (self.last.row - self.first.row) / self.stride + 1
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.first.row..=self.last.row).contains(&cell.row) && (self.first.col..=self.last.col).contains(&cell.col)
    }
}
