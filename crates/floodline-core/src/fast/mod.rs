//! Tuned solvers that only answer.
