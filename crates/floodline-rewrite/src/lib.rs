//! Records a program in C++ or Java. It starts nothing: it gives the text to compile, and reads what that reports.
//!
//! | module | job |
//! | --- | --- |
//! | `cpp`, `java` | Put hooks in the source. `rewriter` has what they share, and `plan` says what each hook means |
//! | `trace` | What the hooks report: values, as they are read back from the program's memory |
//! | `mirror` | Compares those with what was seen before, and writes the [`Record`](floodline_code::Record) |
//! | `standalone` | Packs a Java program into one `Main.java`, and reads what that prints |

mod code;
mod context;
mod cpp;
mod java;
mod mirror;
mod plan;
mod reply;
mod rewriter;
mod rewritten;
mod standalone;
mod syntax;
mod trace;

pub use cpp::{CppDriver, with_wide_long};
pub use reply::JavaReply;
pub use rewritten::{CPP_RECORDER, CPP_RECORDER_HEADER, JAVA_RECORDER, Rewritten};
pub use standalone::{PrintedRun, Printout, PrintoutError, Standalone};
