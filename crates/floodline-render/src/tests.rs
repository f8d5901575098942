use std::sync::Arc;

use floodline_core::{Cell, Grid, Method, Problem, Run, Shape, Timeline};

use crate::lattice::Lattice;
use crate::raster::Raster;
use crate::samples::Samples;
use crate::terrain::Terrain;
use crate::viewport::Area;
use crate::{Colours, DrawError, Drawable, DrawingCache, Palette, Shades, Viewport};

fn palette() -> Palette {
    Palette::new(Colours {
        land: [0x20_1000, 0xF0_E0D0],
        water: [0x00_0080, 0x40_40FF],
        closed: [0x50_5050, 0x40_4040],
        settled: [0x00_8000, 0x80_FF80],
        history: Some([0x00_4040, 0xC0_FFFF]),
        repeated: [0x80_0000, 0xFF_8080],
        visited: 0x10_C010,
        backward: 0xC0_10C0,
        spared: 0xC0_C010,
        frontier: 0xFF_8000,
        land_sets: (1..10).map(|nth| nth * 0x11_0B05).collect(),
        water_sets: (1..10).map(|nth| nth * 0x05_0B11).collect(),
        ..Colours::default()
    })
    .unwrap()
}

fn run_of(method: Method, side: u32) -> Run {
    let grid: Grid = method.problem().generate(Shape::Noise, side, side, 1).unwrap();
    method.run(&Arc::new(grid)).unwrap()
}

fn whole(side: u32, stride: u32) -> Area {
    Area { first: Cell::new(1, 1), last: Cell::new(side, side), stride }
}

#[test]
fn an_image_that_is_repainted_in_part_is_the_one_that_would_be_painted_afresh() {
    let palette = palette();
    for method in Problem::all().iter().flat_map(|problem| problem.methods()) {
        for area in [whole(40, 1), whole(40, 3)] {
            let mut run = run_of(method, 40);
            let terrain = Terrain::of(run.scene().grid(), method.problem().layout());
            let fresh = |run: &Run| {
                (Lattice::new(run.scene().grid(), &terrain, area), Raster::new(run.scene().grid(), &terrain, area))
            };
            let show = |run: &Run, (lattice, raster): &mut (Lattice, Raster)| {
                let mut samples = Samples::default();
                lattice.sample(run.scene(), &Shades::default(), &mut samples);
                raster.show(&mut samples, &palette, &terrain);
            };
            let mut kept = fresh(&run);
            for steps in [1, 1, 2, 300, 1, 1, 1, 7, 1500, 1, 3, 1, 4000, 1, 1] {
                run.advance(steps);
                let mut afresh = fresh(&run);
                show(&run, &mut kept);
                show(&run, &mut afresh);
                assert!(kept.1.pixels == afresh.1.pixels, "{} at step {}", method.id(), run.taken());
            }
        }
    }
}

#[test]
fn a_step_repaints_only_what_lies_near_it() {
    let method = Problem::find("islands").unwrap().method("bfs").unwrap();
    let (mut run, area) = (run_of(method, 200), whole(200, 1));
    let terrain = Terrain::of(run.scene().grid(), method.problem().layout());
    let mut lattice = Lattice::new(run.scene().grid(), &terrain, area);
    let mut raster = Raster::new(run.scene().grid(), &terrain, area);
    let mut samples = Samples::default();
    run.advance(50_000);
    let mut step = || {
        run.advance(1);
        lattice.sample(run.scene(), &Shades::default(), &mut samples);
        raster.show(&mut samples, &palette(), &terrain)
    };
    assert_eq!(step(), area.len());
    assert!((1..=96).contains(&(0..40).map(|_| step()).max().unwrap()));
}

/// The image of the whole grid at a stride, without its lines; or else a still.
fn image(
    timeline: &Timeline,
    cache: &mut DrawingCache,
    area: Area,
    layer: Option<u32>,
    still: Option<u64>,
) -> Result<Vec<[u8; 4]>, DrawError> {
    let Area { first, last, stride } = area;
    let viewport =
        Viewport { first, last, stride: Some(stride), line_width: None, chain: None, chain_layer: None, layer, still };
    let (scene, version) = (timeline.cursor().scene(), timeline.cursor().taken());
    palette().frame(Drawable { scene, version, cache, shades: &Shades::default() }, &viewport)?;
    Ok(cache.painted.iter().find(|painted| painted.layer == layer).unwrap().raster.pixels.clone())
}

#[test]
fn a_still_is_the_picture_of_its_own_step() {
    const SIDE: u32 = 512;
    let methods =
        [("ladder", "bisect", None, 2), ("last-day", "union-find", None, 2), ("break-walls", "bfs", Some(1), 3)];
    for (problem, method, layer, stride) in methods {
        let problem = Problem::find(problem).unwrap();
        let mut timeline = Timeline::new(run_of(problem.method(method).unwrap(), SIDE));
        let mut cache = DrawingCache::new(problem.layout());
        cache.start_film(&timeline);
        // Far enough for the longest film to be thinned.
        while timeline.ending().is_none() && timeline.indexed() < 8_000_000 {
            cache.index(&mut timeline, 5000);
        }
        let area = whole(SIDE, stride);
        let total = timeline.indexed();
        let mut stills = Vec::new();
        for target in (0..=7).map(|eighth| total * eighth / 7).chain([total + 100]) {
            let step = cache.still_before(target).unwrap();
            assert!(step <= target && target - step <= 1 << 15, "{step} for {target}");
            let still = image(&timeline, &mut cache, area, layer, Some(step)).unwrap();
            timeline.seek(step);
            assert!(image(&timeline, &mut cache.fresh(), area, layer, None).unwrap() == still, "{method} at {step}");
            stills.push(still);
        }
        assert!(stills[0] != stills[4]);
        assert_eq!(image(&timeline, &mut cache, area, layer, Some(1)), Err(DrawError::NoStill));
    }
}

#[test]
fn a_small_grid_is_not_filmed() {
    let problem = Problem::find("ladder").unwrap();
    let timeline = Timeline::new(run_of(problem.methods().next().unwrap(), 100));
    let mut cache = DrawingCache::new(problem.layout());
    cache.start_film(&timeline);
    assert_eq!(cache.still_before(0), None);
}
