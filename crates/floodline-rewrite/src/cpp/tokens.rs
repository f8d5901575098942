//! Cuts C++ into tokens, as far as the preprocessor needs: each sign is a token of its own.

use std::ops::Range;
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct Token {
    pub text: Rc<str>,
    pub origin: Range<usize>,
    pub follows_space: bool,
    /// The macros that have made it, which do not apply to it again.
    pub made_by: Rc<Vec<Rc<str>>>,
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        &*self.text == text
    }
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$'
}

/// The length of the spaces, the comment or the joined break that `rest` begins with.
fn gap(rest: &str) -> Option<usize> {
    if rest.starts_with("//") {
        Some(rest.find('\n').unwrap_or(rest.len()))
    } else if let Some(comment) = rest.strip_prefix("/*") {
        Some(comment.find("*/").map_or(rest.len(), |end| end + 4))
    } else if let Some(after) =
        rest.strip_prefix('\\').and_then(|it| it.trim_start_matches([' ', '\r']).strip_prefix('\n'))
    {
        Some(rest.len() - after.len())
    } else {
        rest.chars().next().filter(|&it| (it.is_whitespace() || it == '\u{feff}') && it != '\n').map(char::len_utf8)
    }
}

fn token_length(rest: &str, first: char) -> usize {
    let run = |is_part: &mut dyn FnMut(char) -> bool| rest.find(|letter| !is_part(letter)).unwrap_or(rest.len());
    if let Some((fence, _)) = rest.strip_prefix("R\"").and_then(|raw| raw.split_once('(')) {
        let closing = format!("){fence}\"");
        return rest.find(&closing).map_or(rest.len(), |end| end + closing.len());
    }
    match first {
        '"' | '\'' => {
            let mut is_escaped = false;
            let is_end = |&(_, letter): &(usize, char)| {
                let ends = !is_escaped && (letter == first || letter == '\n');
                is_escaped = !is_escaped && letter == '\\';
                ends
            };
            rest.char_indices().skip(1).find(is_end).map_or(rest.len(), |(at, end)| at + usize::from(end == first))
        }
        '0'..='9' => run(&mut |letter| is_in_word(letter) || letter == '\'' || letter == '.'),
        _ if is_in_word(first) => run(&mut is_in_word),
        '#' if rest.starts_with("##") => 2,
        _ => first.len_utf8(),
    }
}

/// Whether the `<` that these tokens begin with may open a template's arguments, or is a part of a longer operator.
fn may_be_bracket(tokens: &[Token]) -> bool {
    let is_joined =
        |nth: usize, signs: &[&str]| tokens.get(nth).is_some_and(|it| !it.follows_space && signs.contains(&&*it.text));
    if is_joined(1, &["<", "="]) {
        return true;
    }
    let mut angles = 0;
    let mut brackets = 0;
    for (nth, token) in tokens.iter().enumerate() {
        match &*token.text {
            "(" | "[" => brackets += 1,
            ")" | "]" if brackets > 0 => brackets -= 1,
            _ if brackets > 0 => {}
            "<" => angles += 1,
            ">" if angles == 1 => return true,
            ">" => angles -= 1,
            "&" if !is_joined(nth + 1, &["&"]) || tokens.get(nth + 2).is_some_and(|it| it.is(">") || it.is(",")) => {}
            ")" | "]" | ";" | "{" | "?" | "|" | "&" | "and" | "or" => return false,
            _ => {}
        }
    }
    false
}

/// The parser knows no types, and takes `y < n && x >= 0` for a template. It is shown `>` for each `<` that compares.
pub fn is_less_than(tokens: &[Token], nth: usize) -> bool {
    let ends_shift = nth > 0 && tokens[nth - 1].is("<") && !tokens[nth].follows_space;
    tokens[nth].is("<") && !ends_shift && !may_be_bracket(&tokens[nth..])
}

/// The tokens of each line, where a backslash joins two lines.
pub fn lines(source: &str) -> Vec<Vec<Token>> {
    let mut lines = Vec::new();
    let mut line = Vec::new();
    let mut at = 0;
    let mut follows_space = true;
    while let Some(first) = source[at..].chars().next() {
        let gap = if first == '\n' { Some(1) } else { gap(&source[at..]) };
        let end = at + gap.unwrap_or_else(|| token_length(&source[at..], first));
        if first == '\n' {
            lines.push(std::mem::take(&mut line));
        } else if gap.is_none() {
            line.push(Token { text: source[at..end].into(), origin: at..end, follows_space, made_by: Rc::default() });
        }
        follows_space = gap.is_some();
        at = end;
    }
    lines.push(line);
    lines
}
