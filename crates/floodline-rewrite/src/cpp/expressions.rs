//! C++ expressions: what they read, and which places they may change.

use std::fmt::Write;

use tree_sitter::Node;

use super::Cpp;
use crate::context::Name;
use crate::plan::{Effect, Role};
use crate::rewriter::Rewriter;
use crate::syntax::{self, arguments, children, field, first_child, is_among, operator, without_brackets};

const CHANGING_METHODS: &str = "insert erase clear resize reserve swap append set reset flip sort reverse remove unique \
    splice merge try_emplace insert_or_assign emplace_hint replace shrink_to_fit";
const FILLING_CALLS: &str = "memset fill fill_n assign";

/// A root, and the subscripts that follow it.
struct Path<'a> {
    root: Node<'a>,
    keys: Vec<Node<'a>>,
}

impl<'a> Path<'a> {
    fn of(node: Node<'a>) -> Self {
        let mut path = Self { root: without_brackets(node), keys: Vec::new() };
        while path.root.kind() == "subscript_expression"
            && let (Some(owner), Some(&[key])) =
                (field(path.root, "argument"), field(path.root, "indices").map(children).as_deref())
        {
            path.keys.insert(0, key);
            path.root = without_brackets(owner);
        }
        path
    }
}

fn method_effect(name: &str) -> Option<Effect> {
    Some(match name {
        "push" | "emplace" | "push_back" | "emplace_back" => Effect::PushBack,
        "push_front" | "emplace_front" => Effect::PushFront,
        "pop" => Effect::Pop,
        "pop_back" => Effect::PopBack,
        "pop_front" => Effect::PopFront,
        _ if is_among(FILLING_CALLS, name) => Effect::Fill,
        _ if is_among(CHANGING_METHODS, name) => Effect::Unknown,
        _ => return None,
    })
}

impl<'a> Cpp<'a> {
    /// All of a variable, in a form that a template can take.
    pub(super) fn whole(name: &Name) -> String {
        let Name { text, rank, .. } = name;
        let row = |depth| format!("{text}{}", "[0]".repeat(depth));
        match rank {
            // Binding a reference to a constant may need a definition or a capture that the program lacks.
            0 if name.is_constant => format!("floodline::copy({text})"),
            0 => text.clone(),
            _ => {
                let sizes: Vec<_> =
                    (0..*rank).map(|depth| format!("sizeof {} / sizeof {}", row(depth), row(depth + 1))).collect();
                format!("floodline::array(&{}, __builtin_constant_p(sizeof {text}), {})", row(*rank), sizes.join(", "))
            }
        }
    }

    /// The variable that a pointer, an iterator or a reference made by this expression leads into.
    pub(super) fn leads_into(&self, node: Node<'a>) -> Option<Name> {
        if let Some(name) = self.context.name_of(node) {
            return Some(name.origin.as_deref().unwrap_or(name).clone()).filter(|name| !name.is_constant);
        }
        let inner = match node.kind() {
            "call_expression" => {
                let is_adapter = is_among(
                    "begin end rbegin rend get back_inserter next prev find max_element min_element",
                    self.context.callee(node),
                );
                let receiver = field(node, "function").and_then(|it| field(it, "argument"));
                receiver.or_else(|| arguments(node).first().copied().filter(|_| is_adapter))
            }
            "cast_expression" => field(node, "value"),
            "subscript_expression"
            | "field_expression"
            | "pointer_expression"
            | "binary_expression"
            | "update_expression"
            | "parenthesized_expression" => first_child(node),
            _ => None,
        };
        self.leads_into(inner?)
    }

    /// As what is passed to one of the recorder's functions.
    pub(super) fn argument(&mut self, node: Node<'a>) -> String {
        let is_constant = self.context.name_of(node).is_some_and(|name| name.is_constant);
        let text = self.expression(node);
        match node.kind() {
            _ if is_constant => format!("floodline::copy({text})"),
            "comma_expression" => format!("({text})"),
            _ => text,
        }
    }

