//! A program's text: which of it is code, and what copying from a web page does to it.

use crate::language::Language;

/// The source with spaces for its comments and strings. Every byte of code keeps its place.
#[must_use]
pub fn code_of(source: &str, language: Language) -> String {
    let mut code = String::with_capacity(source.len());
    let mut rest = source;
    while let Some(next) = rest.chars().next() {
        let is_in_number = language == Language::Cpp && next == '\'' && code.ends_with(|c: char| c.is_ascii_hexdigit());
        let text_length = text_at_start(rest, language).filter(|_| !is_in_number);
        let (part, after) = rest.split_at(text_length.unwrap_or(next.len_utf8()));
        match text_length {
            Some(_) => code.extend(part.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' })),
            None => code.push(next),
        }
        rest = after;
    }
    code
}

/// The length of the comment or string with which `rest` begins.
fn text_at_start(rest: &str, language: Language) -> Option<usize> {
    const QUOTES: [(&str, &str); 3] = [("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let others = match language {
        Language::Python => [("#", "\n"), ("'''", "'''")],
        _ => [("//", "\n"), ("/*", "*/")],
    };
    let (opening, closing) = others.into_iter().chain(QUOTES).find(|(opening, _)| rest.starts_with(opening))?;
    let is_string = opening.starts_with(['"', '\'']);
    let mut is_escaped = false;
    for (at, letter) in rest.char_indices().skip(opening.len()) {
        if !is_escaped && (rest[at..].starts_with(closing) || (letter == '\n' && closing.len() == 1)) {
            return Some(at + closing.len());
        }
        is_escaped = is_string && !is_escaped && letter == '\\';
    }
    Some(rest.len())
}

/// What stands for a space that no compiler takes, which is nothing if it has no width.
fn plain_space(letter: char) -> Option<&'static str> {
    match letter {
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => Some(" "),
        '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' => Some(""),
        _ => None,
    }
}

/// The source with plain spaces where its code has no-break ones, as code that is copied from a blog does.
#[must_use]
pub fn with_plain_spaces(source: &str, language: Language) -> String {
    let code = code_of(source, language);
    let plain = source.char_indices().map(|(at, letter)| {
        plain_space(letter).filter(|_| code.as_bytes()[at] != b' ').unwrap_or(&source[at..at + letter.len_utf8()])
    });
    plain.collect()
}

/// The first line that [`with_plain_spaces`] changes.
pub(crate) fn line_with_odd_space(source: &str, language: Language) -> Option<u32> {
    let code = code_of(source.trim_start_matches('\u{feff}'), language);
    (1..).zip(code.lines()).find(|(_, line)| line.chars().any(|it| plain_space(it).is_some())).map(|(number, _)| number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_are_not_code() {
        for (language, source, words) in [
            (Language::Python, "a // b # c\nd '''e\n'f''' g 'h\\'' i", "a // b d g i"),
            (Language::Java, "a /* b\nc */ d // e\\\nf \"g//\" '\"' h", "a d f h"),
            (Language::Cpp, "#if a\n1'000 /*한*/ b 'unclosed\nc", "#if a 1'000 b c"),
        ] {
            let code = code_of(source, language);
            assert_eq!(code.split_whitespace().collect::<Vec<_>>().join(" "), words);
            assert_eq!((code.len(), code.lines().count()), (source.len(), source.lines().count()));
        }
    }

    #[test]
    fn odd_spaces_are_made_plain_in_code_alone() {
        let source = "# a\u{a0}b\nif 1:\n\u{a0}\u{3000}print('\u{a0}')\u{200b}";
        assert_eq!(with_plain_spaces(source, Language::Python), "# a\u{a0}b\nif 1:\n  print('\u{a0}')");
        assert_eq!(line_with_odd_space(source, Language::Python), Some(3));
        assert_eq!(line_with_odd_space("\u{feff}a // \u{a0}", Language::Java), None);
    }
}
