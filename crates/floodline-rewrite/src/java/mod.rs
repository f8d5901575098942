//! Rewrites Java, so that it reports to `drivers/Recorder.java`. This file has its classes, methods and statements.

mod expressions;

use std::fmt::Write;

use floodline_code::SourcePlace;
use tree_sitter::Node;

use crate::code::Code;
use crate::context::{Context, Name};
use crate::plan::{Binding, Plan, Role};
use crate::rewriter::{Rewriter, is_yes_or_no};
use crate::syntax::{children, descendants, field, fields, first_child, is_among, target};

/// Java calls these while a container is half changed.
const UNREPORTED_METHODS: &str = "compareTo compare equals hashCode toString";

struct Java<'a> {
    context: Context<'a>,
    /// The type that the method in hand returns. None in a lambda, which has no call of its own.
    returns: Option<String>,
    /// The fields that the program's own readers change, unseen.
    unrecorded: Vec<&'a str>,
}

pub fn rewrite<'a>(code: &'a Code<'a>, root: Node<'a>) -> (String, Plan) {
    let mut java = Java { context: Context::new(code, false), returns: None, unrecorded: Vec::new() };
    let readers = descendants(root).filter(|&node| java.is_reader(node));
    java.unrecorded = readers.flat_map(descendants).filter_map(target).map(|it| java.context.text(it)).collect();
    (java.spliced(root, &mut Java::member), java.context.plan)
}

impl<'a> Rewriter<'a> for Java<'a> {
    const RECORDER: &'static str = "floodline.Recorder.";

    fn context(&mut self) -> &mut Context<'a> {
        &mut self.context
    }

    fn expression(&mut self, node: Node<'a>) -> String {
        self.evaluated(node, false)
    }

    fn statement(&mut self, node: Node<'a>) -> String {
        let is_simple =
            matches!(node.kind(), "expression_statement" | "local_variable_declaration" | "return_statement");
        self.context.is_input = is_simple && self.context.reads_input(node);
        match node.kind() {
            "block" | "constructor_body" | "switch_block" => self.block(node),
            "if_statement" | "while_statement" | "do_statement" => self.conditional(node),
            "for_statement" | "enhanced_for_statement" => self.scoped(|this| this.repetition(node)),
            "expression_statement" => {
                let text = self.spliced(node, &mut |this, expression| this.evaluated(expression, true));
                // After an arrow there is room for one expression.
                let is_alone = node.parent().is_some_and(|it| it.kind() == "switch_rule");
                if is_alone { text } else { format!("{text} {};", self.line(node)) }
            }
            "local_variable_declaration" => {
                let (text, reports) = self.declaration(node);
                format!("{text} {reports}{};", self.line(node))
            }
            "return_statement" => self.return_statement(node),
            "break_statement" | "continue_statement" => format!("{}; {}", self.line(node), self.context.text(node)),
            "class_declaration" | "record_declaration" => self.member(node),
            "switch_expression"
            | "switch_block_statement_group"
            | "switch_rule"
            | "labeled_statement"
            | "try_statement"
            | "try_with_resources_statement"
            | "catch_clause"
            | "finally_clause"
            | "synchronized_statement" => self.spliced(node, &mut Self::statement),
            "parenthesized_expression" => self.expression(node),
            _ => self.verbatim(node),
        }
    }

    fn operand(&mut self, hook: usize, node: Node<'a>) -> String {
        format!("{}read({hook}, 0, {})", Self::RECORDER, self.expression(node))
    }

    fn truth(text: &str) -> String {
        text.into()
    }
}

