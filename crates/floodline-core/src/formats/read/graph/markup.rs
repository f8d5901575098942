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
        let label = attributes.iter().find(|(key, value)| key == "label" && is_value(value));
        let weight = label.or_else(|| attributes.iter().find(|(key, _)| is_any(key, WEIGHT_NAMES)));
        weight.map(|(_, value)| self.find(value)).transpose()
    }

    fn add(&mut self, statements: &[Stmt], mut usual_weight: Option<&'a str>) -> Result<(), Refusal<'a>> {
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
                    let is_two_way =
                        edge.list.iter().any(|(key, value)| key == "dir" && is_any(value, &["both", "none"]));
                    for ends in names.windows(2) {
                        self.listing.push(&ends.iter().copied().chain(weight).collect::<Vec<_>>(), is_two_way)?;
                    }
                }
                Stmt::Attribute(usual) if matches!(usual.target, AttrStmtTarget::Edge) => {
                    usual_weight = self.weight(&usual.list)?.or(usual_weight);
                }
                Stmt::Attribute(_) => {}
                Stmt::SubGraph(inner) => self.add(&inner.list.list, usual_weight)?,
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
    dot.add(&graph.list.list, None)?;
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
    let field = |fields: &[(&str, _)], name: &str| fields.iter().find(|field| field.0 == name).map(|field| field.1);
    for token in Tokenizer::from(text.trim_ascii_start()) {
        match token.map_err(|error| {
            Refusal::new(text.lines().nth(error.pos().row as usize - 1).unwrap_or(text), Cause::BadXml)
        })? {
            Xml::ElementStart { local, .. } => (element, attributes) = (local.as_str(), Vec::new()),
            Xml::Attribute { local, value, .. } => attributes.push((local.as_str(), value.as_str())),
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
                    listing.push_record(span.as_str(), &record, field(&record, "type") == Some("undirected"))?;
                }
            }
            _ => {}
        }
    }
    if depth > 0 { Err(Refusal::after(text, Cause::CutOff)) } else { Ok(listing) }
}
