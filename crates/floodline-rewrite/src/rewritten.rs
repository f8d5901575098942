//! A program with its hooks, and the record that their reports make.

use floodline_code::{Language, Record};
use tree_sitter::{Node, Parser};

use crate::code::Code;
use crate::plan::Plan;
use crate::{cpp, java, mirror, syntax};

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
    pub(crate) plan: Plan,
}

impl Rewritten {
    /// `None` if it cannot be parsed, or is in another language. It may still fail to compile.
    #[must_use]
    pub fn of(source: &str, language: Language) -> Option<Self> {
        match language {
            Language::Cpp => Self::of_cpp(source),
            Language::Java => Self::of_java(source),
            Language::Python | Language::Unknown => None,
        }
    }

    /// What calls only this is linked without the grammar of Java.
    #[must_use]
    pub fn of_cpp(source: &str) -> Option<Self> {
        Self::by(cpp::rewrite, &cpp::expanded(source)?, &tree_sitter_cpp::LANGUAGE.into())
    }

    /// What calls only this is linked without the far larger grammar of C++.
    pub(crate) fn of_java(source: &str) -> Option<Self> {
        Self::by(java::rewrite, &Code::as_written(source), &tree_sitter_java::LANGUAGE.into())
    }

    fn by(
        rewrite: for<'a> fn(&'a Code<'a>, Node<'a>) -> (String, Plan),
        code: &Code<'_>,
        grammar: &tree_sitter::Language,
    ) -> Option<Self> {
        let mut parser = Parser::new();
        parser.set_language(grammar).ok()?;
        let tree = parser.parse(&code.parsed, None)?;
        let root = Some(tree.root_node()).filter(|&root| syntax::depth(root) <= DEEPEST_TREE)?;
        let (text, plan) = rewrite(code, root);
        (!plan.hooks.is_empty()).then_some(Self { text, plan })
    }

    /// The record of the run that has reported this trace. It is cut where the trace is damaged.
    #[must_use]
    pub fn record(&self, trace: &[u8]) -> Record {
        mirror::record(&self.plan, trace)
    }
}
