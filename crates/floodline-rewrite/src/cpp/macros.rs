//! Expands a program's own macros, and none of a header's. A parser cannot read `rep(i, n) d[i] = 1;` otherwise.

use std::collections::HashMap;
use std::rc::Rc;

use super::tokens::{Token, is_less_than, lines};
use crate::code::Code;

const MOST_TOKENS: usize = 500_000;
const DEEPEST: usize = 100;
/// What a judge's compiler has defined.
const PREDEFINED: [(&str, i64); 4] = [("ONLINE_JUDGE", 1), ("BOJ", 1), ("__cplusplus", 202_002), ("__GNUC__", 12)];

struct Macro {
    parameters: Option<Vec<Rc<str>>>,
    /// Whether the last parameter takes all the arguments that are left.
    is_variadic: bool,
    body: Vec<Token>,
}

/// An `#if` that is open.
struct Branch {
    is_active: bool,
    has_been_active: bool,
}

#[derive(Default)]
struct Expander {
    macros: HashMap<Rc<str>, Rc<Macro>>,
    made: usize,
}

/// `None` if its macros grow without bound.
pub fn expanded(source: &str) -> Option<Code<'_>> {
    let mut expander = Expander::default();
    let mut branches: Vec<Branch> = Vec::new();
    let mut output = Vec::new();
    let mut waiting = Vec::new();
    for line in lines(source) {
        let is_active = branches.iter().all(|branch| branch.is_active);
        let Some([hash, directive, rest @ ..]) = line.first().filter(|it| it.is("#")).map(|_| &line[..]) else {
            waiting.extend(line.into_iter().filter(|_| is_active));
            continue;
        };
        output.extend(expander.expand(std::mem::take(&mut waiting), 0)?);
        match &*directive.text {
            "if" | "ifdef" | "ifndef" | "elif" | "else" => {
                let opens = directive.text.starts_with("if");
                let has_been_active = !opens && branches.pop()?.has_been_active;
                let is_active = !has_been_active && expander.holds(&directive.text, rest)?;
                branches.push(Branch { is_active, has_been_active: has_been_active || is_active });
            }
            "endif" => _ = branches.pop()?,
            "define" if is_active => expander.define(rest)?,
            "undef" if is_active => _ = expander.macros.remove(&rest.first()?.text),
            "include" if is_active => {
                let origin = hash.origin.start..rest.last()?.origin.end;
                output.push(Token { text: format!("\n{}\n", &source[origin.clone()]).into(), origin, ..hash.clone() });
            }
            // A pragma only asks for speed, and may keep the recorder's functions from being inlined.
            _ => {}
        }
    }
    output.extend(expander.expand(waiting, 0)?);
    let mut text = String::new();
    let mut origins = Vec::new();
    let mut parsed = String::new();
    for (nth, token) in output.iter().enumerate() {
        let space = if token.follows_space { " " } else { "" };
        origins.push((text.len() + space.len(), token.origin.clone()));
        text.extend([space, &token.text]);
        parsed.extend([space, if is_less_than(&output, nth) { ">" } else { &token.text }]);
    }
    Some(Code::new(source, text, parsed, origins))
}

impl Expander {
    fn define(&mut self, tokens: &[Token]) -> Option<()> {
        let (name, rest) = tokens.split_first()?;
        let has_parameters = rest.first().is_some_and(|it| it.is("(") && !it.follows_space);
        let end = if has_parameters { rest.iter().position(|it| it.is(")"))? + 1 } else { 0 };
        let parameter = |tokens: &[Token]| Some(tokens.first()?.text.replace('.', "__VA_ARGS__").into());
        let parameters =
            has_parameters.then(|| rest[1..end - 1].split(|it| it.is(",")).filter_map(parameter).collect());
        let is_variadic = rest[..end].iter().any(|it| it.is("."));
        self.macros.insert(Rc::clone(&name.text), Rc::new(Macro { parameters, is_variadic, body: rest[end..].into() }));
        Some(())
    }

    fn is_defined(&self, name: &str) -> bool {
        self.macros.contains_key(name) || PREDEFINED.iter().any(|&(known, _)| known == name)
    }

