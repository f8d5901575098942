//! Between the ground and the picture. There is no perspective, so each column of pixels is one line of the ground.

use super::Vantage;
use super::surface::{Point, Surface};

/// Lower than this, the ground is edge on.
const LOWEST_TILT: f32 = 10.0;
/// A search for what a pixel shows goes in steps of this many pixels.
const PICK_STEP: f32 = 0.5;

#[derive(Clone, Copy, Default)]
pub struct Projection {
    pub width: f32,
    pub height: f32,
    /// Pixels to a sample.
    pub scale: f32,
    /// Where the ground's top left corner is, at height 0.
    origin: Point,
    /// The direction on the ground that leads towards the viewer.
    pub towards: Point,
    /// How far down the picture a step towards the viewer goes, and how far up a step of height; before scaling.
    depth: f32,
    upright: f32,
}

/// The line of the ground that a column of pixels shows. A place on it is a distance towards the viewer.
pub struct Ray {
    start: Point,
    towards: Point,
    pub near: f32,
    pub far: f32,
    /// Whether it comes onto the ground over its left or right edge.
    pub enters_sideways: bool,
}

impl Ray {
    #[inline]
    pub fn at(&self, place: f32) -> Point {
        [self.start[0] + place * self.towards[0], self.start[1] + place * self.towards[1]]
    }

    /// The place at which the ray has this value on an axis.
    pub fn place_of(&self, axis: usize, value: f32) -> f32 {
        (value - self.start[axis]) / self.towards[axis]
    }
}

impl Projection {
    /// The largest in which all the ground is seen, however high the water gets.
    pub fn fitting(surface: &Surface, Vantage { width, height, turn, tilt, .. }: Vantage) -> Self {
        // A ray that is exactly parallel to an edge would never meet it.
        let askew = |part: f32| if part.abs() > 1e-4 { part } else { 1e-4 };
        let (sine, cosine) = turn.to_radians().sin_cos();
        let (depth, upright) = tilt.clamp(LOWEST_TILT, 90.0).to_radians().sin_cos();
        let towards = [askew(sine), askew(cosine)];
        let unit = Self { width, height, scale: 1.0, origin: [0.0; 2], towards, depth, upright: upright.max(0.0) };
        let [cols, rows] = surface.size();
        let corners = [[0.0, 0.0], [cols, 0.0], [0.0, rows], [cols, rows]].map(|corner| unit.place(corner, 0.0));
        let span = |axis: usize| {
            corners.iter().fold((0f32, 0f32), |(least, most), corner| (least.min(corner[axis]), most.max(corner[axis])))
        };
        let ((left, right), (top, bottom)) = (span(0), span(1));
        let top = top - surface.ceiling * unit.upright;
        let scale = (width / (right - left)).min(height / (bottom - top));
        let origin = [(width - scale * (left + right)) / 2.0, (height - scale * (top + bottom)) / 2.0];
        Self { scale, origin, ..unit }
    }

    pub fn magnified(self, factor: f32) -> Self {
        let (width, height, scale) = (self.width * factor, self.height * factor, self.scale * factor);
        Self { width, height, scale, origin: self.origin.map(|part| part * factor), ..self }
    }

    pub fn place(&self, [x, y]: Point, height: f32) -> Point {
        let [sine, cosine] = self.towards;
        [self.origin[0] + self.scale * (x * cosine - y * sine), self.y_of(x * sine + y * cosine, height)]
    }

    #[inline]
    pub fn y_of(&self, place: f32, height: f32) -> f32 {
        self.origin[1] + self.scale * (place * self.depth - height * self.upright)
    }

    /// How far along a ray level ground goes in one pixel.
    pub fn pixel_depth(&self) -> f32 {
        1.0 / (self.scale * self.depth)
    }

    /// The ray of the column at `x`. It misses the ground if its `near` is not past its `far`.
    pub fn ray(&self, surface: &Surface, x: f32) -> Ray {
        let ([sine, cosine], across) = (self.towards, (x - self.origin[0]) / self.scale);
        let start = [across * cosine, -across * sine];
        let line = Ray { start, towards: self.towards, near: 0.0, far: 0.0, enters_sideways: false };
        let [sideways, lengthways] = [0, 1].map(|axis| {
            let (a, b) = (line.place_of(axis, 0.0), line.place_of(axis, surface.size()[axis]));
            (a.min(b), a.max(b))
        });
        let (near, far) = (sideways.1.min(lengthways.1), sideways.0.max(lengthways.0));
        Ray { near, far, enters_sideways: sideways.1 < lengthways.1, ..line }
    }

    /// The point of the ground that a pixel shows, and true; or else a point near it, and false.
    pub fn pick(&self, surface: &Surface, x: f32, y: f32) -> (Point, bool) {
        let (ray, step) = (self.ray(surface, x), PICK_STEP * self.pixel_depth());
        if !(ray.near > ray.far && step > 0.0) {
            return (ray.at((y - self.y_of(0.0, surface.ceiling / 2.0)) * self.pixel_depth()), false);
        }
        let places = (0..=((ray.near - ray.far) / step) as u32).map(|nth| ray.near - nth as f32 * step);
        let seen = places.into_iter().find(|&place| self.y_of(place, surface.height_at(ray.at(place))) <= y);
        (ray.at(seen.unwrap_or(ray.far)), seen.is_some() && y <= self.y_of(ray.near, 0.0))
    }

    /// Whether nearer ground stands in front of a point.
    pub fn is_hidden(&self, surface: &Surface, point: Point, height: f32) -> bool {
        let ([cols, rows], step) = (surface.size(), 2.0 * self.pixel_depth());
        let reach = (surface.ceiling - height) * self.upright / self.depth;
        (1..=((reach / step) as u16)).map(|nth| f32::from(nth) * step).any(|distance| {
            let [x, y] = [0, 1].map(|axis| point[axis] + distance * self.towards[axis]);
            let is_on_ground = (0.0..cols).contains(&x) && (0.0..rows).contains(&y);
            is_on_ground && (surface.height_at([x, y]) - height) * self.upright > distance * self.depth
        })
    }
}
