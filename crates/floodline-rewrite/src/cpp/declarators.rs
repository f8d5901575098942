//! What a C++ declarator says about the name that it declares.

use tree_sitter::Node;

use crate::syntax::{children, field, first_child};

#[derive(Default)]
pub struct Declarator<'a> {
    /// One, or those of a structured binding.
    pub names: Vec<Node<'a>>,
    pub value: Option<Node<'a>>,
    /// Of an array.
    pub rank: usize,
    pub is_reference: bool,
    pub is_pointer: bool,
    /// Of a function, or of what only looks like one, as `vector<int> v(n)` does.
    pub parameters: Option<Node<'a>>,
}

impl<'a> Declarator<'a> {
    pub fn of(mut node: Node<'a>) -> Self {
        let mut found = Self::default();
        loop {
            match node.kind() {
                "init_declarator" => found.value = field(node, "value"),
                "array_declarator" => found.rank += 1,
                "reference_declarator" => found.is_reference = true,
                // The arrays so far are what it points to.
                "pointer_declarator" => found = Self { is_pointer: true, rank: 0, ..found },
                "function_declarator" => found.parameters = field(node, "parameters"),
                "parenthesized_declarator" => {}
                "structured_binding_declarator" => return Self { names: children(node), ..found },
                "identifier" | "field_identifier" => return Self { names: vec![node], ..found },
                "qualified_identifier" if found.parameters.is_some() => {}
                _ => return found,
            }
            match field(node, "declarator").or_else(|| field(node, "name")).or_else(|| first_child(node)) {
                Some(inner) => node = inner,
                None => return found,
            }
        }
    }

    /// Whether it names an object that is somewhere else.
    pub fn is_indirect(&self) -> bool {
        self.is_reference || (self.is_pointer && self.rank == 0)
    }
}
