//! C++ functions, and the lambdas that stand for them: each reports its call and its end.

use std::fmt::Write;

use floodline_code::SourcePlace;
use tree_sitter::Node;

use super::declarators::Declarator;
use super::{Cpp, Returns};
use crate::context::{Context, Name};
use crate::plan::{Binding, Role};
use crate::rewriter::Rewriter;
use crate::syntax::{arguments, children, descendants, field};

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
    pub(super) fn survey(&mut self, root: Node<'a>) {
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

    pub(super) fn function(&mut self, node: Node<'a>) -> String {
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
    pub(super) fn lambda(&mut self, declarator: Node<'a>, lambda: Node<'a>) -> String {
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
