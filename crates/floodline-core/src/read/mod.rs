//! Bytes to a grid, with notes or a located error.

/// What a problem's judge format holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Layout {
    /// `ROWS COLS`, then the rows.
    Heights,
    /// `ROWS COLS`, then one `r c` a day.
    Flood,
    /// `N`, then one `r c` a site.
    Sites,
}
