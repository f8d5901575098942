//! Edits, on grids written as links write them.

use floodline_core::read::unpack;
use floodline_core::write::pack;
use floodline_core::{Cell, Edit, Grid, GridError, Stroke};

const fn at(row: u32, col: u32) -> Cell {
    Cell::new(row, col)
}

const fn thin(points: &[Cell]) -> Stroke<'_> {
    Stroke::new(points, 0)
}

fn after(grid: &str, edit: Edit) -> Result<String, GridError> {
    unpack(grid).expect("the test's grid is sound").edited(&edit).map(|grid| pack(&grid))
}

#[track_caller]
fn check(grid: &str, edit: Edit, expected: &str) {
    assert_eq!(after(grid, edit).as_deref(), Ok(expected));
}

#[test]
fn typing_takes_what_the_reader_takes() {
    for (text, expected) in [("7", "1,7"), (" −２.50 ", "1,-2.5"), ("1,5", "1,1.5"), ("1e3", "1,1000"), ("#", "1,x")]
    {
        check("1,2", Edit::Type(at(1, 2), text), expected);
    }
    check("0.25,x,1", Edit::Type(at(1, 2), "3"), "0.25,3,1");
    check("1,2000000000", Edit::Type(at(1, 2), "0.5"), "1,0.5");
    check("0.000001,2", Edit::Type(at(1, 1), "5000"), "5000,2");
    check("0.001,2.5", Edit::Type(at(1, 1), "7"), "7,2.5");
}

#[test]
fn ends_that_were_never_moved_return_to_their_corners() {
    check("1,1,5/1,1,x", Edit::Type(at(2, 3), "9"), "1,1,5/1,1,9");
    check("x,x,x", Edit::Erase(thin(&[at(1, 1), at(1, 3)])), "1,1,1");
    check("1,2,3,x;goal:1,2", Edit::Type(at(1, 4), "4"), "1,2,3,4;goal:1,2");
}

#[test]
fn what_will_not_do_is_refused() {
    let typed = |grid, text| after(grid, Edit::Type(at(1, 1), text));
    for text in ["", "tall", "NaN", "1 2"] {
        assert_eq!(typed("1,2", text), Err(GridError::NotAHeight));
    }
    for text in ["0.5", "2147483648", "-2147483648", "1e-10"] {
        assert_eq!(typed("1,2000000000", text), Err(GridError::OutOfRange));
    }
    for text in ["0", "-1", "1.5"] {
        assert_eq!(typed("1,2;days:2", text), Err(GridError::NotAPlace));
    }
    assert_eq!(after("1,x", Edit::Start(at(1, 2))), Err(GridError::OnWall { cell: at(1, 2) }));
    assert_eq!(after("1", Edit::Resize(5000, 5000)), Err(GridError::BadSize { rows: 5000, cols: 5000 }));
    let outside = GridError::Outside { cell: at(0, 1), rows: 1, cols: 1 };
    assert_eq!(after("1", Edit::Wall(thin(&[at(0, 1)]))), Err(outside));
}

#[test]
fn a_brush_fades_spares_walls_and_counts_once() {
    let middle = [at(1, 3)];
    let wide = Stroke::new(&middle, 2);
    check("0,0,0,x,0,0", Edit::Raise(wide, 100), "44,86,100,x,44,0");
    check("5,5,5", Edit::Raise(thin(&[at(1, 1), at(1, 2), at(1, 1)]), 1), "6,6,5");
    check("1,5", Edit::Raise(thin(&[at(1, 1), at(1, 2)]), -3), "0,2");
    check("-1,5", Edit::Raise(thin(&[at(1, 1)]), i32::MIN), "-2147483647,5");
}

