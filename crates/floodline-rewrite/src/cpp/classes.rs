//! C++ classes. The language cannot list an object's fields, so each class is given a method that does.

use std::fmt::Write;

use tree_sitter::Node;

use super::Cpp;
use super::declarators::Declarator;
use crate::context::Name;
use crate::plan::{Binding, Role};
use crate::rewriter::Rewriter;
use crate::syntax::{children, field, fields};

impl<'a> Cpp<'a> {
    /// A `Solution` has one object, so its fields are shown as globals. Any other class can report its own.
    pub(super) fn class(&mut self, node: Node<'a>) -> String {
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
}
