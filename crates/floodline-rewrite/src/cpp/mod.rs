//! Rewrites C++, so that it reports to `drivers/recorder.hpp`. This file has what lies outside functions' bodies.

mod classes;
mod declarators;
mod driver;
mod expressions;
mod functions;
mod macros;
mod statements;
mod tokens;
mod widening;

use std::collections::HashMap;
use std::fmt::Write;

use tree_sitter::Node;

use crate::code::Code;
use crate::context::{Context, Name};
use crate::plan::{Binding, Plan, Role};
use crate::rewriter::Rewriter;
use crate::syntax::{children, descendants, field, fields};
use declarators::Declarator;
pub use driver::CppDriver;
pub use macros::expanded;
pub use widening::with_wide_long;

/// What the function in hand gives back.
#[derive(Clone, Copy)]
enum Returns<'a> {
    /// Nothing, or something that is not reported.
    Unreported,
    Deduced,
    Type(&'a str),
}

struct Cpp<'a> {
    context: Context<'a>,
    returns: Returns<'a>,
    /// The program's own functions, and which of their parameters may change an argument. The last stands for the rest.
    functions: HashMap<&'a str, Vec<bool>>,
    /// Functions that are handed to another, such as `sort`, which calls them while a container is half changed.
    comparators: Vec<&'a str>,
}

pub fn rewrite<'a>(code: &'a Code<'a>, root: Node<'a>) -> (String, Plan) {
    let context = Context::new(code, true);
    let mut cpp = Cpp { context, returns: Returns::Unreported, functions: HashMap::new(), comparators: Vec::new() };
    cpp.survey(root);
    // It comes after the first headers, so that one of those may be precompiled.
    let first = children(root).into_iter().find(|item| item.kind() != "preproc_include");
    let text = cpp.spliced(root, &mut |cpp, item| {
        format!("{}{}", if Some(item) == first { "\n#include \"recorder.hpp\"\n" } else { "" }, cpp.item(item))
    });
    (text, cpp.context.plan)
}

impl<'a> Rewriter<'a> for Cpp<'a> {
    const RECORDER: &'static str = "floodline::";

    fn context(&mut self) -> &mut Context<'a> {
        &mut self.context
    }

    fn expression(&mut self, node: Node<'a>) -> String {
        self.evaluated(node, false)
    }

    fn statement(&mut self, node: Node<'a>) -> String {
        self.rewritten_statement(node)
    }

    fn operand(&mut self, hook: usize, node: Node<'a>) -> String {
        match self.context.name_of(node) {
            Some(name) if name.rank > 0 => self.verbatim(node),
            _ => format!("floodline::operand({hook}, {})", self.argument(node)),
        }
    }

    fn truth(text: &str) -> String {
        format!("static_cast<bool>({text})")
    }
}

impl<'a> Cpp<'a> {
    fn has_word(&self, node: Node<'a>, words: &[&str]) -> bool {
        children(node).into_iter().any(|child| words.contains(&self.context.text(child)))
    }

    /// Outside any function or class.
    fn item(&mut self, node: Node<'a>) -> String {
        match node.kind() {
            "function_definition" => self.function(node),
            "declaration" => self.global(node),
            "struct_specifier" | "class_specifier" => self.class(node),
            "template_declaration" | "type_definition" | "namespace_definition" | "declaration_list" => {
                self.spliced(node, &mut |this, child| match child.kind() {
                    "declaration" if node.kind() == "template_declaration" => this.verbatim(child),
                    _ => this.item(child),
                })
            }
            _ => self.verbatim(node),
        }
    }

    /// A declaration's text, where the class that it may define is rewritten.
    fn with_class(&mut self, node: Node<'a>) -> String {
        self.spliced(node, &mut |this, child| {
            if Some(child) == field(node, "type") { this.item(child) } else { this.verbatim(child) }
        })
    }

    fn global(&mut self, node: Node<'a>) -> String {
        let mut text = self.with_class(node);
        if node.has_error() || self.has_word(node, &["extern"]) {
            return text;
        }
        let is_constant = self.has_word(node, &["const", "constexpr"]);
        let mut reports = String::new();
        let mut guards = String::new();
        for declarator in fields(node, "declarator").into_iter().map(Declarator::of) {
            // The sizes of a vector are no types.
            let is_value = |it: Node<'a>| {
                descendants(it).any(|word| {
                    self.context.find(self.context.text(word)).is_some() && field(it, "declarator") != Some(word)
                })
            };
            let ([name], true) = (
                &declarator.names[..],
                declarator.parameters.is_none_or(|it| children(it).first().is_some_and(|&first| is_value(first))),
            ) else {
                continue;
            };
            let name = self.context.text(*name);
            let variable = self
                .context
                .declare(name, Name { is_constant: is_constant && declarator.rank == 0, ..Name::default() });
            let binding = if declarator.is_indirect() { Binding::Shared } else { Binding::Fresh };
            let hook = self.context.hook(node, Role::Bind { variable, binding });
            // With `::`, the name is the program's even if a header has it too.
            let scope = if node.parent().is_some_and(|it| it.kind() == "translation_unit") { "::" } else { "" };
            _ = write!(reports, "floodline::own({scope}{name}), floodline::emit({hook}, 1), ");
            let last_look = self.context.hook(node, Role::LastLook);
            _ = write!(guards, " static floodline::Guard floodline_{last_look}({last_look}, {scope}{name});");
        }
        if !reports.is_empty() {
            let line = self.line(node);
            _ = write!(
                text,
                " static int floodline_{} = ({reports}{line});{guards}",
                self.context.plan.hooks.len() - 1
            );
        }
        text + "\n"
    }
}
