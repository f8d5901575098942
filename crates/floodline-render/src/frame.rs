//! One call's worth of picture: the cells one by one when they are large, and else an image.

use floodline_core::{Cell, Grid, Ground, Label, Node, Number, Role, Scene, Side};
use serde::Serialize;

use crate::colour::Image;
use crate::drawable::{Drawable, Painted};
use crate::ink::Ink;
use crate::legend::Contents;
use crate::lines::Lines;
use crate::palette::{Palette, share_of};
use crate::pen::paint_lines;
use crate::raster::Raster;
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

impl Frame {
    /// One whose cells are drawn elsewhere.
    pub(crate) fn of(sides: Vec<(Side, Option<u32>)>, contents: Contents) -> Self {
        Self { sides, contents, ..Self::default() }
    }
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
        let layer = viewport.layer.map(|layer| layer.min(drawable.scene.layers() - 1));
        if viewport.stride.is_some() || viewport.still.is_some() {
            return self.image_frame(drawable, viewport, layer);
        }
        let Drawable { scene: whole, version, cache, shades } = drawable;
        let scene = whole.in_layer(layer);
        let area = Area::new(scene, viewport)?;
        let terrain = &*cache.terrain.get_or_insert_with(|| Terrain::of(whole.grid(), cache.layout));
        let lines = cache.lines.of(whole, version, layer, viewport.chain.map(|cell| (cell, viewport.chain_layer)));
        let mut frame =
            Frame { sides: scene.sides(), arrival: lines.arrival, departure: lines.departure, ..Frame::default() };
        let mut inks = Vec::new();
        for cell in area.rows().flat_map(|row| area.cols().map(move |col| Cell::new(row, col))) {
            let altitude = terrain.altitude(scene.grid().height(cell).unwrap_or(Grid::WALL));
            let mark = scene.mark(cell);
            let ink = Ink::of(scene.ground(cell), mark, shades);
            frame.cells.push(CellView::new(scene, cell));
            frame.colours.push(self.colour(ink, altitude, Some(share_of(mark.heat)), terrain));
            inks.push(ink);
        }
        frame.contents = Contents::of(&inks, area, lines, &terrain.sources);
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

    fn image_frame(
        &mut self,
        mut drawable: Drawable<'_>,
        viewport: &Viewport,
        layer: Option<u32>,
    ) -> Result<(Frame, Option<Image<'_>>), DrawError> {
        let area = drawable.area(viewport)?;
        let version = viewport.still.is_none().then_some(drawable.version);
        let is_this = |painted: &Painted| painted.layer == layer;
        drawable.cache.painted.retain(|painted| painted.raster.area == area);
        // Pointing at a cell, or choosing one, changes only the lines.
        let is_current = version.is_some()
            && drawable
                .cache
                .painted
                .iter()
                .any(|it| is_this(it) && it.version == version && it.colours == self.colours);
        let sides = if is_current { drawable.scene.sides() } else { drawable.sample(viewport, layer)? };

        let Drawable { scene, cache, .. } = drawable;
        let terrain = &*cache.terrain.get_or_insert_with(|| Terrain::of(scene.grid(), cache.layout));
        let place = cache.painted.iter().position(is_this).unwrap_or_else(|| {
            let raster = Raster::new(scene.grid(), terrain, area);
            cache.painted.push(Painted { layer, version, colours: self.colours.clone(), raster });
            cache.painted.len() - 1
        });
        let painted = &mut cache.painted[place];
        if !is_current {
            painted.raster.show(&mut cache.samples, self, terrain);
            painted.version = version;
            painted.colours.clone_from(&self.colours);
        }
        let chain = viewport.chain.map(|cell| (cell, viewport.chain_layer));
        let lines = version.map_or(Lines::NONE, |version| cache.lines.of(scene, version, layer, chain));
        self.pixels.clone_from(&painted.raster.pixels);
        paint_lines(&mut self.pixels, lines, &self.colours, terrain, area, viewport.line_width.unwrap_or(1));
        let contents = Contents::of(painted.raster.inks(), area, lines, &terrain.sources);
        let frame = Frame { arrival: lines.arrival, departure: lines.departure, ..Frame::of(sides, contents) };
        Ok((frame, Some(Image { pixels: &self.pixels, width: area.width() })))
    }
}
