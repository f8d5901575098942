//! A judge's `long` has 64 bits, and WebAssembly's 32. So for the page each is written as `long long`.

use super::tokens::{Token, lines};

const QUALIFIERS: [&str; 5] = ["const", "volatile", "signed", "unsigned", "int"];
const WIDER_NAMES: [(&str, &str); 14] = [
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("__LONG_MAX__", "__LONG_LONG_MAX__"),
    ("atol", "atoll"),
    ("labs", "llabs"),
    ("lround", "llround"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
    ("__builtin_popcountl", "__builtin_popcountll"),
];

/// The program with `long long` for each `long`, in its literals and formats too. Every line keeps its number.
#[must_use]
pub fn with_wide_long(source: &str) -> String {
    let tokens: Vec<_> = lines(source).into_iter().flatten().collect();
    let mut text = String::new();
    let mut copied = 0;
    for (nth, token) in tokens.iter().enumerate() {
        let Some(wider) = widened(&tokens, nth) else { continue };
        text += &source[copied..token.origin.start];
        text += &wider;
        copied = token.origin.end;
    }
    text + &source[copied..]
}

fn widened(tokens: &[Token], nth: usize) -> Option<String> {
    let word = &*tokens[nth].text;
    if word == "long" {
        let is_alone = !lengthens(tokens[..nth].iter().rev()) && !lengthens(tokens[nth + 1..].iter());
        return is_alone.then(|| "long long".into());
    }
    if word.starts_with('"') {
        let is_format = |token: &Token| token.text.ends_with("printf") || token.text.ends_with("scanf");
        return tokens[..nth].iter().rev().take_while(|it| !it.is(";")).any(is_format).then(|| wide_format(word));
    }
    if word.starts_with(|it: char| it.is_ascii_digit()) {
        let is_exponent = tokens[..nth].last().is_some_and(|it| it.is("."))
            || nth.checked_sub(2).is_some_and(|at| is_cut_real(&tokens[at]) && !tokens[nth].follows_space);
        return wide_literal(word).filter(|_| !is_exponent);
    }
    WIDER_NAMES.iter().find(|(name, _)| *name == word).map(|(_, wider)| (*wider).into())
}

/// Whether the type's other words, on one side of a `long`, make it `long long` or `long double`.
fn lengthens<'a>(mut words: impl Iterator<Item = &'a Token>) -> bool {
    words.find(|it| !QUALIFIERS.contains(&&*it.text)).is_some_and(|it| it.is("long") || it.is("double"))
}

/// As the `1e` of `1e-9L` is, since a sign is a token of its own.
fn is_cut_real(token: &Token) -> bool {
    token.text.starts_with(|it: char| it.is_ascii_digit()) && token.text.ends_with(['e', 'E'])
}

fn wide_literal(literal: &str) -> Option<String> {
    let digits = literal.trim_end_matches(['l', 'L', 'u', 'U']);
    let suffix = literal[digits.len()..].to_uppercase();
    let is_real = digits.contains('.') || (!digits.contains(['x', 'X']) && digits.contains(['e', 'E']));
    (!is_real && suffix.matches('L').count() == 1).then(|| format!("{digits}{}", suffix.replace('L', "LL")))
}

fn wide_format(format: &str) -> String {
    let wide_conversion = |rest: &str| {
        let at = rest.find(|it: char| !it.is_ascii_digit() && !"+-.*#".contains(it)).unwrap_or(rest.len());
        let is_long = rest[at..].strip_prefix('l').is_some_and(|it| it.starts_with(['d', 'i', 'u', 'x', 'X', 'o']));
        if is_long { format!("{}l{}", &rest[..at], &rest[at..]) } else { rest.into() }
    };
    format.split('%').map(wide_conversion).collect::<Vec<_>>().join("%")
}

#[cfg(test)]
mod tests {
    use super::with_wide_long;

    #[test]
    fn every_long_is_widened() {
        assert_eq!(
            with_wide_long("unsigned long int a = 1ul << 40;\nvector<long> b{LONG_MAX}; printf(\"%5ld %lf\", 0xEL);"),
            "unsigned long long int a = 1ULL << 40;\nvector<long long> b{LLONG_MAX}; printf(\"%5lld %lf\", 0xELL);"
        );
    }

    #[test]
    fn nothing_else_is_changed() {
        let source = "long long a = 1LL; long unsigned long b; long double c = 1e-9L + .5L + 2.0L; // long\n\
                      cout << \"long %ld\"; scanf(\"%lld\", &a);";
        assert_eq!(with_wide_long(source), source);
    }
}
