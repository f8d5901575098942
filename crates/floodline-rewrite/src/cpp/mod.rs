//! Rewrites C++, so that it reports to `drivers/recorder.hpp`. This file has what lies outside functions' bodies.

mod declarators;
mod expressions;
mod macros;
mod statements;
mod tokens;

use std::collections::HashMap;
use std::fmt::Write;

use floodline_code::SourcePlace;
use tree_sitter::Node;

use crate::code::Code;
use crate::context::{Context, Name};
use crate::plan::{Binding, Plan, Role};
use crate::rewriter::Rewriter;
use crate::syntax::{arguments, children, descendants, field, fields};
use declarators::Declarator;
pub use macros::expanded;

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

/// The name and the parameters of a function, or of a lambda that a variable gets.
fn signature(node: Node<'_>) -> Option<(Node<'_>, Vec<Node<'_>>)> {
    let declarator = Declarator::of(field(node, "declarator")?);
    let parameters = match (node.kind(), field(node, "value").filter(|it| it.kind() == "lambda_expression")) {
        ("function_definition", _) => declarator.parameters,
        (_, lambda) => field(lambda?, "declarator").and_then(|it| field(it, "parameters")),
    };
    let is_parameter = |it: &Node<'_>| field(*it, "declarator").is_some();
    Some((
        *declarator.names.first()?,
        parameters.map(children).unwrap_or_default().into_iter().filter(is_parameter).collect(),
    ))
}

