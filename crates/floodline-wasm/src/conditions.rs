//! The judge and the settings that a grid made for the user keeps to.

use floodline_core::{Conditions, Judge};

use crate::boundary::JsResult;
use crate::grid::Grid;
use crate::judge::find_judge;

pub fn judge_of(id: Option<String>) -> JsResult<Option<&'static Judge>> {
    id.map(|id| find_judge(&id)).transpose()
}

/// The settings are those of the grid `like`.
pub fn conditions_of(like: &Grid, judge: Option<String>) -> JsResult<Conditions> {
    Ok(Conditions { judge: judge_of(judge)?, has_diagonals: like.core().has_diagonals(), breaks: like.core().breaks() })
}
