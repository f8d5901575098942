//! Draws a [`Scene`](floodline_core::Scene) on the CPU. It knows scenes, and no algorithm or browser.
//!
//! A [`Drawable`] is a scene with what is remembered between its frames. A [`Palette`] makes a flat [`Frame`] of it,
//! and a [`Relief`] shows it as ground seen from the side. [`Shades`] give sets that touch different colours.

mod backdrop;
mod colour;
mod contours;
mod drawable;
mod film;
mod frame;
mod frontier_keys;
mod ink;
mod lattice;
mod legend;
mod lines;
mod palette;
mod pen;
mod raster;
mod relief;
mod samples;
mod scale;
mod shades;
mod terrain;
#[cfg(test)]
mod tests;
mod viewport;

pub use colour::Image;
pub use drawable::{Drawable, DrawingCache};
pub use frame::{CellView, Frame};
pub use frontier_keys::frontier_keys;
pub use palette::{Colours, Palette};
pub use relief::{Relief, Spot, Vantage};
pub use shades::{RunShades, Shades};
pub use viewport::{DrawError, Viewport};