    fn holds(&mut self, directive: &str, tokens: &[Token]) -> Option<bool> {
        match directive {
            "else" => return Some(true),
            "ifdef" | "ifndef" => return Some(self.is_defined(&tokens.first()?.text) == (directive == "ifdef")),
            _ => {}
        }
        let mut plain = Vec::new();
        let mut is_asked = false;
        for token in tokens {
            if is_asked && !token.is("(") {
                plain.push(Token { text: u8::from(self.is_defined(&token.text)).to_string().into(), ..token.clone() });
            } else if !token.is("defined") {
                plain.push(token.clone());
            }
            is_asked = token.is("defined") || (is_asked && token.is("("));
        }
        let text: String = self.expand(plain, 0)?.iter().map(|token| &*token.text).collect();
        Some(text.len() < 2 * DEEPEST && value_of(&text) != 0)
    }

    fn expand(&mut self, mut tokens: Vec<Token>, depth: usize) -> Option<Vec<Token>> {
        let mut output = Vec::new();
        tokens.reverse();
        while let Some(name) = tokens.pop() {
            let is_used = |it: &&Rc<Macro>| {
                !name.made_by.contains(&name.text)
                    && (it.parameters.is_none() || tokens.last().is_some_and(|it| it.is("(")))
            };
            let Some(definition) = self.macros.get(&name.text).filter(is_used).cloned() else {
                output.push(name);
                continue;
            };
            let mut origin = name.origin.clone();
            let mut arguments = Vec::new();
            if let Some(parameters) = &definition.parameters {
                let most = if definition.is_variadic { parameters.len() } else { usize::MAX };
                origin.end = origin.end.max(take_arguments(&mut tokens, most, &mut arguments)?.origin.end);
            }
            let made = self.substitute(&definition, &Token { origin, ..name }, &arguments, depth)?;
            self.made += made.len() + 1;
            if self.made > MOST_TOKENS || depth > DEEPEST {
                return None;
            }
            if let Some(next) = tokens.last_mut() {
                next.follows_space = true;
            }
            tokens.extend(made.into_iter().rev());
        }
        Some(output)
    }

    fn substitute(
        &mut self,
        definition: &Macro,
        name: &Token,
        arguments: &[Vec<Token>],
        depth: usize,
    ) -> Option<Vec<Token>> {
        let made_by: Rc<Vec<_>> = Rc::new(name.made_by.iter().chain([&name.text]).cloned().collect());
        let argument = |token: &Token| {
            let nth = definition.parameters.as_ref()?.iter().position(|parameter| *parameter == token.text)?;
            Some(arguments.get(nth).cloned().unwrap_or_default())
        };
        let body = &definition.body;
        let mut made: Vec<Token> = Vec::new();
        let mut follows_argument = true;
        for (nth, token) in body.iter().enumerate().filter(|(_, token)| !token.is("##") && !token.is("#")) {
            let follows = |sign| nth > 0 && body[nth - 1].is(sign);
            let own = Token { origin: name.origin.clone(), ..token.clone() };
            let mut part = match argument(token) {
                None => vec![own],
                Some(tokens) if follows("#") => {
                    let spaced = |it: &Token| format!("{}{}", if it.follows_space { " " } else { "" }, it.text);
                    let text = tokens.iter().map(spaced).collect::<String>().replace('\\', "\\\\").replace('"', "\\\"");
                    vec![Token { text: format!("\"{}\"", text.trim()).into(), ..own }]
                }
                Some(tokens) if follows("##") || body.get(nth + 1).is_some_and(|it| it.is("##")) => tokens,
                Some(tokens) => self.expand(tokens, depth + 1)?,
            };
            let is_argument = argument(token).is_some();
            match (made.last_mut().filter(|_| follows("##")), part.first_mut()) {
                (Some(last), None) if last.is(",") => _ = made.pop(),
                (Some(last), Some(first)) if !last.is(",") => {
                    last.text = format!("{}{}", last.text, first.text).into();
                    part.remove(0);
                }
                (_, Some(first)) => first.follows_space |= is_argument || follows_argument,
                (_, None) => {}
            }
            follows_argument = is_argument;
            made.extend(part.into_iter().map(|token| Token { made_by: Rc::clone(&made_by), ..token }));
        }
        Some(made)
    }
}