impl<'a> Cpp<'a> {
    fn survey(&mut self, root: Node<'a>) {
        let context = &self.context;
        for node in descendants(root) {
            if let Some((name, parameters)) = signature(node) {
                let may_change = |parameter: &Node<'a>| {
                    let text = context.text(*parameter);
                    text.contains(['&', '*', '[']) && !text.starts_with("const")
                };
                self.functions.insert(context.text(name), parameters.iter().map(may_change).collect());
            }
            // A lambda may be handed to itself, in order to recurse.
            let handed =
                arguments(node).into_iter().chain(children(node).into_iter().filter(|_| node.kind() == "decltype"));
            self.comparators.extend(handed.map(|it| context.text(it)).filter(|&name| name != context.callee(node)));
        }
        let calls = |name: &&str| descendants(root).any(|node| context.callee(node) == *name);
        self.comparators.retain(|name| self.functions.contains_key(name) && !calls(name));
    }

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

    /// A `Solution` has one object, so its fields are shown as globals. Any other class can report its own.
    fn class(&mut self, node: Node<'a>) -> String {
        let Some(body) = field(node, "body").filter(|_| !node.has_error()) else { return self.verbatim(node) };
        let alias = node.parent().filter(|it| it.kind() == "type_definition").and_then(|it| field(it, "declarator"));
        let class = field(node, "name").or(alias).map_or("", |name| self.context.text(name));
        let is_single = class == "Solution";
        let data = |this: &Self, member: Node<'a>| -> Vec<&'a str> {
            let declarators = fields(member, "declarator").into_iter().map(Declarator::of);
            let is_data = member.kind() == "field_declaration" && !this.has_word(member, &["static"]);
            declarators
                .filter(|it| is_data && it.parameters.is_none())
                .flat_map(|it| it.names)
                .map(|it| this.context.text(it))
                .collect()
        };
        let members: Vec<_> = children(body).into_iter().flat_map(|member| data(self, member)).collect();
        let rewritten = self.scoped(|this| {
            this.context.function = 0;
            for member in children(body) {
                let is_static = this.has_word(member, &["static"]);
                for name in fields(member, "declarator")
                    .into_iter()
                    .map(Declarator::of)
                    .filter(|it| it.parameters.is_none())
                    .flat_map(|it| it.names)
                {
                    let text = this.context.text(name);
                    let is_constant = is_static
                        && this.has_word(member, &["const", "constexpr"])
                        && !this.context.text(member).contains('[');
                    let variable = (is_single && !is_static).then(|| this.context.variable(text));
                    let is_member = !is_single && !is_static;
                    this.context.names.push(Name {
                        text: text.into(),
                        variable,
                        is_member,
                        is_constant,
                        ..Name::default()
                    });
                }
            }
            this.spliced(body, &mut |this, member| match member.kind() {
                "field_declaration" if is_single && !data(this, member).is_empty() => {
                    this.field_of_single(member, &data(this, member))
                }
                "field_declaration" => this.with_class(member),
                "function_definition" if !is_single && field(member, "type").is_none() => this.verbatim(member),
                "declaration" => this.verbatim(member),
                _ => this.item(member),
            })
        });
        let mut report = format!("floodline::fields(this, \"{}\", {});", class.replace('"', ""), members.len());
        for member in &members {
            _ = write!(report, " floodline::field(\"{member}\", this->{member}, floodline_detail);");
        }
        let heading = &self.context.code.text[node.start_byte()..body.start_byte()];
        let opened = rewritten.strip_suffix('}').unwrap_or(&rewritten);
        let after = &self.context.code.text[body.end_byte()..node.end_byte()];
        if is_single || members.is_empty() {
            return format!("{heading}{rewritten}{after}");
        }
        format!(
            "{heading}{opened} public: void floodline_fields(floodline::Detail floodline_detail) const {{ {report} }} }}{after}"
        )
    }

    fn field_of_single(&mut self, node: Node<'a>, names: &[&str]) -> String {
        let mut reports = String::new();
        for name in names {
            let variable = self.context.variable(name);
            let hook = self.context.hook(node, Role::Bind { variable, binding: Binding::Fresh });
            _ = write!(reports, "floodline::own({name}), floodline::emit({hook}, 1), ");
        }
        let line = self.line(node);
        let hook = self.context.plan.hooks.len() - 1;
        format!("{} int floodline_{hook} = ({reports}{line});", self.with_class(node))
    }

    fn function(&mut self, node: Node<'a>) -> String {
        let (Some((name, parameters)), Some(body)) = (signature(node), field(node, "body")) else {
            return self.verbatim(node);
        };
        let name = self.context.text(name);
        let written = field(node, "type").map_or("void", |it| self.context.text(it));
        let is_indirect = field(node, "declarator").is_some_and(|it| it.kind() != "function_declarator");
        if body.kind() != "compound_statement"
            || self.has_word(node, &["constexpr", "consteval"])
            || Context::is_reader(name, written == "void", parameters.len())
        {
            return self.verbatim(node);
        }
        let returns = match written {
            _ if is_indirect || name == "main" => Returns::Unreported,
            "void" | "decltype(auto)" => Returns::Unreported,
            "auto" => Returns::Deduced,
            _ => Returns::Type(written),
        };
        let body_text = self.framed(name, node, &parameters, body, returns);
        format!("{}{body_text}\n", &self.context.code.text[node.start_byte()..body.start_byte()])
    }

    /// The lambda that a declarator gives its variable.
    fn lambda(&mut self, declarator: Node<'a>, lambda: Node<'a>) -> String {
        let (Some((name, parameters)), Some(body)) = (signature(declarator), field(lambda, "body")) else {
            return self.verbatim(lambda);
        };
        let trailing = field(lambda, "declarator")
            .and_then(|it| children(it).into_iter().find(|it| it.kind() == "trailing_return_type"));
        let returns = match trailing.map(|it| self.context.text(it).trim_start_matches("->").trim()) {
            Some(written) if written == "void" || written.ends_with(['&', '*']) => Returns::Unreported,
            None | Some("auto") => Returns::Deduced,
            Some(written) => Returns::Type(written),
        };
        let body_text = self.framed(self.context.text(name), lambda, &parameters, body, returns);
        format!("{}{body_text}", &self.context.code.text[lambda.start_byte()..body.start_byte()])
    }

    fn framed(
        &mut self,
        name: &'a str,
        node: Node<'a>,
        parameters: &[Node<'a>],
        body: Node<'a>,
        returns: Returns<'a>,
    ) -> String {
        if self.comparators.contains(&name) {
            return self.verbatim(body);
        }
        let outer_returns = std::mem::replace(&mut self.returns, returns);
        let text = self.scoped(|this| {
            this.context.begin_function(name);
            this.context.is_input = false;
            let mut reports = String::new();
            let mut variables = Vec::new();
            let mut bindings = Vec::new();
            for declarator in parameters.iter().filter_map(|&it| field(it, "declarator")).map(Declarator::of) {
                let Some(&parameter) = declarator.names.first().filter(|_| name != "main") else { continue };
                let text = this.context.text(parameter);
                let is_shared = declarator.is_indirect() || declarator.rank > 0;
                let variable =
                    this.context.declare(text, Name { is_reference: declarator.is_reference, ..Name::default() });
                variables.extend(i32::try_from(variable));
                bindings.push(if is_shared { Binding::Shared } else { Binding::Fresh });
                _ = write!(reports, "floodline::{}({text}); ", if is_shared { "referred" } else { "own" });
            }
            let count = bindings.len();
            let site = this.context.site(node, SourcePlace { variables, ..SourcePlace::default() });
            let call = this.context.hook_for(site, Role::Call { function: this.context.function, bindings });
            let end = this.context.site_at(body.end_byte() - 1, SourcePlace::default());
            let leave = this.context.hook_for(end, Role::Leave { is_main: name == "main" });
            format!(
                "{{ floodline::Frame floodline_frame({leave}); {reports}floodline::emit({call}, {count}); {} }}",
                this.block(body)
            )
        });
        self.returns = outer_returns;
        text
    }
}
