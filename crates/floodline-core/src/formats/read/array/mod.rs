//! Array literals and printouts.
//!
//! No language is parsed. A row is a pair of brackets that begins with a value; the declaration round the rows is
//! passed over, and only its numbers are kept, since they may be the size.

mod rows;
pub(super) mod tokens;

use super::error::{Cause, Refusal};
use super::lines::span;
use super::loose::Loose;
use super::number::{is_value, natural, not_a_number};
use super::sheet::Sheet;
use super::size::Size;
use rows::Outer;
use tokens::{Kind, Token, Tokens};

/// More brackets than any declaration opens round a grid.
const MAX_DEPTH: u32 = 32;
/// With more numbers than this outside brackets, the text is a table.
const MAX_LOOSE: usize = 16;

/// An array, the size that came with it, and how many such arrays the text holds.
pub(super) struct Array<'a> {
    pub sheet: Sheet<'a>,
    pub size: Option<Size<'a>>,
    pub cases: u32,
}

/// Rows that each have brackets of their own and no list round them: `array([1, 2])`, `row2 = [3, 4]`.
struct LoneRows<'a> {
    sheet: Sheet<'a>,
    list: Loose<'a>,
    /// The name before the first.
    name: Token<'a>,
}

#[derive(Default)]
struct Search<'a> {
    /// The wanted list of rows, with the numbers round it.
    sure: Option<(Sheet<'a>, Vec<Loose<'a>>)>,
    cases: u32,
    /// How many numbers stand before the first such list.
    leading: Option<usize>,
    /// The largest of the things that may be rows, such as `(1, 2)` or the `[3][4]` of a type.
    likely: Option<Sheet<'a>>,
    /// The first refusal in one of those.
    refusal: Option<Refusal<'a>>,
    likely_list: Option<Loose<'a>>,
    /// The others of those, but for a type's.
    passed: Vec<Loose<'a>>,
    lone_rows: Option<LoneRows<'a>>,
    /// The lone rows after the first.
    joined: Vec<Loose<'a>>,
    scalars: Vec<Loose<'a>>,
    has_empty_list: bool,
}

pub(super) fn read<'a>(text: &'a str, case: u32, is_list: bool) -> Result<Array<'a>, Refusal<'a>> {
    let no_grid = || Refusal::new(text, Cause::NoGrid);
    memchr::memchr3(b'[', b'{', b'(', text.as_bytes()).ok_or_else(no_grid)?;
    let mut search = Search::default();
    search.scan(text, case, is_list)?;
    search.end_lone_rows();
    let Search {
        sure, cases, likely, refusal, mut passed, likely_list, joined, scalars: trailing, has_empty_list, ..
    } = search;

    let is_sure = sure.is_some();
    let (mut sheet, mut scalars) = if let Some((sheet, mut scalars)) = sure {
        passed.extend(likely_list.into_iter().chain(joined));
        scalars.extend(trailing.iter().filter(|_| case >= cases));
        (sheet, scalars)
    } else if trailing.iter().filter(|scalar| scalar.name.is_empty()).count() > 2 {
        return Err(no_grid());
    } else if let Some(refusal) = refusal {
        return Err(refusal);
    } else {
        (likely.or((is_list && has_empty_list).then(|| Sheet::new(text, true))).ok_or_else(no_grid)?, trailing)
    };
    let size = take_size(&mut scalars, &sheet);
    let bare = || scalars.iter().filter(|scalar| scalar.name.is_empty());
    if let Some(first) = bare().next().filter(|_| is_sure && sheet.cols > 2 && bare().count() == sheet.cols as usize)
        && let Some(last) = bare().next_back().filter(|last| !span(text, first.text, last.text).contains('\n'))
    {
        return Err(Refusal::new(span(text, first.text, last.text), Cause::StrayRow));
    }
    // "Survey (2024)" over a small table is a title.
    let fits = size.is_some_and(|size| is_list || size.cells().is_ok_and(|cells| cells == sheet.len()));
    let has_bare = scalars.iter().any(|scalar| scalar.name.is_empty()) || size.is_some_and(|size| size.is_square);
    if !is_sure && !fits && (has_bare || (size.is_some() && sheet.rows == 1))
        || (!is_sure && has_bare && sheet.len() == 1)
    {
        return Err(no_grid());
    }
    // A list of two is a cell, such as the start.
    let numbers = |list: Loose<'a>| match Loose::alone_on(list.text.trim_matches(['[', ']', '{', '}'])) {
        Some(pair) if pair.len() == 2 => pair.into_iter().map(|number| Loose { text: number.text, ..list }).collect(),
        _ => vec![list],
    };
    scalars.extend(passed.into_iter().flat_map(numbers));
    scalars.sort_by_key(|scalar| scalar.text.as_ptr());
    sheet.notes.loose = scalars;
    Ok(Array { sheet, size, cases: cases.max(1) })
}

