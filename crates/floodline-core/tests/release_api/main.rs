//! Names all that release 228f12e made public, so that this test stops compiling when any of it breaks.
//!
//! It was listed from that release's source, and compiles against it. Never change or remove a line.

#![expect(clippy::type_complexity, reason = "signatures are written out in full")]

mod fields;
mod functions;
mod traits;
mod variants;

use floodline_core::read::{self, Format};
use floodline_core::{Grid, Shape, Stride};

#[test]
fn constants_keep_their_types_and_limits_do_not_shrink() {
    assert_eq!(Grid::WALL, i32::MIN);
    let limits: (usize, u8, usize) = (Grid::MAX_CELLS, Grid::MAX_DECIMALS, read::MAX_BYTES);
    assert!(limits.0 >= 1 << 24 && limits.1 >= 9 && limits.2 >= 256 << 20, "{limits:?}");
}

#[test]
fn strides_keep_their_order() {
    assert!(Stride::Step < Stride::Cell && Stride::Cell < Stride::Chapter);
}

/// Whether the `released` words are all among the `ids`, in the same order.
fn are_among(released: &str, mut ids: impl Iterator<Item = &'static str>) -> bool {
    released.split_whitespace().all(|old| ids.any(|new| new == old))
}

#[test]
fn shapes_and_formats_keep_their_ids() {
    let (shapes, formats): (&[Shape], &[Format]) = (Shape::ALL, Format::ALL);
    assert!(are_among("hills noise maze spiral slope worst", shapes.iter().map(|shape| shape.id())));
    let released = "judge array maze digits tab-separated semicolon-separated markdown comma-separated \
        space-separated decimal-comma header-row row-names cell-list bare-cell-list esri pgm";
    assert!(are_among(released, formats.iter().map(|format| format.id())));
    assert!(shapes.iter().all(|shape| shape.id().parse() == Ok(*shape)));
    assert!(formats.iter().all(|format| format.id().parse() == Ok(*format)));
}
