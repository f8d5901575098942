//! Seeded grids that are the same on every platform.
