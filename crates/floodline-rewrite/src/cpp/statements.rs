//! C++ statements.

use std::fmt::Write;

use floodline_code::SourcePlace;
use tree_sitter::Node;

use super::declarators::Declarator;
use super::{Cpp, Returns};
use crate::context::Name;
use crate::plan::{Binding, Role};
use crate::rewriter::{Rewriter, is_yes_or_no};
use crate::syntax::{descendants, field, fields, first_child};

/// What stands before and after a declaration.
#[derive(Default)]
struct Reports {
    /// These show a variable again once the one that hides it has gone.
    unshadowing: String,
    bindings: String,
    last_looks: String,
}

impl<'a> Cpp<'a> {
    pub(super) fn rewritten_statement(&mut self, node: Node<'a>) -> String {
        let is_simple = matches!(node.kind(), "expression_statement" | "declaration" | "return_statement");
        self.context.is_input = is_simple && self.context.reads_input(node);
        match node.kind() {
            _ if is_simple && node.has_error() => self.verbatim(node),
            "compound_statement" => self.block(node),
            "if_statement" | "while_statement" | "do_statement" => self.conditional(node),
            "for_statement" => self.scoped(|this| this.counting_loop(node)),
            "for_range_loop" => self.scoped(|this| this.range_loop(node)),
            "expression_statement" => match first_child(node) {
                Some(expression) => format!("{}; {};\n", self.evaluated(expression, true), self.line(node)),
                None => self.verbatim(node),
            },
            "declaration" => {
                let (text, Reports { unshadowing, bindings, last_looks }) = self.declaration(node);
                format!("{unshadowing}{text} floodline::settle(); {bindings}{}; {last_looks}\n", self.line(node))
            }
            "return_statement" => self.return_statement(node),
            "break_statement" | "continue_statement" => format!("{}; {}", self.line(node), self.context.text(node)),
            "struct_specifier" | "class_specifier" | "type_definition" => self.item(node),
            "switch_statement" | "case_statement" | "labeled_statement" | "try_statement" | "catch_clause" => self
                .spliced(node, &mut |this, child| match child.kind() {
                    "condition_clause" => this.expression(child),
                    _ => this.statement(child),
                }),
            _ => self.verbatim(node),
        }
    }

    fn return_statement(&mut self, node: Node<'a>) -> String {
        let hook = self.context.hook(node, Role::Result);
        let Some(value) = first_child(node) else { return format!("floodline::emit({hook}, 0); return;") };
        let text = if is_yes_or_no(value) { self.test(value, SourcePlace::default()) } else { self.argument(value) };
        match self.returns {
            Returns::Type(written) => format!("return floodline::result<{written}>({hook}, {text});"),
            // A call may give nothing.
            Returns::Deduced if value.kind() != "call_expression" => {
                format!("return floodline::result({hook}, {text});")
            }
            _ => format!("floodline::emit({hook}, 0); return {text};"),
        }
    }

    fn declaration(&mut self, node: Node<'a>) -> (String, Reports) {
        let declarators = fields(node, "declarator");
        let mut reports = Reports::default();
        let text = self.spliced(node, &mut |this, child| {
            if !declarators.contains(&child) {
                return this.item(child);
            }
            let declarator = Declarator::of(child);
            let text = match declarator.value {
                Some(lambda) if lambda.kind() == "lambda_expression" => {
                    let text = this.lambda(child, lambda);
                    this.context.is_input = false;
                    return format!("{}{text}", &this.context.code.text[child.start_byte()..lambda.start_byte()]);
                }
                Some(value) if !this.has_word(node, &["constexpr"]) => {
                    let text = this.expression(value);
                    format!("{}{text}", &this.context.code.text[child.start_byte()..value.start_byte()])
                }
                _ => this.verbatim(child),
            };
            this.declare(node, &declarator, declarator.value, &mut reports);
            text
        });
        (text, reports)
    }