/// Takes the size out of the numbers round an array: the named ones that sound like it, or the bare ones before it.
fn take_size<'a>(scalars: &mut Vec<Loose<'a>>, sheet: &Sheet<'a>) -> Option<Size<'a>> {
    let is_side = |scalar: &Loose<'_>| match scalar.name.to_ascii_lowercase() {
        name if !name.is_empty() => {
            let names = ["n", "m", "r", "c", "h", "w", "size", "height", "width"];
            name.contains("row") || name.contains("col") || names.contains(&name.as_str())
        }
        _ => sheet.start.is_none_or(|start| scalar.text.as_ptr() < start.as_ptr()),
    };
    let lengths: Vec<_> = scalars.iter().copied().filter(is_side).collect();
    let (&first, &last) = (lengths.first().filter(|_| lengths.len() <= 2)?, lengths.last()?);
    let is_width = |name: &str| name.starts_with(['c', 'C', 'w', 'W']) || name.contains("ol");
    let (rows, cols) = if is_width(first.name) { (last, first) } else { (first, last) };
    let count = |scalar: Loose<'_>| natural(scalar.text).filter(|&side| side > 0);
    let size = Size { rows: count(rows)?, cols: count(cols)?, is_square: lengths.len() == 1, at: first.text };
    scalars.retain(|scalar| !is_side(scalar));
    Some(size)
}

