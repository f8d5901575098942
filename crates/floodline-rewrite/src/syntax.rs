//! Questions about a syntax tree whose answers are the same in C++ and in Java.

use tree_sitter::Node;

/// These change nothing, and lead to no search.
const PURE_CALLS: &str = "abs fabs min max sqrt pow size length empty isEmpty front back top peek peekFirst peekLast \
    count find contains containsKey get getOrDefault at charAt equals begin end make_pair make_tuple printf puts putchar \
    print println append write flush parseInt parseLong valueOf toString to_string stoi strlen strcmp substr substring \
    isdigit isalpha exit assert gcd __gcd max_element min_element accumulate lower_bound upper_bound binary_search";

pub fn is_among(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|it| it == word)
}

pub fn field<'a>(node: Node<'a>, name: &str) -> Option<Node<'a>> {
    node.child_by_field_name(name)
}

pub fn fields<'a>(node: Node<'a>, name: &str) -> Vec<Node<'a>> {
    node.children_by_field_name(name, &mut node.walk()).collect()
}

/// Without signs and comments.
pub fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

pub fn first_child(node: Node<'_>) -> Option<Node<'_>> {
    children(node).first().copied()
}

/// The node and all that is inside it, in the order of the source.
pub fn descendants(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut waiting = vec![node];
    std::iter::from_fn(move || {
        let next = waiting.pop()?;
        waiting.extend(children(next).into_iter().rev());
        Some(next)
    })
}

pub fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(node.parent(), Node::parent)
}

pub fn depth(root: Node<'_>) -> usize {
    let mut level = vec![root];
    let mut depth = 0;
    while !level.is_empty() {
        level = level.into_iter().flat_map(children).collect();
        depth += 1;
    }
    depth
}

pub fn without_brackets(node: Node<'_>) -> Node<'_> {
    let is_bracket = node.kind() == "parenthesized_expression";
    first_child(node).filter(|_| is_bracket).map_or(node, without_brackets)
}

pub fn operator(node: Node<'_>) -> &str {
    field(node, "operator").map_or("", |operator| operator.kind())
}

/// What a unary operator applies to.
pub fn operand(node: Node<'_>) -> Option<Node<'_>> {
    children(node).last().copied()
}

pub fn is_literal(node: Node<'_>) -> bool {
    let node = without_brackets(node);
    let is_signed = node.kind() == "unary_expression" && matches!(operator(node), "-" | "+");
    let is_plain = node.kind().ends_with("_literal") || matches!(node.kind(), "true" | "false" | "null");
    (is_plain && node.kind() != "class_literal") || (is_signed && operand(node).is_some_and(is_literal))
}

pub fn is_block(node: Node<'_>) -> bool {
    matches!(node.kind(), "compound_statement" | "block")
}

pub fn statements(node: Node<'_>) -> Vec<Node<'_>> {
    match node.kind() {
        "else_clause" => children(node).into_iter().flat_map(statements).collect(),
        _ if is_block(node) => children(node),
        _ => vec![node],
    }
}

pub fn is_jump(node: Node<'_>) -> bool {
    matches!(node.kind(), "continue_statement" | "break_statement" | "return_statement")
}

pub fn is_subscript(node: Node<'_>) -> bool {
    matches!(node.kind(), "subscript_expression" | "array_access")
}

/// What an assignment, `++` or `--` changes.
pub fn target(node: Node<'_>) -> Option<Node<'_>> {
    match node.kind() {
        "assignment_expression" => field(node, "left"),
        "update_expression" => first_child(node),
        _ => None,
    }
    .map(without_brackets)
}

pub fn arguments(call: Node<'_>) -> Vec<Node<'_>> {
    field(call, "arguments").map(children).unwrap_or_default()
}

/// The name of the function or the method that a call is of.
pub fn callee(call: Node<'_>) -> Option<Node<'_>> {
    let mut name = match call.kind() {
        "call_expression" => field(call, "function"),
        "method_invocation" => field(call, "name"),
        _ => None,
    }?;
    while let Some(inner) = field(name, "field").or_else(|| field(name, "name")) {
        name = inner;
    }
    Some(name)
}

pub fn is_pure(name: &str) -> bool {
    is_among(PURE_CALLS, name)
}
