//! Java expressions: what they read, and which objects they may change.

use tree_sitter::Node;

use super::Java;
use crate::plan::{Binding, Effect, Role};
use crate::rewriter::Rewriter;
use crate::syntax::{self, arguments, field, is_among, without_brackets};

const RECORDER: &str = Java::RECORDER;
const CHANGING_METHODS: &str = "add addAll put putAll putIfAbsent set remove removeAll removeIf retainAll clear sort merge \
    compute computeIfAbsent computeIfPresent replace replaceAll setLocation translate move";
/// Of `Arrays`, `Collections` and `System`.
const CHANGING_FUNCTIONS: &str = "fill sort parallelSort setAll reverse swap shuffle rotate addAll arraycopy";
/// Any other lambda is likely to be called while a container is half changed.
const RUNNING_CALLS: &str = "forEach ifPresent Thread";

/// A root, and the keys that follow it, in brackets or in calls of `get`.
struct Path<'a> {
    root: Node<'a>,
    keys: Vec<Node<'a>>,
}

fn method_effect(name: &str, arguments: usize) -> Option<Effect> {
    Some(match (name, arguments) {
        ("add" | "offer" | "addLast" | "offerLast", 1) => Effect::PushBack,
        ("addFirst" | "offerFirst", 1) => Effect::PushFront,
        ("push", 1) => Effect::Push,
        ("pop", 0) => Effect::Pop,
        ("poll" | "remove" | "pollFirst" | "removeFirst", 0) => Effect::PopFront,
        ("pollLast" | "removeLast", 0) => Effect::PopBack,
        _ if is_among(CHANGING_METHODS, name) => Effect::Unknown,
        _ => return None,
    })
}

impl<'a> Java<'a> {
    /// Whether it is an object, and no class or package.
    fn is_object(&self, node: Node<'a>) -> bool {
        match node.kind() {
            "identifier" => self.context.name_of(node).is_some(),
            "field_access" => {
                field(node, "field").is_some_and(|it| self.context.text(it).starts_with(char::is_lowercase))
                    && !self.context.text(node).starts_with("java")
            }
            "super" | "this" => false,
            _ => true,
        }
    }

    /// The owner and the key, if it is one step along a path.
    fn step(&self, node: Node<'a>, methods: &str) -> Option<(Node<'a>, Node<'a>)> {
        if node.kind() == "array_access" {
            return field(node, "array").zip(field(node, "index"));
        }
        let name = self.context.callee(node);
        let given = arguments(node);
        let key = given.first().filter(|it| !is_among("null_literal lambda_expression method_reference", it.kind()));
        let fits = is_among(methods, name) && given.len() == 1 + usize::from(name == "getOrDefault");
        field(node, "object").filter(|&it| fits && self.is_object(it)).zip(key.copied())
    }