    /// Puts a declarator's names in sight. `source` is what gives them their values.
    fn declare(
        &mut self,
        node: Node<'a>,
        declarator: &Declarator<'a>,
        source: Option<Node<'a>>,
        reports: &mut Reports,
    ) {
        let written = field(node, "type").map_or("", |it| self.context.text(it));
        let is_static = self.has_word(node, &["static"]);
        let is_constant = self.has_word(node, &["const", "constexpr"]);
        let is_iterator = written.ends_with("iterator")
            || (written == "auto" && source.is_some_and(|it| it.kind() == "call_expression"));
        let may_lead_in = (declarator.is_indirect() || is_iterator) && !is_constant;
        let origin = source.filter(|_| may_lead_in).and_then(|source| self.leads_into(source)).map(Box::new);
        let is_unset = source.is_none() && declarator.parameters.is_none() && !is_static;
        let is_at_top = node.parent().and_then(|it| it.parent()).is_some_and(|it| it.kind() == "function_definition");
        for &name in &declarator.names {
            let text = self.context.text(name);
            let variable = self.context.variable(text);
            if let Some(hidden) =
                self.context.find(text).filter(|it| it.variable == Some(variable) && !it.is_constant).cloned()
            {
                let hook = self.context.hook(node, Role::Unshadow { variable });
                _ = write!(
                    reports.unshadowing,
                    "floodline::Guard floodline_{hook}({hook}, {}); ",
                    Self::whole(&hidden)
                );
            }
            let own = Name {
                rank: if declarator.is_reference { 0 } else { declarator.rank },
                origin: origin.clone().filter(|origin| origin.text != text),
                is_constant: is_constant && declarator.rank == 0 && !declarator.is_indirect(),
                is_reference: declarator.is_reference,
                text: text.into(),
                ..Name::default()
            };
            let whole = Self::whole(&own);
            let first = format!("&{text}{}", "[0]".repeat(own.rank));
            let is_array = own.rank > 0;
            self.context.declare(text, own);
            let mut hook = |binding| self.context.hook(node, Role::Bind { variable, binding });
            let is_shared = declarator.is_indirect() || is_static;
            let report = if is_shared && !is_static {
                format!("floodline::referred({whole}), floodline::emit({}, 1)", hook(Binding::Shared))
            } else {
                format!(
                    "floodline::own({whole}), floodline::emit({}, 1)",
                    hook(if is_shared { Binding::Shared } else { Binding::Fresh })
                )
            };
            let blank = if is_array {
                format!("floodline::blank({whole}), floodline::emit({}, 1)", hook(Binding::Blank))
            } else {
                format!("floodline::blank_one({whole}, {})", hook(Binding::Blank))
            };
            _ = if is_unset {
                write!(reports.bindings, "floodline::is_left_blank({first}) ? ({blank}) : ({report}); ")
            } else {
                write!(reports.bindings, "{report}; ")
            };
            if is_at_top && !is_shared && (is_array || written.contains('<')) {
                let hook = self.context.hook(node, Role::LastLook);
                _ = write!(reports.last_looks, "floodline::Guard floodline_{hook}({hook}, {whole}); ");
            }
        }
    }

    /// Its own variables are reported at the start of each turn.
    fn counting_loop(&mut self, node: Node<'a>) -> String {
        let Some(body) = field(node, "body").filter(|_| !node.has_error()) else { return self.verbatim(node) };
        let outer_names = self.context.names.len();
        let mut reports = Reports::default();
        let start = match field(node, "initializer") {
            Some(start) if start.kind() == "declaration" => {
                let text;
                (text, reports) = self.declaration(start);
                text
            }
            Some(start) => self.evaluated(start, true) + ";",
            None => ";".into(),
        };
        let condition = field(node, "condition").map_or("true".into(), |it| self.expression(it));
        let update = field(node, "update").map(|it| self.evaluated(it, true)).unwrap_or_default();
        let mut turn = String::new();
        let counters = self.context.names[outer_names..].to_vec();
        for name in counters {
            let Some(variable) = name.variable else { continue };
            let hook = self.context.hook(node, Role::Bind { variable, binding: Binding::Shared });
            _ = write!(turn, "floodline::referred({}), floodline::emit({hook}, 1); ", Self::whole(&name));
        }
        self.context.is_input = field(node, "condition").is_some_and(|it| self.context.reads_input(it));
        let line = self.line(node);
        let condition = format!("floodline::settled((floodline::settle(), static_cast<bool>({condition})))");
        format!(
            "{{ {}for ({start} {condition}; {update}) {{ {turn}{line}; {} }} }}",
            reports.unshadowing,
            self.body(body)
        )
    }

    fn range_loop(&mut self, node: Node<'a>) -> String {
        let parts = ["declarator", "right", "body"].map(|name| field(node, name));
        let [Some(declarator), Some(range), Some(body)] = parts else { return self.verbatim(node) };
        // A reference into what a call returns must not outlive a wrapper's copy of that.
        let has_call = descendants(range).any(|it| it.kind() == "call_expression");
        let range_text = if has_call { self.verbatim(range) } else { self.expression(range) };
        let mut reports = Reports::default();
        self.declare(node, &Declarator::of(declarator), Some(range), &mut reports);
        let heading = &self.context.code.text[node.start_byte()..range.start_byte()];
        let line = self.line(node);
        format!(
            "{{ {}{heading}{range_text}) {{ {}{line}; {} }} }}",
            reports.unshadowing,
            reports.bindings,
            self.body(body)
        )
    }
}
