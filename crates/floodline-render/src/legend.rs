//! What a legend has to name.

use floodline_core::{Cell, Ground, Role, Scene};
use serde::Serialize;

/// What is to be seen in a scene.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Contents {
    /// The roles that some cell has.
    roles: Vec<Role>,
    /// Whether the search is done with a wall, and whether the route breaks one.
    has_entered_wall: bool,
    has_broken_wall: bool,
}

impl Contents {
    /// It looks at every cell of every layer.
    #[must_use]
    pub fn of(whole: Scene<'_>) -> Self {
        let grid = whole.grid();
        let is_wall = |cell| whole.ground(cell) == Ground::Wall;
        let mut contents = Self { has_broken_wall: whole.route().into_iter().any(is_wall), ..Self::default() };
        for scene in (0..whole.layers()).map(|layer| whole.layer(layer)) {
            for cell in (1..=grid.rows()).flat_map(|row| (1..=grid.cols()).map(move |col| Cell::new(row, col))) {
                let role = scene.mark(cell).role;
                contents.has_entered_wall |= role == Role::Settled && is_wall(cell);
                if !contents.roles.contains(&role) {
                    contents.roles.push(role);
                }
            }
        }
        contents
    }
}