impl<'a> Java<'a> {
    fn name(&self, node: Node<'a>) -> &'a str {
        field(node, "name").map_or("", |name| self.context.text(name))
    }

    fn has_modifier(&self, node: Node<'a>, word: &str) -> bool {
        first_child(node).is_some_and(|it| it.kind() == "modifiers" && is_among(self.context.text(it), word))
    }

    fn is_reader(&self, method: Node<'a>) -> bool {
        let returns_nothing = field(method, "type").is_none_or(|it| it.kind() == "void_type");
        let parameters = field(method, "parameters").map_or(0, |it| children(it).len());
        method.kind() == "method_declaration" && Context::is_reader(self.name(method), returns_nothing, parameters)
    }

    /// Such a class has one object at most, so its fields are shown as globals.
    fn is_single(&self, body: Node<'a>) -> bool {
        let has_main =
            children(body).into_iter().any(|it| it.kind() == "method_declaration" && self.name(it) == "main");
        has_main || body.parent().is_some_and(|class| self.name(class) == "Solution")
    }

    fn member(&mut self, node: Node<'a>) -> String {
        let is_in_single = node.parent().is_some_and(|body| self.is_single(body));
        match node.kind() {
            "class_declaration" | "record_declaration" => self.spliced(node, &mut Self::member),
            "class_body" => self.scoped(|this| this.class_body(node)),
            "method_declaration" if !self.is_reader(node) && !is_among(UNREPORTED_METHODS, self.name(node)) => {
                self.method(node)
            }
            "field_declaration" if is_in_single || self.has_modifier(node, "static") => self.global(node),
            "constructor_declaration" | "static_initializer" if is_in_single => self.scoped(|this| {
                this.context.function = 0;
                this.returns = None;
                this.spliced(node, &mut |this, child| {
                    this.hide(child);
                    this.statement(child)
                })
            }),
            _ => self.verbatim(node),
        }
    }

    /// Puts parameters in sight that are not recorded.
    fn hide(&mut self, parameters: Node<'a>) {
        if matches!(parameters.kind(), "formal_parameters" | "inferred_parameters" | "identifier") {
            for name in descendants(parameters).filter(|it| it.kind() == "identifier") {
                self.context.names.push(Name { text: self.context.text(name).into(), ..Name::default() });
            }
        }
    }

    fn class_body(&mut self, node: Node<'a>) -> String {
        let is_single = self.is_single(node);
        if !is_single && children(node).into_iter().any(|member| self.is_reader(member)) {
            return self.verbatim(node);
        }
        self.context.function = 0;
        for member in children(node).into_iter().filter(|it| it.kind() == "field_declaration") {
            let is_global = is_single || self.has_modifier(member, "static");
            for declarator in fields(member, "declarator") {
                let text = self.name(declarator);
                let variable = (is_global && !self.unrecorded.contains(&text)).then(|| self.context.variable(text));
                let is_constant = self.has_modifier(member, "final");
                self.context.names.push(Name {
                    text: text.into(),
                    variable,
                    is_member: !is_global,
                    is_constant,
                    ..Name::default()
                });
            }
        }
        self.spliced(node, &mut Self::member)
    }

    fn report(&mut self, node: Node<'a>, variable: usize, value: &str) -> String {
        let hook = self.context.hook(node, Role::Bind { variable, binding: Binding::Shared });
        format!("{}report({hook}, new Object[] {{{value}}}); ", Self::RECORDER)
    }

    /// A block after it reports it.
    fn global(&mut self, node: Node<'a>) -> String {
        self.context.is_input = false;
        let is_primitive =
            field(node, "type").is_some_and(|it| is_among("integral_type boolean_type floating_point_type", it.kind()));
        let mut reports = String::new();
        for declarator in fields(node, "declarator") {
            let name = self.name(declarator);
            let has_default =
                is_primitive && field(declarator, "dimensions").is_none() && !self.has_modifier(node, "final");
            if let Some(variable) = self.context.find(name).and_then(|it| it.variable)
                && (has_default || field(declarator, "value").is_some())
            {
                reports += &self.report(node, variable, name);
            }
        }
        let text = self.verbatim(node);
        let kind = if self.has_modifier(node, "static") { "static " } else { "" };
        if reports.is_empty() { text } else { format!("{text} {kind}{{ {reports}{}; }}", self.line(node)) }
    }

    fn method(&mut self, node: Node<'a>) -> String {
        let Some(body) = field(node, "body") else { return self.verbatim(node) };
        let returns =
            ["type", "dimensions"].iter().filter_map(|part| field(node, part)).map(|it| self.context.text(it));
        let outer_returns = self.returns.replace(returns.collect());
        let name = self.name(node);
        let text = self.scoped(|this| {
            this.context.begin_function(name);
            this.context.is_input = false;
            let parameters = field(node, "parameters").filter(|_| name != "main").map(children).unwrap_or_default();
            let declarators = parameters.into_iter().filter_map(|it| descendants(it).find(|&it| field(it, "name").is_some()));
            let names: Vec<_> = declarators.map(|it| this.name(it)).collect();
            let variables = names.iter().filter_map(|name| this.context.declare(name, Name::default()).try_into().ok()).collect();
            let at = field(node, "name").unwrap_or(node);
            let site = this.context.site(at, SourcePlace { variables, ..SourcePlace::default() });
            let role = Role::Call { function: this.context.function, bindings: vec![Binding::Shared; names.len()] };
            let call = this.context.hook_for(site, role);
            let end = this.context.site_at(body.end_byte() - 1, SourcePlace::default());
            let thrown = this.context.hook_for(end, Role::Thrown);
            let leave = this.context.hook_for(end, Role::Leave { is_main: name == "main" });
            let recorder = Self::RECORDER;
            format!(
                "{{ int floodline${call} = {recorder}enter({call}, new Object[] {{{}}}); try {} \
                 catch (Throwable floodline${thrown}) {{ {recorder}report({thrown}, new Object[0]); throw floodline${thrown}; }} \
                 finally {{ {recorder}leave({leave}, floodline${call}); }} }}",
                names.join(", "),
                this.block(body)
            )
        });
        self.returns = outer_returns;
        format!("{}{text}", &self.context.code.text[node.start_byte()..body.start_byte()])
    }

    fn return_statement(&mut self, node: Node<'a>) -> String {
        let Some(returns) = self.returns.clone() else { return self.spliced(node, &mut Self::expression) };
        let hook = self.context.hook(node, Role::Result);
        let recorder = Self::RECORDER;
        let Some(value) = first_child(node) else { return format!("{recorder}report({hook}, new Object[0]); return;") };
        let text = if is_yes_or_no(value) { self.test(value, SourcePlace::default()) } else { self.expression(value) };
        let result = format!("floodline${hook}");
        format!(
            "{{ {returns} {result} = {text}; {recorder}report({hook}, new Object[] {{{result}}}); return {result}; }}"
        )
    }

    /// Its text, and the statements that report its variables.
    fn declaration(&mut self, node: Node<'a>) -> (String, String) {
        let mut reports = String::new();
        let text = self.spliced(node, &mut |this, child| {
            if child.kind() != "variable_declarator" {
                return this.verbatim(child);
            }
            let text = this.spliced(child, &mut Self::expression);
            let name = this.name(child);
            let variable =
                this.context.declare(name, Name { is_constant: this.has_modifier(node, "final"), ..Name::default() });
            reports += &this.report(node, variable, if field(child, "value").is_some() { name } else { "" });
            text
        });
        (text, reports)
    }

    /// A loop's own variables are reported at the start of each turn.
    fn repetition(&mut self, node: Node<'a>) -> String {
        let mut turn = String::new();
        self.spliced(node, &mut |this, child| {
            if Some(child) == field(node, "body") {
                if node.kind() == "enhanced_for_statement" {
                    let name = this.name(node);
                    let variable = this.context.declare(name, Name::default());
                    turn = this.report(node, variable, name);
                }
                this.context.is_input = false;
                _ = write!(turn, "{};", this.line(node));
                format!("{{ {turn} {} }}", this.body(child))
            } else if child.kind() == "local_variable_declaration" {
                let text;
                (text, turn) = this.declaration(child);
                text
            } else {
                let is_value = [field(node, "condition"), field(node, "value")].contains(&Some(child));
                this.evaluated(child, !is_value)
            }
        })
    }
}
