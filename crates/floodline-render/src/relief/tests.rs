use floodline_core::{Cell, Grid, Problem};

use super::*;
use crate::drawable::DrawingCache;
use crate::palette::Colours;
use crate::shades::Shades;

const SIZE: [f32; 2] = [240.0, 200.0];

/// The end of a problem's first method.
fn relief_of(problem: &str, rows: u32, values: &[i32], turn: f32, is_blocks: bool) -> Relief {
    let (problem, cols) = (Problem::find(problem).unwrap(), values.len() as u32 / rows);
    let mut run =
        problem.methods().next().unwrap().run(&Grid::new(rows, cols, values.to_vec()).unwrap().into()).unwrap();
    while run.next().is_some() {}
    let colours = Colours { land_sets: vec![0; 3], water_sets: vec![0; 3], ..Colours::default() };
    let (first, last) = (Cell::new(1, 1), Cell::new(rows, cols));
    let mut cache = DrawingCache::new(problem.layout());
    let drawable = Drawable { scene: run.scene(), version: 0, cache: &mut cache, shades: &Shades::default() };
    let viewport = Viewport {
        first,
        last,
        stride: None,
        line_width: None,
        chain: None,
        chain_layer: None,
        layer: None,
        still: None,
    };
    let vantage = Vantage { width: SIZE[0], height: SIZE[1], turn, tilt: 50.0, is_blocks, is_poured: false };
    let mut relief = Relief::default();
    relief.show(drawable, &Palette::new(colours).unwrap(), &viewport, vantage).unwrap();
    relief
}

fn painted(Relief { surface, projection, .. }: &Relief) -> Vec<[u8; 4]> {
    let mut pixels = vec![[0; 4]; (SIZE[0] * SIZE[1]) as usize];
    columns::paint(&mut pixels, SIZE[0] as usize, surface, projection, None);
    pixels
}

#[test]
fn from_every_side_a_cell_is_painted_and_picked_where_it_is_placed_unless_it_is_hidden() {
    let values = [1, 90, 3, 4, 2, 1, 1, 5, 60, 2, 7, 3];
    let mut hidden = 0;
    for turn in (0..360u16).step_by(15) {
        let mut relief = relief_of("ladder", 3, &values, f32::from(turn), true);
        relief.surface.colours = (0..12).map(|nth| [0, nth * 20 + 10, 200, 255]).collect();
        let (pixels, Relief { surface, projection, .. }) = (painted(&relief), &relief);
        for (nth, cell) in (0..12).map(|nth| (nth as usize, Cell::new(nth / 4 + 1, nth % 4 + 1))) {
            let (point, height) = (surface.point_of(cell, 0.5, 0.5), surface.tops[nth]);
            let [x, y] = projection.place(point, height);
            let (picked, is_hit) = projection.pick(surface, x, y);
            assert!(is_hit);
            if projection.is_hidden(surface, point, height) {
                assert_ne!(surface.cell_at(picked), cell, "turn {turn}");
                hidden += 1;
            } else if !projection.is_hidden(surface, point, height - 0.1) {
                assert_eq!(surface.cell_at(picked), cell, "turn {turn}");
                assert_eq!(pixels[y as usize * SIZE[0] as usize + x as usize], surface.colours[nth], "turn {turn}");
            }
        }
    }
    assert!(hidden > 0);
}

#[test]
fn smooth_ground_is_picked_exactly_where_it_is_painted() {
    let values: Vec<_> = (0..400).map(|nth: i32| (nth / 20 - 8).pow(2) + (nth % 20 - 12).pow(2)).collect();
    for turn in [0.0, 33.0, 90.0, 200.0] {
        let relief = relief_of("ladder", 20, &values, turn, false);
        let (pixels, width) = (painted(&relief), SIZE[0] as usize);
        let is_hit = |nth: usize| {
            relief.projection.pick(&relief.surface, (nth % width) as f32 + 0.5, (nth / width) as f32 + 0.5).1
        };
        let sampled = || (0..pixels.len()).step_by(7);
        // A pixel on the outline is partly ground, so it may go either way.
        let is_painted_as = |nth: usize, is_ground: bool| {
            [nth, nth + 1, nth + width, nth.saturating_sub(1), nth.saturating_sub(width)]
                .iter()
                .any(|&near| pixels.get(near).is_some_and(|pixel| (pixel[3] > 127) == is_ground))
        };
        assert!(sampled().filter(|&nth| is_hit(nth)).count() > 2000);
        assert_eq!(sampled().find(|&nth| !is_painted_as(nth, is_hit(nth))), None, "turn {turn}");
    }
}

#[test]
fn water_stands_at_its_level() {
    let pond = relief_of("rainwater", 3, &[9, 5, 9, 9, 1, 9, 9, 9, 9], 0.0, true).surface;
    assert!(pond.beds[4] < pond.tops[4] && (pond.tops[4] - pond.beds[1]).abs() < 1e-6);
    let sea = relief_of("swim", 1, &[1, 2, 7, 3], 0.0, true).surface;
    assert!(sea.tops.iter().all(|top| (top - sea.beds[2]).abs() < 1e-6));
    let dry = relief_of("ladder", 1, &[1, 2, 7, 3], 0.0, true).surface;
    assert_eq!(dry.tops, dry.beds);
}

#[test]
fn the_steepest_climb_goes_up_and_a_route_down_has_none() {
    assert_eq!(relief_of("ladder", 1, &[20, 2, 7, 8], 0.0, true).steepest, Some((Cell::new(1, 2), Cell::new(1, 3))));
    assert_eq!(relief_of("ladder", 1, &[9, 2, 2, 1], 0.0, true).steepest, None);
}
