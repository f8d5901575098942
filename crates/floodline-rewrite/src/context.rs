//! What a rewriter knows as it goes through a program: the names in sight, and the plan so far.

use floodline_code::{COMPUTED, LITERAL, RECORD_VERSION, Record, SourcePlace, Variable};
use tree_sitter::Node;

use crate::code::{Code, on_one_line};
use crate::plan::{Hook, Plan, Role};
use crate::syntax::{self, arguments, callee, children, descendants, field, is_among, without_brackets};

const INPUT_CALLS: &str = "scanf getline getchar getchar_unlocked gets fgets fread readLine read next nextLine nextInt \
    nextLong nextDouble nextToken readInt readLong nextByte readByte";
/// These make an entry of a container out of its parts.
const MAKERS: &str = "make_pair make_tuple pair tuple asList of";

/// A name that the program has declared.
#[derive(Clone, Debug, Default)]
pub struct Name {
    pub text: String,
    /// None where it is not recorded.
    pub variable: Option<usize>,
    /// Whether it is a field that each object of its class has.
    pub is_member: bool,
    /// In C++: the rank of a local array, and the variable that a reference or a pointer leads into.
    pub rank: usize,
    pub origin: Option<Box<Name>>,
    pub is_constant: bool,
    pub is_reference: bool,
}

pub struct Context<'a> {
    pub code: &'a Code<'a>,
    pub plan: Plan,
    /// The innermost last.
    pub names: Vec<Name>,
    /// The function in hand, where 0 is the top level.
    pub function: usize,
    /// Whether the statement in hand reads from the input.
    pub is_input: bool,
}

impl<'a> Context<'a> {
    pub fn new(code: &'a Code<'a>, has_value_semantics: bool) -> Self {
        let record =
            Record { version: RECORD_VERSION, functions: vec![String::new()], is_cropped: true, ..Record::default() };
        let plan = Plan { record, hooks: Vec::new(), has_value_semantics };
        Self { code, plan, names: Vec::new(), function: 0, is_input: false }
    }

