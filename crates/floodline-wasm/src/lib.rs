//! Floodline for JavaScript.
