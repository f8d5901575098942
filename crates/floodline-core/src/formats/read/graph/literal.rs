//! A graph in brackets: lists of edges or of neighbours, dictionaries, JSON and GML.

use super::lines::names_the_ends;
use super::listing::{Listing, Rows, WEIGHT_NAMES, too_large};
use crate::formats::read::array::tokens::{Kind, Tokens};
use crate::formats::read::error::{Cause, Refusal};
use crate::formats::read::lines::span;
use crate::formats::read::loose::{Loose, START_NAMES};
use crate::formats::read::number::is_value;
use crate::formats::read::prose::is_any;
use crate::grid::Graph;

const MOST_DEPTH: usize = 12;
const MOST_ITEMS: usize = 5 * Graph::MAX_SIZE as usize;

/// A value or a list. A list's own items follow it.
#[derive(Clone, Copy)]
struct Item<'a> {
    /// Empty if it has none.
    key: &'a str,
    /// Of a list, from bracket to bracket.
    text: &'a str,
    /// How many items lie within it, if it is a list.
    within: Option<u32>,
}

/// An item, and all that lie within it.
#[derive(Clone, Copy)]
struct Tree<'t, 'a>(&'t [Item<'a>]);

impl<'t, 'a> Tree<'t, 'a> {
    fn item(self) -> Item<'a> {
        self.0[0]
    }

    fn is_list(self) -> bool {
        self.item().within.is_some()
    }

    fn children(self) -> impl Iterator<Item = Self> + Clone + use<'t, 'a> {
        let mut rest = &self.0[1..];
        std::iter::from_fn(move || {
            let child;
            (child, rest) = rest.split_at(1 + rest.first()?.within.unwrap_or(0) as usize);
            Some(Tree(child))
        })
    }

    fn has_keys(self) -> bool {
        self.children().next().is_some_and(|child| !child.item().key.is_empty())
    }

    fn fields(self) -> Vec<(&'a str, &'a str)> {
        self.children().filter(|child| !child.is_list()).map(|child| (child.item().key, child.item().text)).collect()
    }

    /// The weight among attributes such as `{'weight': 4}`.
    fn weight(self) -> Option<&'a str> {
        self.fields().into_iter().find(|(key, _)| is_any(key, WEIGHT_NAMES)).map(|(_, weight)| weight)
    }

    /// Whether it only holds the graph's parts, as a call or a JSON object does.
    fn is_wrapper(self) -> bool {
        let is_call = self.item().text.starts_with('(') && self.children().filter(|child| child.is_list()).count() == 1;
        let has_parts = self
            .children()
            .any(|child| child.is_list() && is_any(child.item().key, &["edges", "links", "edge", "node", "graph"]));
        self.is_list() && (has_parts || (is_call && self.0.iter().filter(|item| item.within.is_some()).count() > 2))
    }
}

/// Whether a text's first bracket opens the whole graph, and is not part of one line, as in `1 2 {'weight': 4}`.
pub(super) fn is_literal(text: &str) -> bool {
    let mut code = text.lines().filter(|line| !line.trim_ascii_start().starts_with(['#', '%', '/']));
    let Some((before, after)) = code.find_map(|line| line.find(['[', '{']).map(|at| line.split_at(at))) else {
        return false;
    };
    let inside = after[1..].trim_ascii_start();
    let is_flat = after.starts_with('[') && !inside.contains(['[', '{', '(']) && inside.contains(']');
    match before.split_ascii_whitespace().count() {
        _ if before.contains(['=', '(']) || inside.starts_with(['[', '{']) => true,
        0 => !is_flat,
        words => !before.contains(':') && (words == 1 || !inside.contains([':', '}']) || text.contains('=')),
    }
}

/// The first item is a list of all that stands outside any bracket.
fn parse(text: &str) -> Result<Vec<Item<'_>>, Refusal<'_>> {
    // GML has no mark between a key and its value.
    let is_gml = text.contains("node") && text.contains("id ") && !text.contains(['{', '=']);
    let mut tokens = Tokens::new(text);
    let mut items = vec![Item { key: "", text, within: Some(0) }];
    let (mut open, mut key, mut name, mut is_prose) = (vec![0], "", "", false);
    // Where the latest run of lists that touch, such as `[3][4]`, begins.
    let mut brackets_from = 1;
    let mut follows_bracket = false;
    loop {
        let token = tokens.next();
        let is_outside = open.len() == 1;
        if token.starts_line && is_outside {
            is_prose = false;
        }
        if is_outside && !follows_bracket {
            brackets_from = items.len();
        }
        follows_bracket = token.kind == Kind::Close;
        match token.kind {
            Kind::End if !is_outside => return Err(Refusal::new(token.text, Cause::CutOff)),
            Kind::Open if open.len() > MOST_DEPTH => return Err(Refusal::new(token.text, Cause::TooDeep)),
            Kind::Open => {
                open.push(items.len());
                items.push(Item { key: std::mem::take(&mut key), text: token.text, within: Some(0) });
            }
            Kind::Close if is_outside => return Err(Refusal::new(token.text, Cause::NoGraph)),
            Kind::Close | Kind::End => {
                let list = open.pop().unwrap_or(0);
                items[list].within = Some(crate::grid::narrow(items.len() - list - 1));
                items[list].text = span(text, items[list].text.get(..0).unwrap_or(text), token.text);
                if token.kind == Kind::End {
                    return Ok(items);
                }
                // The brackets of a type, as in `new int[]{`.
                if items.len() == list + 1 && tokens.peek().kind == Kind::Open && !tokens.peek().starts_line {
                    key = items.pop().map_or("", |item| item.key);
                }
                // Those before `=` are the sizes in a declaration.
                if open.len() == 1 && tokens.peek().text == "=" {
                    items.truncate(brackets_from);
                    key = name;
                }
            }
            Kind::Word | Kind::Quoted if tokens.peek().kind == Kind::Assign || (is_gml && key.is_empty()) => {
                key = token.text;
            }
            Kind::Word
                if !is_value(token.text)
                    && (tokens.peek().kind == Kind::Open
                        && !tokens.peek().starts_line
                        && is_call(token.text, is_outside)
                        || token.text == "new") =>
            {
                name = token.text;
            }
            Kind::Word | Kind::Quoted if is_outside && key.is_empty() && (is_prose || !is_value(token.text)) => {
                is_prose = true;
            }
            Kind::Word | Kind::Quoted => {
                items.push(Item { key: std::mem::take(&mut key), text: token.text, within: None });
            }
            _ => {}
        }
        if items.len() > MOST_ITEMS {
            return Err(too_large(token.text));
        }
    }
}

