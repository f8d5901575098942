//! Records a program in C++ or Java. It starts nothing: it gives the text to compile, and reads what that reports.
//!
//! | module | job |
//! | --- | --- |
//! | `cpp`, `java` | Put hooks in the source. `rewriter` has what they share, and `plan` says what each hook means |
//! | `trace` | What the hooks report: values, as they are read back from the program's memory |
//! | `mirror` | Compares those with what was seen before, and writes the [`Record`] |

mod code;
mod context;
mod cpp;
mod java;
mod mirror;
mod plan;
mod reply;
mod rewriter;
mod syntax;
mod trace;

use floodline_code::{Language, Record};
use tree_sitter::Parser;

use code::Code;
use plan::Plan;
pub use reply::JavaReply;

/// A rewritten C++ program includes this as `recorder.hpp`.
pub const CPP_RECORDER_HEADER: &str = include_str!("../drivers/recorder.hpp");
/// Is linked with it, and writes the trace to the file that `FLOODLINE_TRACE` names, up to `FLOODLINE_TRACE_BYTES`.
pub const CPP_RECORDER: &str = include_str!("../drivers/recorder.cpp");
/// The class `floodline.Recorder`, which is compiled with a rewritten Java program.
pub const JAVA_RECORDER: &str = include_str!("../drivers/Recorder.java");

/// The rewriters recurse, and the page's stack is small.
const DEEPEST_TREE: usize = 200;

/// A program that reports what it does.
pub struct Rewritten {
    /// Its source.
    pub text: String,
    plan: Plan,
}

impl Rewritten {
    /// `None` if it cannot be parsed, or is in another language. It may still fail to compile.
    #[must_use]
    pub fn of(source: &str, language: Language) -> Option<Self> {
        let (code, grammar) = match language {
            Language::Cpp => (cpp::expanded(source)?, tree_sitter_cpp::LANGUAGE),
            Language::Java => (Code::as_written(source), tree_sitter_java::LANGUAGE),
            Language::Python | Language::Unknown => return None,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).ok()?;
        let tree = parser.parse(&code.parsed, None)?;
        let root = Some(tree.root_node()).filter(|&root| syntax::depth(root) <= DEEPEST_TREE)?;
        let (text, plan) =
            if language == Language::Cpp { cpp::rewrite(&code, root) } else { java::rewrite(&code, root) };
        (!plan.hooks.is_empty()).then_some(Self { text, plan })
    }

    /// The record of the run that has reported this trace. It is cut where the trace is damaged.
    #[must_use]
    pub fn record(&self, trace: &[u8]) -> Record {
        mirror::record(&self.plan, trace)
    }
}
