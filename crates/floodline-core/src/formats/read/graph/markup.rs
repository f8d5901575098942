//! Graphs in the languages of drawing programs: DOT, and the XML of `GraphML` and GEXF.

use layout::gv::parser::ast::{AttrStmtTarget, AttributeList, Stmt};
use layout::gv::{DotParser, Lexer, Token};
use xmlparser::{ElementEnd, Token as Xml, Tokenizer};

use super::listing::{Listing, Rows, WEIGHT_NAMES};
use crate::formats::read::error::{Cause, Refusal};
use crate::formats::read::lines::lines;
use crate::formats::read::number::is_value;
use crate::formats::read::prose::is_any;

/// The DOT parser calls itself for each subgraph.
const MOST_DEPTH: i32 = 32;

/// The text from its `graph {` or `digraph name {` on, if it is DOT.
pub(super) fn dot_in(text: &str) -> Option<&str> {
    let (head, _) = text.split_once('{')?;
    let line = lines(head)
        .rfind(|line| ["graph", "digraph", "strict "].iter().any(|word| line.trim_ascii_start().starts_with(word)))?;
    let start = crate::formats::read::error::offset(text, line);
    let is_comment = |line: &str| line.trim_ascii_start().starts_with(['#', '/', '*']);
    let end = text.rfind('}').map_or(text.len(), |last| last + 1).max(head.len());
    let is_alone = lines(&text[end..]).all(is_comment);
    (!head[start..].contains(['=', '[', ':']) && lines(&head[..start]).all(is_comment))
        .then(|| &text[start..if is_alone { end } else { text.len() }])
}

/// Where an edge's arrow is drawn.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Forward,
    Back,
    Both,
}

impl Way {
    fn of(attributes: &AttributeList) -> Option<Self> {
        attributes.iter().find(|(key, _)| key == "dir").map(|(_, value)| match value.as_str() {
            "both" | "none" => Self::Both,
            "back" => Self::Back,
            _ => Self::Forward,
        })
    }
}

struct Dot<'a> {
    listing: Listing<'a>,
    text: &'a str,
    /// Names come in the order of the text, so each is looked for from the last.
    searched: usize,
}

impl<'a> Dot<'a> {
    /// The parser copies what it reads. This finds it in the text again, so that a fault has its place.
    fn find(&mut self, copy: &str) -> Result<&'a str, Refusal<'a>> {
        let found = self.text[self.searched..].find(copy).map(|at| self.searched + at).or_else(|| self.text.find(copy));
        self.searched = found.ok_or(Refusal::new(&self.text[self.searched..], Cause::BadDot))?;
        Ok(&self.text[self.searched..self.searched + copy.len()])
    }

    fn weight(&mut self, attributes: &AttributeList) -> Result<Option<&'a str>, Refusal<'a>> {
        // A drawing shows the label, and its `weight` may only straighten the edge.
        let has_digits = |value: &str| value.contains(|c: char| c.is_ascii_digit());
        let mut labels = attributes.iter().filter(|(key, _)| key.ends_with("label")).map(|(_, value)| value.trim());
        let stated = attributes.iter().find(|(key, _)| is_any(key, WEIGHT_NAMES)).map(|(_, value)| value.as_str());
        let without_unit = |label: &'_ str| label.trim_end_matches(|c: char| c.is_alphabetic() || c == ' ').len();
        let shown = labels.clone().map(|label| &label[..without_unit(label)]).find(|number| is_value(number));
        // Any other label with a number in it is refused as a weight, and not passed over.
        shown.or(stated).or(labels.find(|label| has_digits(label))).map(|value| self.find(value)).transpose()
    }

    fn add(
        &mut self,
        statements: &[Stmt],
        mut usual_weight: Option<&'a str>,
        mut usual_way: Way,
    ) -> Result<(), Refusal<'a>> {
        for statement in statements {
            match statement {
                Stmt::Node(node) => {
                    let name = self.find(&node.id.name)?;
                    self.listing.declared.push((name, None));
                }
                Stmt::Edge(edge) => {
                    let names = [&edge.from].into_iter().chain(edge.to.iter().map(|(to, _)| to));
                    let names = names.map(|node| self.find(&node.name)).collect::<Result<Vec<_>, _>>()?;
                    let weight = self.weight(&edge.list)?.or(usual_weight);
                    let way = Way::of(&edge.list).unwrap_or(usual_way);
                    for ends in names.windows(2) {
                        let ends = if way == Way::Back { [ends[1], ends[0]] } else { [ends[0], ends[1]] };
                        self.listing.push(&ends.into_iter().chain(weight).collect::<Vec<_>>(), way == Way::Both)?;
                    }
                }
                Stmt::Attribute(usual) if matches!(usual.target, AttrStmtTarget::Edge) => {
                    usual_weight = self.weight(&usual.list)?.or(usual_weight);
                    usual_way = Way::of(&usual.list).unwrap_or(usual_way);
                }
                Stmt::Attribute(_) => {}
                Stmt::SubGraph(inner) => self.add(&inner.list.list, usual_weight, usual_way)?,
            }
        }
        Ok(())
    }
}

