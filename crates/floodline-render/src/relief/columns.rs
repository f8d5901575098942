//! Paints each column of pixels from the bottom up, walking the ground from front to back. Nothing is painted twice.

use super::projection::{Projection, Ray};
use super::surface::{Between, Point, Surface};
use crate::colour::{BLACK, mix, rgb, rgba};

/// How much a side that faces the viewer is darkened, out of 256, and how much more one that faces right.
const FRONT_SHADE: f32 = 52.0;
const SIDE_SHADE: f32 = 42.0;
/// Smooth ground is read once in this many pixels of a column, or once a sample if that is further.
const SHORTEST_STEP: f32 = 1.5;
const LONGEST_STEP: f32 = 2.0;

/// A picture of the blocks' tops.
pub struct Texture<'a> {
    pixels: &'a [[u8; 4]],
    side: f32,
    cols: usize,
    rows: usize,
}

impl<'a> Texture<'a> {
    /// None unless there are `side` pixels to each sample's side.
    pub fn new(pixels: &'a [[u8; 4]], side: usize, surface: &Surface) -> Option<Self> {
        let (cols, rows) = (surface.cols.checked_mul(side)?, surface.rows.checked_mul(side)?);
        (side > 0 && cols.checked_mul(rows) == Some(pixels.len())).then_some(Self {
            pixels,
            side: side as f32,
            cols,
            rows,
        })
    }

    fn colour_at(&self, point: Point) -> u32 {
        Between::new(point.map(|part| part * self.side), self.cols, self.rows).colour(self.pixels)
    }
}

struct Column<'a> {
    pixels: &'a mut [[u8; 4]],
    x: usize,
    width: usize,
    /// The highest pixel that has been painted, and the highest point that has been seen.
    painted: usize,
    horizon: f32,
}

impl Column<'_> {
    /// Paints up to `y`, asking for the colour of each pixel by its middle.
    #[inline]
    fn fill(&mut self, y: f32, colour: impl Fn(f32) -> u32) {
        if y < self.horizon {
            self.horizon = y;
            let top = (y + 0.5) as usize;
            for row in top..self.painted {
                self.pixels[row * self.width + self.x] = rgba(colour(row as f32 + 0.5));
            }
            self.painted = self.painted.min(top);
        }
    }

    /// Makes the outline smooth: the pixel that an edge at `y` crosses is as opaque as it is covered.
    fn soften(&mut self, y: f32, inside: usize, covered: f32) {
        let edge = y as usize * self.width + self.x;
        let inside = inside * self.width + self.x;
        if let Some(&[red, green, blue, 255]) = self.pixels.get(inside)
            && let Some(pixel) = self.pixels.get_mut(edge)
        {
            *pixel = [red, green, blue, (covered * 255.0) as u8];
        }
    }
}

pub fn paint(pixels: &mut [[u8; 4]], width: usize, surface: &Surface, view: &Projection, tops: Option<&Texture<'_>>) {
    let height = pixels.len() / width;
    for x in 0..width {
        let ray = view.ray(surface, x as f32 + 0.5);
        let foot = view.y_of(ray.near, 0.0);
        if ray.near > ray.far {
            let lowest = ((foot + 0.5) as usize).min(height);
            let mut column = Column { pixels, x, width, painted: lowest, horizon: foot };
            if surface.is_blocks {
                blocks(&mut column, &ray, surface, view, tops);
            } else {
                smooth(&mut column, &ray, surface, view);
            }
            let horizon = column.horizon;
            let highest = column.painted;
            if highest + 2 < lowest {
                column.soften(horizon, highest, 1.0 - horizon.fract());
                column.soften(foot, lowest - 1, foot.fract());
            }
        }
    }
}

/// The colour of a side that faces along the grid's rows if `is_sideways`, and else along its columns.
fn shaded(colour: u32, view: &Projection, is_sideways: bool) -> u32 {
    let [sine, cosine] = view.towards;
    let rightwards = if is_sideways { cosine * sine.signum() } else { -sine * cosine.signum() };
    mix(colour, BLACK, (FRONT_SHADE + SIDE_SHADE * rightwards) as u32)
}

fn smooth(column: &mut Column<'_>, ray: &Ray, surface: &Surface, view: &Projection) {
    let between = |place: f32| Between::new(ray.at(place), surface.cols, surface.rows);
    let [earth, water] = [surface.earth, surface.water].map(|colour| shaded(colour, view, ray.enters_sideways));
    column.fill(view.y_of(ray.near, between(ray.near).height(&surface.beds)), |_| earth);
    column.fill(view.y_of(ray.near, between(ray.near).height(&surface.tops)), |_| water);
    let step = 1f32.clamp(SHORTEST_STEP * view.pixel_depth(), LONGEST_STEP * view.pixel_depth());
    let steps = ((ray.near - ray.far) / step) as u32 + 1;
    let step = (ray.near - ray.far) / steps as f32;
    for nth in 1..=steps {
        let place = ray.near - nth as f32 * step;
        let here = between(place);
        let y = view.y_of(place, here.height(&surface.tops));
        if y < column.horizon {
            let colour = here.colour(&surface.colours);
            column.fill(y, |_| colour);
        }
    }
}

fn blocks(column: &mut Column<'_>, ray: &Ray, surface: &Surface, view: &Projection, tops: Option<&Texture<'_>>) {
    // Where the ray next crosses an edge between blocks on each axis, and how far apart those crossings are.
    let spacing = view.towards.map(|part| 1.0 / part.abs());
    let mut crossings = [0, 1].map(|axis| {
        let entry = ray.at(ray.near)[axis];
        let last = surface.size()[axis] - 1.0;
        ray.place_of(axis, entry.floor().clamp(0.0, last) + f32::from(view.towards[axis] < 0.0))
    });
    let mut front = ray.near;
    let mut is_sideways = ray.enters_sideways;
    for _ in 0..surface.cols + surface.rows {
        let axis = usize::from(crossings[1] > crossings[0]);
        let back = crossings[axis].max(ray.far);
        let index = surface.index_at(ray.at(f32::midpoint(front, back)));
        let top = surface.tops[index];
        let bed = surface.beds[index];
        let colour = rgb(surface.colours[index]);
        let side = if top > bed { surface.earth } else { mix(rgb(surface.sides[index]), BLACK, 24) };
        for (height, colour) in [(bed, side), (top, surface.water)] {
            let colour = shaded(colour, view, is_sideways);
            column.fill(view.y_of(front, height), |_| colour);
        }
        let edge = view.y_of(back, top);
        match tops {
            Some(tops) => column.fill(edge, |y| tops.colour_at(ray.at(back + (y - edge) * view.pixel_depth()))),
            None => column.fill(edge, |_| colour),
        }
        if back <= ray.far {
            return;
        }
        crossings[axis] -= spacing[axis];
        front = back;
        is_sideways = axis == 0;
    }
}
