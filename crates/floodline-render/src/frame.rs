//! One call's worth of picture: the cells one by one when they are large, and else an image.

use floodline_core::{Cell, Grid, Ground, Label, Node, Number, Role, Scene, Side};
use serde::Serialize;

use crate::colour::Image;
use crate::drawable::Drawable;
use crate::legend::Contents;
use crate::palette::Palette;
use crate::raster::{self, GroundKey, Inks};
use crate::terrain::Terrain;
use crate::viewport::{Area, DrawError, Viewport};

/// A cell in a scene.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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
    /// All that the scene says of one cell.
    #[must_use]
    pub fn new(scene: Scene<'_>, cell: Cell) -> Self {
        let mark = scene.mark(cell);
        Self {
            row: cell.row,
            col: cell.col,
            height: scene.grid().height(cell).map(|units| scene.grid().number(units.into()).get()),
            ground: scene.ground(cell),
            role: mark.role,
            group: mark.group,
            label: scene.label(cell),
            estimate: scene.estimate(cell),
            parents: scene.parents(cell),
        }
    }
}

/// A picture of a part of a scene.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Frame {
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
    /// What its legend has to name.
    contents: Contents,
    /// A view of wasm memory: draw it before the next call.
    #[cfg_attr(feature = "typescript", tsify(type = "ImageData | undefined"))]
    image: (),
}

impl Palette {
    /// A part of a scene. With a stride, its cells are an image, which lies in this palette's memory.
    ///
    /// # Errors
    /// When the viewport holds more cells than any screen could show.
    pub fn frame(
        &mut self,
        drawable: Drawable<'_>,
        viewport: &Viewport,
    ) -> Result<(Frame, Option<Image<'_>>), DrawError> {
        let Drawable { scene: whole, version, cache, shades } = drawable;
        let layer = viewport.layer.map(|layer| layer.min(whole.layers() - 1));
        let scene = whole.in_layer(layer);
        let area = Area::new(scene, viewport)?;
        let terrain = &*cache.terrain.get_or_insert_with(|| Terrain::of(whole.grid(), cache.layout));
        let lines = cache.lines.of(whole, version, layer, viewport.chain.map(|cell| (cell, viewport.chain_layer)));
        let mut frame =
            Frame { sides: scene.sides(), arrival: lines.arrival, departure: lines.departure, ..Frame::default() };
        frame.contents = Contents::of(scene, area, lines, &terrain.sources);
        if viewport.stride.is_some() {
            let mut pixels = std::mem::take(&mut self.pixels);
            let line_width = viewport.line_width.unwrap_or(1);
            let inks = Inks { palette: self, terrain, shades, line_width };
            let key = GroundKey { version, layer, area, colours: self.colours.clone() };
            cache.ground.copy_or_paint(key, &mut pixels, |pixels| raster::paint_ground(pixels, scene, &inks, area));
            raster::paint_lines(&mut pixels, lines, &self.colours, terrain, area, line_width);
            self.pixels = pixels;
            return Ok((frame, Some(Image { pixels: &self.pixels, width: area.width() })));
        }
        for cell in (area.first.row..=area.last.row)
            .flat_map(|row| (area.first.col..=area.last.col).map(move |col| Cell::new(row, col)))
        {
            let value = scene.grid().height(cell).unwrap_or(Grid::WALL);
            frame.cells.push(CellView::new(scene, cell));
            frame.colours.push(self.colour(scene.ground(cell), scene.mark(cell), value, terrain, shades));
        }
        let is_seen =
            |&(from, to): &(Cell, Node)| area.contains(from) || matches!(to, Node::Cell(to) if area.contains(to));
        let moves =
            |cells: &[Cell]| cells.windows(2).map(|pair| (pair[0], Node::Cell(pair[1]))).filter(is_seen).collect();
        frame.route = moves(&lines.route);
        frame.barrier = moves(&lines.barrier);
        frame.broken = lines.broken.iter().copied().filter(|&cell| area.contains(cell)).collect();
        frame.chain = lines.chain.iter().copied().filter(is_seen).collect();
        Ok((frame, None))
    }
}