pub(super) fn read_dot(text: &str) -> Result<Listing<'_>, Refusal<'_>> {
    let at = |characters: usize| {
        text.char_indices().nth(characters.saturating_sub(1)).map_or(&text[text.len()..], |(at, _)| &text[at..])
    };
    let (mut lexer, mut depth) = (Lexer::from_string(text), 0);
    loop {
        match lexer.next_token() {
            Token::EOF if depth > 0 => return Err(Refusal::after(text, Cause::CutOff)),
            Token::EOF => break,
            Token::Error(place) => return Err(Refusal::new(at(place), Cause::BadDot)),
            Token::OpenBrace if depth == MOST_DEPTH => return Err(Refusal::new(at(lexer.pos), Cause::TooDeep)),
            Token::OpenBrace => depth += 1,
            Token::CloseBrace => depth -= 1,
            _ => {}
        }
    }
    let graph = DotParser::new(text).process().map_err(|_| Refusal::new(text, Cause::BadDot))?;
    let mut dot = Dot { listing: Listing::default(), text, searched: 0 };
    dot.listing.rows = Rows::Edges;
    dot.listing.is_undirected = !text.split('{').next().is_some_and(|head| head.contains("digraph"));
    dot.listing.is_directed = !dot.listing.is_undirected;
    dot.add(&graph.list.list, None, Way::Forward)?;
    Ok(dot.listing)
}

pub(super) fn is_xml(text: &str) -> bool {
    text.trim_ascii_start().starts_with('<') && (text.contains("<graphml") || text.contains("<gexf"))
}

pub(super) fn read_xml(text: &str) -> Result<Listing<'_>, Refusal<'_>> {
    let mut listing = Listing::default();
    listing.is_undirected = true;
    // The element whose attributes are being read, the vertex or edge that it lies in, and the names of GraphML's keys.
    let (mut element, mut attributes) = ("", Vec::new());
    let (mut record, mut keys, mut depth) = (Vec::new(), Vec::new(), 0_u32);
    let mut defaults = Vec::new();
    let field = |fields: &[(&str, _)], name: &str| fields.iter().find(|field| field.0 == name).map(|field| field.1);
    for token in Tokenizer::from(text.trim_ascii_start()) {
        match token.map_err(|error| {
            Refusal::new(text.lines().nth(error.pos().row as usize - 1).unwrap_or(text), Cause::BadXml)
        })? {
            Xml::ElementStart { local, .. } => (element, attributes) = (local.as_str(), Vec::new()),
            Xml::Attribute { local, value, .. } => attributes.push((local.as_str(), value.as_str())),
            Xml::Text { text } if element == "default" => {
                let name = keys.last().map(|&(_, name)| name);
                defaults.extend(name.zip(Some(text.as_str().trim_ascii()).filter(|value| !value.is_empty())));
            }
            Xml::Text { text } if element == "data" => {
                let key = field(&attributes, "key").map(|id| field(&keys, id).unwrap_or(id));
                record.extend(key.zip(Some(text.as_str().trim_ascii()).filter(|value| !value.is_empty())));
            }
            Xml::ElementEnd { end, span } => {
                let closed = match end {
                    ElementEnd::Close(_, name) => name.as_str(),
                    ElementEnd::Open | ElementEnd::Empty => {
                        match element {
                            "key" => keys.extend(field(&attributes, "id").zip(field(&attributes, "attr.name"))),
                            "graph" => {
                                listing.is_undirected = !attributes.iter().any(|&(_, value)| value == "directed");
                                listing.is_directed = !listing.is_undirected;
                            }
                            "node" | "edge" => record.clone_from(&attributes),
                            _ => {}
                        }
                        if end == ElementEnd::Empty { element } else { "" }
                    }
                };
                depth = (depth + u32::from(end == ElementEnd::Open))
                    .saturating_sub(matches!(end, ElementEnd::Close(..)).into());
                if matches!(closed, "node" | "edge") {
                    record.extend(defaults.iter().filter(|(name, _)| is_any(name, WEIGHT_NAMES)));
                    let is_two_way =
                        field(&record, "type") == Some("undirected") || field(&record, "directed") == Some("false");
                    listing.push_record(span.as_str(), &record, is_two_way)?;
                }
            }
            _ => {}
        }
    }
    if depth > 0 { Err(Refusal::after(text, Cause::CutOff)) } else { Ok(listing) }
}