/// Whether a word before a bracket names a type or a function. Inside a list, a letter may be a vertex.
fn is_call(word: &str, is_outside: bool) -> bool {
    is_outside || word.len() > 2
}

pub(super) fn read(text: &str) -> Result<Listing<'_>, Refusal<'_>> {
    let items = parse(text)?;
    let mut listing = Listing::default();
    listing.array = Some("");
    let (mut pending, mut lists) = (Tree(&items).children().collect::<Vec<_>>(), Vec::new());
    pending.reverse();
    while let Some(tree) = pending.pop() {
        let Item { key, text, .. } = tree.item();
        match key {
            _ if tree.is_wrapper() => {
                // With no word of a direction, GML has none.
                listing.is_undirected |= tree.children().any(|child| child.item().key == "node");
                pending.extend(tree.children().collect::<Vec<_>>().into_iter().rev());
            }
            "directed" => {
                listing.is_undirected = is_any(text, &["false", "0"]);
                listing.is_directed = !listing.is_undirected;
            }
            "node" | "edge" if tree.has_keys() => listing.push_record(text, &tree.fields(), false)?,
            "nodes" | "vertices" if tree.is_list() => {
                for vertex in tree.children() {
                    if vertex.is_list() {
                        listing.push_record(vertex.item().text, &vertex.fields(), false)?;
                    } else {
                        listing.declared.push((vertex.item().text, None));
                    }
                }
            }
            "graph" if tree.is_list() && tree.children().all(|child| !child.is_list()) => {}
            _ if tree.is_list() => lists.push(tree),
            _ if is_value(text) && !is_any(key, &["multigraph", "version"]) || is_any(key, START_NAMES) => {
                listing.loose.push(Loose { name: key, text, is_indexed: true });
            }
            _ => {}
        }
    }
    let main = lists
        .iter()
        .copied()
        .filter(|_| listing.len() == 0)
        .rev()
        .max_by_key(|tree| (tree.children().any(Tree::is_list), tree.0.len()));
    for other in lists
        .iter()
        .map(|tree| tree.item())
        .filter(|item| main.is_none_or(|main| main.item().text.as_ptr() != item.text.as_ptr()))
    {
        listing.loose.push(Loose { name: other.key, text: other.text, is_indexed: true });
    }
    listing.loose.sort_by_key(|number| number.text.as_ptr());
    if let Some(main) = main {
        listing.array = Some(main.item().key);
        add_rows(&mut listing, main)?;
    }
    Ok(listing)
}

fn add_rows<'a>(listing: &mut Listing<'a>, main: Tree<'_, 'a>) -> Result<(), Refusal<'a>> {
    let mut row = Vec::new();
    if !main.has_keys() && !main.children().any(Tree::is_list) {
        row.extend(main.children().map(|value| value.item().text));
        return if row.is_empty() { Ok(()) } else { listing.push(&row, false) };
    }
    for list in main.children() {
        let Item { key, text, .. } = list.item();
        if !main.has_keys()
            && list.has_keys()
            && names_the_ends(&list.fields().iter().map(|it| it.0).collect::<Vec<_>>())
        {
            listing.push_record(text, &list.fields(), false)?;
            continue;
        }
        row.clear();
        if main.has_keys() == key.is_empty() {
            // In a dictionary every list has a key, and elsewhere none has.
            return Err(Refusal::new(text, Cause::NoGraph));
        }
        if main.has_keys() {
            listing.rows = Rows::Keyed;
            row.push(key);
        }
        row.extend(Some(text).filter(|_| !list.is_list()));
        for value in list.children() {
            let Item { key: neighbour, text, .. } = value.item();
            let before = row.len();
            row.extend(Some(neighbour).filter(|neighbour| !neighbour.is_empty()));
            match (value.is_list(), value.has_keys() || value.0.len() == 1) {
                (false, _) => row.push(text),
                (true, true) => row.extend(value.weight()),
                (true, false) if value.0.len() == 3 && value.children().count() == 2 => {
                    row.extend(value.children().map(|it| it.item().text));
                }
                (true, false) => return Err(Refusal::new(text, Cause::TooDeep)),
            }
            listing.is_weighted |= row.len() == before + 2;
        }
        listing.push(&row, false)?;
    }
    Ok(())
}