    fn path(&self, node: Node<'a>) -> Path<'a> {
        let mut path = Path { root: node, keys: Vec::new() };
        while let Some((owner, key)) = self.step(without_brackets(path.root), "get charAt") {
            path.keys.insert(0, key);
            path.root = owner;
        }
        path
    }

    fn stepped(&mut self, node: Node<'a>) -> (Node<'a>, String) {
        (node, format!("{RECORDER}step({})", self.expression(node)))
    }

    /// The text of `node`, in which the path reports its root and its keys.
    fn reported(&mut self, node: Node<'a>, path: &Path<'a>) -> String {
        let steps: Vec<_> = std::iter::once(&path.root).chain(&path.keys).map(|&it| self.stepped(it)).collect();
        self.replaced(node, &steps)
    }

    /// With `is_statement`, nothing takes its value, which it may lack.
    pub(super) fn evaluated(&mut self, node: Node<'a>, is_statement: bool) -> String {
        if let Some(target) = syntax::target(node) {
            return self.assignment(node, target);
        }
        if let Some((owner, key)) = self.step(node, "get charAt getOrDefault contains containsKey") {
            let mut path = self.path(owner);
            path.keys.push(key);
            let role = if is_among("getOrDefault contains containsKey", self.context.callee(node)) {
                Role::Ask
            } else {
                Role::Read
            };
            let hook = self.context.hook_of_use(node, &path.keys, role);
            // The program's own `get` may return nothing.
            if !is_statement {
                return format!("{RECORDER}read({hook}, {}, {})", path.keys.len() + 1, self.reported(node, &path));
            }
        }
        match node.kind() {
            "method_invocation" => self.call(node, is_statement),
            "lambda_expression" => self.lambda(node),
            "class_body" => self.member(node),
            "switch_expression" => self.verbatim(node),
            _ => self.spliced(node, &mut Self::expression),
        }
    }

    fn lambda(&mut self, node: Node<'a>) -> String {
        let call = node.parent().and_then(|it| it.parent());
        let taker = call.and_then(|call| field(call, "name").or_else(|| field(call, "type")));
        if !taker.is_some_and(|name| is_among(RUNNING_CALLS, self.context.text(name))) {
            return self.verbatim(node);
        }
        let returns = self.returns.take();
        let text = self.scoped(|this| {
            this.spliced(node, &mut |this, child| match child.kind() {
                "block" => this.block(child),
                _ if Some(child) == field(node, "body") => {
                    format!("{{ {}; {}; }}", this.evaluated(child, true), this.line(child))
                }
                _ => {
                    this.hide(child);
                    this.verbatim(child)
                }
            })
        });
        self.returns = returns;
        text
    }

    fn assignment(&mut self, node: Node<'a>, target: Node<'a>) -> String {
        let mut parts = vec![(target, self.verbatim(target))];
        let class = field(target, "object").filter(|&it| it.kind() == "identifier" && !self.is_object(it));
        let global = class.and(field(target, "field")).and_then(|it| self.context.find(self.context.text(it)));
        let name = self.context.name_of(target).or(global).cloned();
        let written = self.context.text(target);
        if let Some(variable) = name.as_ref().and_then(|name| name.variable) {
            let hook = self.context.hook(node, Role::Bind { variable, binding: Binding::Shared });
            return format!("{RECORDER}assigned({}, {hook}, new Object[] {{{written}}})", self.replaced(node, &parts));
        }
        let mut keys = Vec::new();
        if let Some((owner, key)) = self.step(target, "") {
            let path = self.path(owner);
            let owner_text = format!("{RECORDER}step({})", self.reported(owner, &path));
            let key_text = self.stepped(key);
            parts[0].1 = self.replaced(target, &[(owner, owner_text), key_text]);
            keys = [path.keys, vec![key]].concat();
        } else if let Some(name) = name.filter(|name| name.is_member) {
            // The object is the one in hand, unless the field is that of an outer class.
            parts[0].1 = format!("{RECORDER}field(this, \"{0}\").{0}", name.text);
            let class = syntax::ancestors(node).find(|it| it.kind() == "class_body");
            let declares = |member: Node<'a>| {
                syntax::fields(member, "declarator").into_iter().any(|it| self.name(it) == name.text)
            };
            if !class.is_some_and(|class| syntax::children(class).into_iter().any(declares)) {
                return self.spliced(node, &mut Self::expression);
            }
        } else if let (Some(owner), Some(member)) =
            (field(target, "object").filter(|&it| self.is_object(it)), field(target, "field"))
        {
            parts[0].1 = format!("{RECORDER}field({}, \"{1}\").{1}", self.expression(owner), self.context.text(member));
        } else {
            return self.replaced(node, &parts);
        }
        let effect = if self.context.is_filling(node, &keys) { Effect::Fill } else { Effect::Store };
        let hook = self.context.hook_of_use(target, &keys, Role::Change { effect, variable: None });
        format!("{RECORDER}stored({hook}, {}, {})", keys.len().max(1) + 1, self.replaced(node, &parts))
    }

    /// An expression that gives a container, which is looked at afterwards.
    fn held(&mut self, node: Node<'a>, effect: Effect, entry: &[Node<'a>]) -> String {
        let path = self.path(node);
        let hook = self.context.hook_of_use(node, entry, Role::Change { effect, variable: None });
        let (count, text) = match path.keys.len() {
            0 => (0, self.expression(node)),
            keys => (keys + 1, self.reported(node, &path)),
        };
        format!("{RECORDER}hold({hook}, {count}, {}, {text})", effect.is_at_end())
    }

    fn call(&mut self, node: Node<'a>, is_statement: bool) -> String {
        let name = self.context.callee(node);
        let given = arguments(node);
        let receiver = field(node, "object");
        let changed = match receiver {
            Some(receiver) if self.is_object(receiver) => {
                let entry = &given[..given.len().min(1)];
                method_effect(name, given.len()).map(|effect| (receiver, self.held(receiver, effect, entry)))
            }
            _ if is_among(CHANGING_FUNCTIONS, name) && receiver.is_some_and(|it| it.kind() != "this") => {
                let effect = if name == "fill" { Effect::Fill } else { Effect::Unknown };
                given.get(if name == "arraycopy" { 2 } else { 0 }).map(|&it| (it, self.held(it, effect, &[])))
            }
            _ => None,
        };
        let Some(changed) = changed else {
            self.context.note_call(node);
            return self.spliced(node, &mut Self::expression);
        };
        let text = self.replaced(node, &[changed]);
        if is_statement { text } else { format!("{RECORDER}done({text})") }
    }
}
