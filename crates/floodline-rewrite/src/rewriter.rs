//! What is rewritten alike in C++ and in Java: blocks, branches and conditions.
//!
//! Everything is evaluated once and in its own order, but for plain names.

use floodline_code::SourcePlace;
use tree_sitter::Node;

use crate::code::on_one_line;
use crate::context::Context;
use crate::plan::Role;
use crate::syntax::{self, descendants, field, is_jump, is_literal, operator, statements, without_brackets};

const COMPARISONS: [&str; 7] = ["==", "!=", "<", "<=", ">", ">=", "not_eq"];

fn is_logical(node: Node<'_>) -> bool {
    node.kind() == "binary_expression" && matches!(operator(node), "&&" | "||" | "and" | "or")
}

fn is_comparison(node: Node<'_>) -> bool {
    node.kind() == "binary_expression" && COMPARISONS.contains(&operator(node))
}

fn negated(node: Node<'_>) -> Option<Node<'_>> {
    syntax::operand(node).filter(|_| node.kind() == "unary_expression" && matches!(operator(node), "!" | "not"))
}

pub fn is_yes_or_no(node: Node<'_>) -> bool {
    let node = without_brackets(node);
    is_logical(node) || is_comparison(node) || negated(node).is_some()
}

pub trait Rewriter<'a>: Sized {
    /// What the recorder's functions are called by.
    const RECORDER: &'static str;

    fn context(&mut self) -> &mut Context<'a>;
    fn expression(&mut self, node: Node<'a>) -> String;
    fn statement(&mut self, node: Node<'a>) -> String;
    /// An expression that also reports its value to a hook.
    fn operand(&mut self, hook: usize, node: Node<'a>) -> String;
    /// As a value of the type that conditions have.
    fn truth(text: &str) -> String;

    /// The node's text, with each named child as `rewrite` gives it.
    fn spliced(&mut self, node: Node<'a>, rewrite: &mut dyn FnMut(&mut Self, Node<'a>) -> String) -> String {
        let text = &self.context().code.text;
        let mut spliced = String::new();
        let mut at = node.start_byte();
        for child in syntax::children(node) {
            spliced.push_str(&text[at..child.start_byte()]);
            spliced.push_str(&rewrite(self, child));
            at = child.end_byte();
        }
        spliced + &text[at..node.end_byte()]
    }

    fn verbatim(&mut self, node: Node<'a>) -> String {
        self.context().text(node).into()
    }

    /// The node's text, with these nodes inside it replaced and the rest rewritten as expressions.
    fn replaced(&mut self, node: Node<'a>, parts: &[(Node<'a>, String)]) -> String {
        let is_inside =
            |it: &(Node<'a>, String)| node.start_byte() <= it.0.start_byte() && it.0.end_byte() <= node.end_byte();
        match parts.iter().find(|(part, _)| *part == node) {
            Some((_, text)) => text.clone(),
            None if parts.iter().any(is_inside) => self.spliced(node, &mut |this, child| this.replaced(child, parts)),
            None => self.expression(node),
        }
    }

    fn scoped(&mut self, rewrite: impl FnOnce(&mut Self) -> String) -> String {
        let names = self.context().names.len();
        let function = self.context().function;
        let text = rewrite(self);
        self.context().names.truncate(names);
        self.context().function = function;
        text
    }

    /// Ends a statement.
    fn line(&mut self, node: Node<'a>) -> String {
        format!("{}line({})", Self::RECORDER, self.context().hook(node, Role::Line))
    }

    fn block(&mut self, node: Node<'a>) -> String {
        self.scoped(|this| this.spliced(node, &mut Self::statement))
    }

    /// Of a branch or a loop, where one statement may become several.
    fn body(&mut self, node: Node<'a>) -> String {
        self.scoped(|this| format!("{{ {} }}", this.statement(node)))
    }

    fn parts(&mut self, node: Node<'a>) -> String {
        if is_logical(node)
            || node.kind() == "parenthesized_expression"
            || negated(node).is_some_and(|it| is_logical(without_brackets(it)))
        {
            return self.spliced(node, &mut Self::parts);
        }
        let core = without_brackets(negated(node).unwrap_or(node));
        let context = self.context();
        // `q.empty()` is about the queue, and says more with that as its operand.
        let receiver = field(
            field(core, "function").unwrap_or(core),
            if core.kind() == "call_expression" { "argument" } else { "object" },
        );
        let asked = receiver.filter(|&it| {
            ["empty", "isEmpty", "size"].contains(&context.callee(core)) && context.name_of(it).is_some()
        });
        let operands = if is_comparison(core) { syntax::children(core) } else { vec![asked.unwrap_or(core)] };

        let origin = context.code.origin(node.byte_range());
        let cuts_of = |place: &dyn Fn(Node<'a>) -> std::ops::Range<usize>| {
            let inner = operands.iter().flat_map(|&operand| [place(operand).start, place(operand).end]);
            std::iter::once(place(node).start).chain(inner).chain([place(node).end]).collect::<Vec<_>>()
        };
        let mut cuts = cuts_of(&|it| context.code.origin(it.byte_range()));
        let mut text = context.code.source;
        // A macro has made the part, so the source does not have its pieces.
        if !cuts.is_sorted() || (operands[0] != node && context.code.origin(operands[0].byte_range()) == origin) {
            cuts = cuts_of(&|it| it.byte_range());
            text = &context.code.text;
        }
        let pieces = cuts.windows(2).map(|ends| on_one_line(&text[ends[0]..ends[1]])).collect();
        let site =
            context.site(node, SourcePlace { span: context.code.span(&origin), pieces, ..SourcePlace::default() });
        let mut reported = Vec::new();
        for (nth, operand) in (0..).zip(operands).filter(|&(_, operand)| !is_literal(operand)) {
            let hook = self.context().hook_for(site, Role::Operand { nth });
            reported.push((operand, self.operand(hook, operand)));
        }
        let hook = self.context().hook_for(site, Role::Part);
        format!("{}part({hook}, {})", Self::RECORDER, Self::truth(&self.replaced(node, &reported)))
    }

    fn test(&mut self, node: Node<'a>, place: SourcePlace) -> String {
        // A compiler must see a constant, or the variable that a pattern makes.
        if is_literal(node) || descendants(node).any(|it| it.kind() == "instanceof_expression") {
            return self.expression(node);
        }
        let context = self.context();
        context.is_input = context.reads_input(node);
        let site = context.site(node, SourcePlace { variables: context.variables_in(node), ..place });
        let hook = context.hook_for(site, Role::Test);
        format!("{}test({hook}, {})", Self::RECORDER, self.parts(node))
    }

    /// The change that an `if` guards, and the outcome that skips it.
    fn guard(&mut self, branch: Node<'a>) -> SourcePlace {
        let context = self.context();
        let body = field(branch, "consequence").map(statements).unwrap_or_default();
        let only_jumps = matches!(body[..], [only] if is_jump(only)) && context.first_change(&body).is_none();
        let following = std::iter::successors(branch.next_named_sibling(), Node::next_named_sibling);
        let otherwise = field(branch, "alternative").map(statements).unwrap_or_default();
        let guarded = if only_jumps { otherwise.into_iter().chain(following).collect() } else { body.clone() };
        let Some(change) = context.first_change(&guarded) else { return SourcePlace::default() };
        let assigned =
            |node| syntax::target(node).or_else(|| field(node, "declarator")).or_else(|| field(node, "name"));
        let assigned =
            guarded.iter().flat_map(|&it| descendants(it)).filter_map(assigned).filter(|it| it.kind() == "identifier");
        let assigned: Vec<_> = assigned.flat_map(|name| context.variables_in(name)).collect();
        // What ends in a jump is a special case, such as the goal, and not a gate.
        let is_special = body.last().is_some_and(|last| is_jump(*last) && last.kind() != "continue_statement");
        SourcePlace {
            guarded: context.variables_in(change).into_iter().filter(|variable| !assigned.contains(variable)).collect(),
            turns_away: (only_jumps || !is_special).then_some(only_jumps),
            ..SourcePlace::default()
        }
    }

    /// An `if`, a `while` or a `do`.
    fn conditional(&mut self, node: Node<'a>) -> String {
        let place = if node.kind() == "if_statement" { self.guard(node) } else { SourcePlace::default() };
        self.spliced(node, &mut |this, child| match child.kind() {
            _ if Some(child) == field(node, "condition") => match syntax::children(child)[..] {
                [only] if only.kind() != "declaration" && !this.context().text(node).starts_with("if constexpr") => {
                    format!("({})", this.test(only, place.clone()))
                }
                _ => this.verbatim(child),
            },
            "else_clause" => this.spliced(child, &mut Self::body),
            _ => this.body(child),
        })
    }
}