#[test]
fn a_stroke_joins_any_two_cells_by_a_shortest_walk() {
    let flat = Grid::new(5, 7, vec![1; 35]).unwrap();
    let cells: Vec<Cell> = (0..35).map(|index| at(index / 7 + 1, index % 7 + 1)).collect();
    for (&from, &to) in cells.iter().flat_map(|from| cells.iter().map(move |to| (from, to))) {
        let grid = flat.edited(&Edit::Wall(thin(&[from, to]))).unwrap();
        let walls = cells.iter().filter(|&&cell| grid.height(cell).is_none()).count();
        assert_eq!(walls, (from.row.abs_diff(to.row) + from.col.abs_diff(to.col) + 1) as usize);
        assert_eq!((grid.height(from), grid.height(to)), (None, None));
    }
}

#[test]
fn ends_stay_while_they_can() {
    check("1,2,3", Edit::Goal(at(1, 2)), "1,2,3;goal:1,2");
    check("1,2,3;goal:1,2", Edit::Wall(thin(&[at(1, 2)])), "1,x,3");
    check("x,7,3", Edit::Erase(thin(&[at(1, 1), at(1, 3)])), "7,7,3");
    check("1,x,3;start:1,3", Edit::Resize(2, 4), "1,x,3,3/1,1,3,3;start:1,3");
    check("1,2,3;start:1,3", Edit::Resize(1, 2), "1,2");
}

#[test]
fn a_list_stays_a_list() {
    let list = "1,2,3,4,4;days:3";
    check(list, Edit::Type(at(1, 3), "1"), "2,3,1,4,4;days:3");
    check(list, Edit::Type(at(1, 1), "2"), "2,1,3,4,4;days:3");
    check(list, Edit::Type(at(1, 5), "99"), "1,2,3,5,4;days:4");
    check(list, Edit::Wall(thin(&[at(1, 2)])), "1,x,2,3,3;days:2");
    check(list, Edit::Raise(thin(&[at(1, 1)]), 1), "2,1,3,4,4;days:3");
    check(list, Edit::Raise(thin(&[at(1, 3), at(1, 5)]), -1), "1,3,2,4,4;days:3");
    check(list, Edit::Resize(1, 6), "1,2,3,5,5,4;days:4");
    check("1,x,2;days:2", Edit::Erase(thin(&[at(1, 2)])), "1,2,3;days:3");
    check(list, Edit::Order(thin(&[at(1, 4), at(1, 3), at(1, 4)]), 2), "1,4,3,2,5;days:4");
    check("10,x,30,20", Edit::Order(thin(&[at(1, 1), at(1, 3)]), 2), "1,x,2,3;days:3");
}

#[test]
fn a_list_keeps_its_repeats_through_edits_and_links() {
    let list = floodline_core::read::unpack("1,2,4/6,6,6;days:5;repeats:1,1/1,2").unwrap();
    let after = |edit: Edit| floodline_core::write::pack(&list.edited(&edit).unwrap());
    let at = |row, col| [Cell::new(row, col)];
    assert_eq!(after(Edit::Append(Stroke::new(&at(1, 3), 0))), "1,2,4/7,7,7;days:6;repeats:1,1/1,2/1,3");
    assert_eq!(after(Edit::Unlist(Stroke::new(&at(1, 1), 0))), "4,1,2/4,4,4;days:3;repeats:1,2");
    assert_eq!(after(Edit::Type(Cell::new(2, 1), "4")), "1,2,5/4,7,7;days:6;repeats:1,1/1,2");
    assert_eq!(after(Edit::Resize(1, 3)), "1,2,4;days:5;repeats:1,1/1,2");
    // A repeat cannot come before its cell's first mention.
    assert!(floodline_core::read::unpack("1,3;days:3;repeats:1,2").is_err());
}

#[test]
fn edits_keep_a_grids_settings() {
    let maze = floodline_core::read::unpack("0,1/1,0;neighbours:8;breaks:3").unwrap();
    let after = |edit: Edit| floodline_core::write::pack(&maze.edited(&edit).unwrap());
    assert_eq!(after(Edit::Paint(Stroke::new(&[Cell::new(1, 1)], 0), 1)), "1,1/1,0;neighbours:8;breaks:3");
    assert_eq!(after(Edit::Invert), "1,0/0,1;neighbours:8;breaks:3");
    assert_eq!(after(Edit::Resize(1, 2)), "0,1;neighbours:8;breaks:3");
}