    /// With `is_statement`, nothing takes its value, and the end of the statement looks at what it has changed.
    pub(super) fn evaluated(&mut self, node: Node<'a>, is_statement: bool) -> String {
        if let Some(target) = syntax::target(node) {
            let effect =
                if self.context.is_filling(node, &Path::of(target).keys) { Effect::Fill } else { Effect::Store };
            // The right side is rewritten first, as it is evaluated first.
            let right = field(node, "right").map(|right| (right, self.expression(right)));
            let hooks = self.context.plan.hooks.len();
            let place = self.changed(target, effect, None);
            let is_held = self.context.plan.hooks.len() > hooks;
            let text = self.replaced(node, &right.into_iter().chain([(target, place)]).collect::<Vec<_>>());
            return if is_statement || !is_held { text } else { format!("floodline::done({text})") };
        }
        match node.kind() {
            "lambda_expression" | "sizeof_expression" | "decltype" | "template_argument_list" => self.verbatim(node),
            "comma_expression" if is_statement => {
                let parts: Vec<_> = children(node).into_iter().map(|part| self.evaluated(part, true)).collect();
                format!("({})", parts.join(", floodline::settle(), "))
            }
            "subscript_expression" => self.read(node),
            "pointer_expression" if operator(node) == "&" => self.spliced(node, &mut Self::addressed),
            "call_expression" => self.call(node),
            "binary_expression" if self.is_extraction(node) => {
                let Some(target) = field(node, "right") else { return self.verbatim(node) };
                let place = self.changed(target, Effect::Store, None);
                self.replaced(node, &[(target, place)])
            }
            _ => self.spliced(node, &mut Self::expression),
        }
    }

    /// What only has its address taken is not read.
    fn addressed(&mut self, node: Node<'a>) -> String {
        match node.kind() {
            "subscript_expression" => self.spliced(node, &mut Self::addressed),
            _ => self.expression(node),
        }
    }

    /// `>>` shifts a number, and otherwise reads from a stream. Looking at what it shifts by does no harm.
    fn is_extraction(&self, node: Node<'a>) -> bool {
        let is_statement = |it: Node<'a>| it.kind() == "expression_statement";
        let outermost = syntax::ancestors(node).find(|it| operator(*it) != ">>");
        operator(node) == ">>"
            && (self.context.reads_input(node)
                || outermost.is_some_and(|it| {
                    is_statement(it) || it.kind() == "condition_clause" && !self.context.text(node).contains('(')
                }))
    }

    /// The path's text, which reports its root and its keys. `None` if one of them cannot be passed to a template.
    fn reported(&mut self, path: &Path<'a>) -> Option<String> {
        let name = self.context.name_of(path.root).cloned();
        let rank = name.as_ref().map_or(0, |name| name.rank);
        let is_braced = |key: &Node<'a>| key.kind() == "initializer_list";
        let can_type_key = name.is_some() && rank == 0;
        if path.keys.len() < rank
            || path.keys.iter().skip(can_type_key.into()).any(is_braced)
            || syntax::is_literal(path.root)
        {
            return None;
        }
        let mut text = match &name {
            Some(name) if rank > 0 => format!("(floodline::root({}), {})", Self::whole(name), name.text),
            _ => format!("floodline::root({})", self.expression(path.root)),
        };
        for key in &path.keys {
            let key = self.key(path.root, *key);
            _ = write!(text, "[{key}]");
        }
        Some(text)
    }

    fn key(&mut self, owner: Node<'a>, key: Node<'a>) -> String {
        match key.kind() {
            "initializer_list" => format!("floodline::key_for({}, {})", self.context.text(owner), self.expression(key)),
            _ => format!("floodline::key({})", self.argument(key)),
        }
    }

    fn read(&mut self, node: Node<'a>) -> String {
        let path = Path::of(node);
        let Some(text) = Some(&path).filter(|path| !path.keys.is_empty()).and_then(|path| self.reported(path)) else {
            return self.spliced(node, &mut Self::addressed);
        };
        let hook = self.context.hook_of_use(node, &path.keys, Role::Read);
        format!("floodline::read({hook}, {}, {text})", path.keys.len() + 1)
    }