/// Takes a bracket of at most so many arguments off the end of reversed tokens, and gives its closing one.
fn take_arguments(tokens: &mut Vec<Token>, most: usize, arguments: &mut Vec<Vec<Token>>) -> Option<Token> {
    tokens.pop();
    arguments.push(Vec::new());
    let mut depth = 0;
    loop {
        let token = tokens.pop()?;
        depth += i32::from(token.is("(")) - i32::from(token.is(")"));
        if depth < 0 {
            return Some(token);
        }
        if depth == 0 && token.is(",") && arguments.len() < most {
            arguments.push(Vec::new());
        } else {
            arguments.last_mut()?.push(token);
        }
    }
}

/// Of the condition of an `#if`, without its spaces. It knows logic and comparisons, and takes anything else for 0.
fn value_of(text: &str) -> i64 {
    let mut depth = 0;
    let outside = |&(_, letter): &(usize, char)| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0
    };
    let places: Vec<_> = text.char_indices().filter(outside).map(|(at, _)| at).collect();
    for operator in ["||", "&&", "==", "!=", ">=", "<=", ">", "<"] {
        if let Some(&at) = places.iter().find(|&&at| text[at..].starts_with(operator)) {
            let left = value_of(&text[..at]);
            let right = value_of(&text[at + operator.len()..]);
            return i64::from(match operator {
                "||" => left != 0 || right != 0,
                "&&" => left != 0 && right != 0,
                "!=" => left != right,
                _ => operator.contains(["<", "=", ">"][usize::from(left >= right) + usize::from(left > right)]),
            });
        }
    }
    if let Some(negated) = text.strip_prefix('!') {
        return i64::from(value_of(negated) == 0);
    }
    let inner = text.strip_prefix('(').and_then(|it| it.strip_suffix(')')).map(value_of);
    let predefined = PREDEFINED.iter().chain(&[("true", 1)]).find(|&&(name, _)| name == text).map(|&(_, value)| value);
    inner.or(predefined).or(text.trim_end_matches('L').parse().ok()).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::expanded;

    #[test]
    fn macros_expand_as_a_compiler_has_them() {
        for (source, wanted) in [
            ("#define rep(i, n) for (int i = 0; \\\n i < n; ++i)\nrep(k, f(1, 2)) x;", "for(intk=0;k<f(1,2);++k)x;"),
            ("#define int long long\n#define v(t) vector<t>\nv(v(int)) a; // int", "vector<vector<longlong>>a;"),
            ("#define a a + b\n#define b a\na", "a+a"),
            ("#define f(x, ...) x##1(#x, ##__VA_ARGS__)\nf(g) f(h, 1, \"f(\")", "g1(\"g\")h1(\"h\",1,\"f(\")"),
            ("#define f(x) x\nf + f\n(1)\n#undef f\nf(2)", "f+1f(2)"),
            (
                "#ifndef ONLINE_JUDGE\na\n#if 1\nb\n#endif\n#elif !defined(X) && (__cplusplus >= 201103L)\nc\n#else\nd\n#endif",
                "c",
            ),
        ] {
            assert_eq!(expanded(source).unwrap().text.replace(' ', ""), wanted, "{source}");
        }
    }

    #[test]
    fn what_a_macro_makes_comes_from_its_use() {
        let source = "#define MAX (1 << 4)\n\nif (x <\n MAX) y;";
        let code = expanded(source).unwrap();
        let at = code.text.find("1 << 4").unwrap();
        assert_eq!((&source[code.origin(at..at + 6)], code.line(at)), ("MAX", 4));
    }

    #[test]
    fn a_comparison_is_not_taken_for_a_template() {
        let code = expanded("map<int, vector<T&&>> m; if (y < n && x >= 0 || a<b) c << (d <= e);").unwrap();
        assert_eq!(code.parsed.trim(), "map<int, vector<T&&>> m; if (y > n && x >= 0 || a>b) c << (d <= e);");
    }

    #[test]
    fn macros_that_double_without_end_are_refused() {
        let doubling: String =
            (0..40).map(|nth| ["#define m", &nth.to_string(), &format!(" m{0} m{0}\n", nth + 1)].concat()).collect();
        assert!(expanded(&(doubling + "m0")).is_none());
    }
}