impl<'a> Search<'a> {
    fn scan(&mut self, text: &'a str, case: u32, is_list: bool) -> Result<(), Refusal<'a>> {
        let mut tokens = Tokens::new(text);
        let start = Token { kind: Kind::End, text: "", starts_line: true };
        let (mut previous, mut before_that, mut depth) = (start, start, 0_u32);
        let mut name = start;
        // A bracket with no value after it, and then the same once it has closed: it may be a damaged first row.
        let (mut stray, mut damaged) = (None, None::<(&str, Token<'a>)>);
        loop {
            let mut token = tokens.next();
            match token.kind {
                Kind::End => return Ok(()),
                Kind::Open if depth >= MAX_DEPTH || [previous.text, before_that.text] == [token.text; 2] => {
                    return Err(Refusal::new(token.text, Cause::TooDeep));
                }
                Kind::Open if rows::starts_row(tokens) => {
                    let outer = match previous.text {
                        "[" | "{" if previous.kind == Kind::Open => Outer::List,
                        _ if depth > 0 => Outer::Other,
                        _ => Outer::None,
                    };
                    let sibling = damaged.take().filter(|&(open, _)| open == token.text && outer != Outer::List);
                    if let Some((_, word)) = sibling {
                        let why = if word.kind == Kind::Word { not_a_number(word.text) } else { Cause::EmptyCell };
                        self.refusal.get_or_insert(Refusal::new(word.text, why));
                    }
                    let from = tokens;
                    let rows = rows::read(&mut tokens, token.text, outer, Sheet::new(text, is_list));
                    let list = Loose {
                        name: name.text,
                        text: span(text, token.text, tokens.rest_at()).trim_ascii_end(),
                        is_indexed: true,
                    };
                    let follows_list =
                        previous.kind == Kind::Comma && before_that.kind == Kind::Close && outer == Outer::None;
                    match rows {
                        Ok(sheet)
                            if follows_list && self.sure.as_ref().is_some_and(|(sure, _)| sure.cols == sheet.cols) =>
                        {
                            return Err(Refusal::new(sheet.start.unwrap_or(token.text), Cause::StrayRow));
                        }
                        Ok(sheet)
                            if outer != Outer::List && sheet.rows == 1 && (sheet.cols > 1 || previous.text == "(") =>
                        {
                            self.add_lone_row(LoneRows { sheet, list, name }, from, outer)?;
                        }
                        rows => self.keep(rows, list, outer, case)?,
                    }
                    (token.kind, token.text, stray) = (Kind::Close, "", None);
                }
                Kind::Open => {
                    let first = tokens.peek();
                    self.has_empty_list |= token.text == "[" && first.kind == Kind::Close;
                    (stray, depth) = (Some((token.text, first)), depth + 1);
                }
                Kind::Close => (damaged, depth) = (stray.take(), depth.saturating_sub(1)),
                Kind::Assign => (stray, damaged) = (None, None),
                Kind::Word if is_value(token.text) && token.text != "#" => {
                    let is_named = previous.kind == Kind::Assign && !token.starts_line;
                    let is_prose = previous.kind == Kind::Word && !token.starts_line && !is_value(previous.text);
                    if self.scalars.len() > MAX_LOOSE && self.sure.is_none() && !is_named {
                        return Err(Refusal::new(text, Cause::NoGrid));
                    }
                    let is_named = is_named || previous.text == "=";
                    if self.scalars.len() <= MAX_LOOSE && (is_named || (depth == 0 && !is_prose)) {
                        let name = if is_named { before_that.text } else { "" };
                        self.scalars.push(Loose { name, text: token.text, is_indexed: true });
                    }
                }
                _ => {}
            }
            name = if matches!(token.kind, Kind::Word | Kind::Quoted) { token } else { name };
            (before_that, previous) = (previous, token);
        }
    }

    fn keep(
        &mut self,
        rows: Result<Sheet<'a>, Refusal<'a>>,
        list: Loose<'a>,
        outer: Outer,
        case: u32,
    ) -> Result<(), Refusal<'a>> {
        match rows {
            Ok(sheet) if outer == Outer::List => {
                self.cases += 1;
                // Each case has as many numbers before its list as the first has. The others follow the list before.
                let leading = *self.leading.get_or_insert(self.scalars.len());
                let scalars = self.scalars.split_off(self.scalars.len().saturating_sub(leading));
                let trailing = std::mem::take(&mut self.scalars);
                if let Some((_, earlier)) = self.sure.as_mut().filter(|_| self.cases == case + 1) {
                    earlier.extend(trailing);
                }
                if self.cases <= case {
                    self.sure = Some((sheet, scalars));
                }
            }
            Ok(sheet) => self.keep_likely(sheet, list),
            Err(refusal) if outer == Outer::List || refusal.is_limit() => return Err(refusal),
            Err(refusal) => {
                self.passed.extend(Some(list).filter(|_| list.text.contains(',') && self.passed.len() < MAX_LOOSE));
                self.refusal.get_or_insert(refusal);
            }
        }
        Ok(())
    }

    fn keep_likely(&mut self, sheet: Sheet<'a>, list: Loose<'a>) {
        // The sizes in a type, as in `int[3][4]`, are one column.
        let mut loser = Some(list).filter(|_| sheet.cols > 1);
        if self.likely.as_ref().map(Sheet::len) < Some(sheet.len()) {
            self.likely = Some(sheet);
            std::mem::swap(&mut self.likely_list, &mut loser);
        }
        self.passed.extend(loser.filter(|_| self.passed.len() < MAX_LOOSE));
    }

    /// Joins a row to those before it if it is as long or is named alike. `tokens` stand at its first value.
    fn add_lone_row(&mut self, row: LoneRows<'a>, mut tokens: Tokens<'a>, outer: Outer) -> Result<(), Refusal<'a>> {
        let stem = |name: Token<'a>| name.text.trim_end_matches(|c: char| c.is_ascii_digit());
        let goes_on =
            |above: &mut LoneRows<'a>| above.sheet.cols == row.sheet.cols || stem(above.name) == stem(row.name);
        let Some(above) = self.lone_rows.take_if(goes_on) else {
            self.end_lone_rows();
            self.lone_rows = Some(row);
            return Ok(());
        };
        if row.name.kind == Kind::Quoted && !row.name.text.to_ascii_lowercase().contains("row") {
            self.refusal.get_or_insert(Refusal::new(above.name.text, Cause::Keyed));
        }
        match rows::read(&mut tokens, &row.list.text[..1], outer, above.sheet) {
            Ok(sheet) => {
                // `start = [0, 4], goal = [4, 4]` may turn out to stand beside a list of rows.
                self.joined.extend((self.joined.len() < MAX_LOOSE).then_some(row.list));
                self.lone_rows = Some(LoneRows { sheet, ..above });
            }
            Err(refusal) if refusal.is_limit() => return Err(refusal),
            Err(refusal) => _ = self.refusal.get_or_insert(refusal),
        }
        Ok(())
    }

    fn end_lone_rows(&mut self) {
        if let Some(LoneRows { sheet, list, .. }) = self.lone_rows.take() {
            self.keep_likely(sheet, list);
        }
    }
}