    /// Has a variable looked at once the statement in hand is done. `how` is `hold` or `lend`.
    fn look(&mut self, how: &str, name: &Name, node: Node<'a>, parts: &[Node<'a>], effect: Effect) -> String {
        let hook = self.context.hook_of_use(node, parts, Role::Change { effect, variable: name.variable });
        let whole = if name.is_member && !effect.is_at_end() { "*this".into() } else { Self::whole(name) };
        match how {
            "lend" => format!("floodline::lend({hook}, {})", Self::whole(name)),
            _ => format!(
                "floodline::hold({hook}, 0, floodline::Detail::{}, {whole})",
                if effect.is_at_end() { "ENDS" } else { "ALL" }
            ),
        }
    }

    /// An expression that names a place, which is looked at afterwards. `entry` is what is pushed there.
    fn changed(&mut self, node: Node<'a>, effect: Effect, entry: Option<&[Node<'a>]>) -> String {
        let bare = without_brackets(node);
        let name = self.context.name_of(bare).cloned();
        let path = Path::of(bare);
        let mut looks = Vec::new();
        if let Some(name) = name {
            if !name.is_constant {
                // `this->x` may be hidden by a local `x`.
                let written = Name { text: self.context.text(bare).into(), ..name.clone() };
                looks.push(self.look("hold", &written, bare, entry.unwrap_or_default(), effect));
            }
            if let Some(origin) = name.origin.filter(|_| name.is_reference && !effect.is_at_end()) {
                looks.push(self.look("hold", &origin, bare, &[], Effect::Unknown));
            }
        } else if bare.kind() == "field_expression" && operator(bare) == "." {
            // A field is a part of its owner, whose change is worked out by comparing.
            let Some(owner) = field(bare, "argument") else { return self.verbatim(node) };
            let is_container = effect.is_at_end() && self.context.name_of(owner).is_some();
            if is_container {
                let hook =
                    self.context.hook_of_use(bare, entry.unwrap_or_default(), Role::Change { effect, variable: None });
                return format!("floodline::hold({hook}, 0, floodline::Detail::ENDS, {})", self.context.text(bare));
            }
            let place = self.changed(owner, Effect::Unknown, entry);
            return self.replaced(node, &[(owner, place)]);
        } else if !path.keys.is_empty()
            && let Some(text) = self.reported(&path)
        {
            let hook =
                self.context.hook_of_use(bare, entry.unwrap_or(&path.keys), Role::Change { effect, variable: None });
            let detail = if effect.is_at_end() { "ENDS" } else { "ALL" };
            if let Some(root) =
                self.context.name_of(path.root).filter(|it| it.rank == 0 && path.keys.len() == 1).cloned()
            {
                // A string is a value, and a pointer may lead into the middle of an array.
                looks.extend(
                    (path.root.kind() == "identifier").then(|| self.look("lend", &root, bare, &[], Effect::Unknown)),
                );
                looks.extend(
                    root.origin
                        .filter(|_| !root.is_reference)
                        .map(|it| self.look("hold", &it, bare, &[], Effect::Unknown)),
                );
            }
            let held = format!("floodline::hold({hook}, {}, floodline::Detail::{detail}, {text})", path.keys.len() + 1);
            return if looks.is_empty() { held } else { format!("({}, {held})", looks.join(", ")) };
        } else if let Some(origin) = self.leads_into(bare) {
            looks.push(self.look(
                "hold",
                &origin,
                bare,
                &[],
                if effect == Effect::Fill { effect } else { Effect::Unknown },
            ));
        }
        let text = self.addressed(node);
        if looks.is_empty() { text } else { format!("({}, {text})", looks.join(", ")) }
    }

    fn call(&mut self, node: Node<'a>) -> String {
        let name = self.context.callee(node);
        let given = arguments(node);
        let method = field(node, "function").filter(|it| it.kind() == "field_expression");
        let receiver = method.and_then(|it| field(it, "argument"));
        let mut parts = Vec::new();
        if let Some(may_change) =
            self.functions.get(name).filter(|_| receiver.is_none() || method_effect(name).is_none()).cloned()
        {
            self.context.note_call(node);
            for (nth, &argument) in given.iter().enumerate() {
                if may_change.get(nth).or(may_change.last()) == Some(&true) {
                    parts.push((argument, self.lent(argument)));
                }
            }
            if receiver.is_none() || !is_among("count find contains at", name) {
                return self.replaced_or_spliced(node, &parts);
            }
        }
        match (receiver, method_effect(name), &given[..]) {
            (Some(receiver), Some(effect), _) if method.is_some_and(|it| operator(it) == ".") => {
                parts.push((receiver, self.changed(receiver, effect, Some(&given))));
                parts.extend(
                    given.first().filter(|_| name == "swap").map(|&other| (other, self.changed(other, effect, None))),
                );
            }
            (Some(receiver), Some(_), _) => {
                let origin =
                    self.leads_into(receiver).map(|origin| self.look("hold", &origin, receiver, &[], Effect::Unknown));
                parts.extend(origin.map(|look| (receiver, format!("({look}, {})", self.context.text(receiver)))));
            }
            (Some(receiver), None, &[key])
                if is_among("count find contains at", name)
                    && parts.is_empty()
                    && self.context.name_of(receiver).is_some_and(|it| it.rank == 0)
                    && method.is_some_and(|it| operator(it) == ".") =>
            {
                let hook = self.context.hook_of_use(node, &[key], if name == "at" { Role::Read } else { Role::Ask });
                let key = self.key(receiver, key);
                return format!(
                    "floodline::read({hook}, 2, floodline::root({}).{name}({key}))",
                    self.context.text(receiver)
                );
            }
            (None, ..)
                if !syntax::is_pure(name) && !name.ends_with("cast") && !name.starts_with(char::is_uppercase) =>
            {
                let effect = if is_among(FILLING_CALLS, name) {
                    Effect::Fill
                } else if name == "scanf" {
                    Effect::Store
                } else {
                    Effect::Unknown
                };
                // Only a range's start is needed, and a size or a value is not changed.
                let count = if effect == Effect::Fill || is_among("sort stable_sort reverse iota memcpy", name) {
                    1
                } else {
                    given.len()
                };
                for &argument in given.iter().take(count) {
                    parts.push((argument, self.handed(argument, effect)));
                }
            }
            _ => {}
        }
        self.replaced_or_spliced(node, &parts)
    }

    fn replaced_or_spliced(&mut self, node: Node<'a>, parts: &[(Node<'a>, String)]) -> String {
        self.spliced(node, &mut |this, child| this.replaced(child, parts))
    }

    /// An argument of a library's function, which may change all that it leads into.
    fn handed(&mut self, argument: Node<'a>, effect: Effect) -> String {
        let is_range = effect != Effect::Store && (effect == Effect::Fill || argument.kind() != "subscript_expression");
        match argument.kind() {
            "pointer_expression" if operator(argument) == "&" && !is_range => {
                self.spliced(argument, &mut |this, place| this.changed(place, effect, None))
            }
            "identifier" | "subscript_expression" | "field_expression" => self.changed(argument, effect, None),
            _ => {
                let is_plain = |it: &Name| it.variable.is_some() || it.is_member;
                let origin = self.leads_into(argument).filter(is_plain);
                let look = origin.map(|origin| {
                    self.look(
                        "hold",
                        &origin,
                        argument,
                        &[],
                        if effect == Effect::Fill { effect } else { Effect::Unknown },
                    )
                });
                let text = self.expression(argument);
                look.map_or_else(|| text.clone(), |look| format!("({look}, {text})"))
            }
        }
    }

    /// An argument of the program's own function, which reports by itself what it does to a container.
    fn lent(&mut self, argument: Node<'a>) -> String {
        let is_address = argument.kind() == "pointer_expression" && operator(argument) == "&";
        let place = first_child(argument).filter(|_| is_address).unwrap_or(argument);
        match self.context.name_of(place).filter(|name| !name.is_constant && place.kind() == "identifier").cloned() {
            Some(name) => {
                format!("({}, {})", self.look("lend", &name, place, &[], Effect::Unknown), self.context.text(argument))
            }
            None if place.kind() == "subscript_expression" && !is_address => self.changed(place, Effect::Unknown, None),
            None => self.handed(argument, Effect::Unknown),
        }
    }
}
