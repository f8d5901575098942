//! A program that depends on the core crate.

use std::error::Error;
use std::sync::Arc;

use floodline_core::read::{Options, read};
use floodline_core::{Event, Problem};

fn main() -> Result<(), Box<dyn Error>> {
    let ladder = Problem::find("ladder").ok_or("no such problem")?;
    let grid = Arc::new(read(b"3 3\n1 2 3\n6 5 4\n7 8 9", &Options::new(ladder.layout()))?.grid);
    let run = ladder.method("dijkstra").ok_or("no such method")?.run(&grid)?;
    let pops = run.filter(|step| matches!(step.event, Event::Pop { .. })).count();
    println!("ladder {} after {pops} pops", ladder.solve(&grid)?);
    Ok(())
}