    pub fn text(&self, node: Node<'_>) -> &'a str {
        &self.code.text[node.byte_range()]
    }

    /// As the program has it, before its macros are expanded.
    pub fn written(&self, node: Node<'_>) -> String {
        on_one_line(&self.code.source[self.code.origin(node.byte_range())])
    }

    pub fn callee(&self, call: Node<'_>) -> &'a str {
        callee(call).map_or("", |name| self.text(name))
    }

    pub fn site(&mut self, node: Node<'_>, place: SourcePlace) -> usize {
        self.site_at(node.start_byte(), place)
    }

    pub fn site_at(&mut self, at: usize, place: SourcePlace) -> usize {
        self.plan.record.sites.push(SourcePlace { line: self.code.line(at), ..place });
        self.plan.record.sites.len() - 1
    }

    pub fn hook_for(&mut self, site: usize, role: Role) -> usize {
        self.plan.hooks.push(Hook { site, role, is_input: self.is_input });
        self.plan.hooks.len() - 1
    }

    pub fn hook(&mut self, node: Node<'_>, role: Role) -> usize {
        let site = self.site(node, SourcePlace::default());
        self.hook_for(site, role)
    }

    /// For a use of `subject`, whose keys or new entry are `parts`.
    pub fn hook_of_use(&mut self, subject: Node<'_>, parts: &[Node<'_>], role: Role) -> usize {
        let place =
            SourcePlace { text: self.written(subject), variables: self.variables_of(parts), ..SourcePlace::default() };
        let site = self.site(subject, place);
        self.hook_for(site, role)
    }

    /// Which variables go to which function tells what they stand for.
    pub fn note_call(&mut self, call: Node<'_>) {
        let variables = arguments(call).into_iter().map(|argument| self.number_of(argument)).collect();
        self.site(call, SourcePlace { variables, pieces: vec![self.callee(call).into()], ..SourcePlace::default() });
    }

    pub fn begin_function(&mut self, name: &str) {
        self.function = self.plan.record.functions.len();
        self.plan.record.functions.push(name.into());
    }

    /// All that a function declares under one name is one variable.
    pub fn variable(&mut self, name: &str) -> usize {
        let function = self.function;
        let variables = &mut self.plan.record.variables;
        variables.iter().position(|it| it.function == function && it.name == name).unwrap_or_else(|| {
            variables.push(Variable { name: name.into(), function });
            variables.len() - 1
        })
    }

    pub fn declare(&mut self, text: &str, name: Name) -> usize {
        let variable = self.variable(text);
        self.names.push(Name { text: text.into(), variable: Some(variable), ..name });
        variable
    }

    pub fn find(&self, text: &str) -> Option<&Name> {
        self.names.iter().rfind(|name| name.text == text)
    }

    /// What `x` or `this.x` names.
    pub fn name_of(&self, node: Node<'_>) -> Option<&Name> {
        let node = without_brackets(node);
        if node.kind() == "identifier" {
            return self.find(self.text(node));
        }
        let owner = field(node, "object").or_else(|| field(node, "argument"))?;
        let text = self.text(field(node, "field")?);
        let is_field = |name: &&Name| name.variable.is_none_or(|it| self.plan.record.variables[it].function == 0);
        self.names.iter().filter(is_field).rfind(|name| name.text == text && owner.kind() == "this")
    }

    fn number_of(&self, node: Node<'_>) -> i32 {
        let variable = self.name_of(node).and_then(|name| i32::try_from(name.variable?).ok());
        variable.unwrap_or(if syntax::is_literal(node) { LITERAL } else { COMPUTED })
    }

    /// One for each part, so that `{x, y}` and `[x][y]` have the same.
    pub fn variables_of(&self, nodes: &[Node<'_>]) -> Vec<i32> {
        let parts = |node: Node<'_>| match node.kind() {
            "initializer_list" | "array_initializer" => Some(self.variables_of(&children(node))),
            "array_creation_expression" | "compound_literal_expression" => {
                Some(self.variables_of(&[field(node, "value")?]))
            }
            "object_creation_expression" => Some(self.variables_of(&arguments(node))),
            _ => {
                let name = self.callee(node);
                (is_among(MAKERS, name) || name.starts_with(char::is_uppercase))
                    .then(|| self.variables_of(&arguments(node)))
            }
        };
        nodes.iter().flat_map(|&node| parts(node).unwrap_or_else(|| vec![self.number_of(node)])).collect()
    }

    pub fn variables_in(&self, node: Node<'_>) -> Vec<i32> {
        let is_name =
            |it: &Node<'_>| it.kind() == "identifier" && it.parent().and_then(|it| field(it, "field")) != Some(*it);
        descendants(node).filter(is_name).map(|name| self.number_of(name)).filter(|&variable| variable >= 0).collect()
    }

    pub fn reads_input(&self, node: Node<'_>) -> bool {
        let is_extraction =
            |it| syntax::operator(it) == ">>" && field(it, "left").is_some_and(|left| self.text(left).ends_with("cin"));
        descendants(node).any(|it| is_among(INPUT_CALLS, self.callee(it)) || is_extraction(it))
    }

    /// Whether a function is a program's own way to read a number or a word, whose steps would tell nothing.
    pub fn is_reader(name: &str, returns_nothing: bool, parameters: usize) -> bool {
        is_among(INPUT_CALLS, name) && !returns_nothing && parameters == 0
    }

    /// The first store in a table, or call of something that may be a push or a search.
    pub fn first_change<'t>(&self, statements: &[Node<'t>]) -> Option<Node<'t>> {
        statements.iter().flat_map(|&statement| descendants(statement)).find_map(|node| {
            let is_call = callee(node).is_some() && !syntax::is_pure(self.callee(node));
            syntax::target(node).filter(|&it| syntax::is_subscript(it)).or(is_call.then_some(node))
        })
    }

    /// Whether an assignment gives one value to an entry for each turn of its loops, and so sets the table up.
    pub fn is_filling(&self, assignment: Node<'_>, keys: &[Node<'_>]) -> bool {
        let mut counters = Vec::new();
        for outer in syntax::ancestors(assignment) {
            match outer.kind() {
                "for_statement" => {
                    counters.extend(field(outer, "update").and_then(syntax::target).map(|it| self.text(it)));
                }
                "expression_statement" | "compound_statement" | "block" | "comma_expression" => {}
                _ => break,
            }
        }
        let is_counter = |node: &Node<'_>| counters.contains(&self.text(*node));
        let varies = |it: Node<'_>| {
            is_counter(&it) || syntax::is_subscript(it) || callee(it).is_some() || syntax::target(it).is_some()
        };
        let is_same = |value: Node<'_>| {
            let is_changing = |it: Node<'_>| {
                self.name_of(it).is_some_and(|name| !name.is_constant && !name.text.starts_with(char::is_uppercase))
            };
            !descendants(value).any(|it| varies(it) || is_changing(it) || it.kind().ends_with("creation_expression"))
        };
        syntax::operator(assignment) == "="
            && keys.iter().any(is_counter)
            && keys.iter().all(|key| is_counter(key) || syntax::is_literal(*key))
            && field(assignment, "right").is_some_and(is_same)
    }
}
