//! What a program in C++ or Java declares at its top level and in its classes, which says how it is started.

use crate::language::Language;
use crate::source::{code_of, with_plain_spaces};

/// What a judge imports before a `class Solution`.
const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.math.*; import javafx.util.*; ";
const INPUT_SIGNS: [&str; 5] = ["cin", "scanf", "getchar", "stdin", "System.in"];

/// A function, or a method of a class that is in no other.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Function {
    /// None for a free function.
    pub class: Option<String>,
    /// Its own.
    pub name: String,
    /// Their names.
    pub parameters: Vec<String>,
    is_public: bool,
    /// Whether another function calls it, but for `main`.
    is_called: bool,
}

/// Found from the braces alone, so a program that does not compile has one too.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    functions: Vec<Function>,
    package: Option<String>,
    /// Where the declaration of that ends.
    package_end: usize,
    public_class: Option<String>,
    reads_input: bool,
    /// Whether Java goes past `System.in` or `System.out`, and so needs a process of its own for each input.
    pub opens_real_streams: bool,
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && !"_$.".contains(letter)).filter(|word| !word.is_empty())
}

/// The name and the parameters in the heading of a function's body.
fn heading(text: &str) -> Option<(&str, Vec<String>)> {
    let (before, rest) = text.rsplit_once('(').filter(|(before, _)| !before.contains('='))?;
    let mut depth = 0;
    let is_between = |letter| {
        depth += i32::from(letter == '<') - i32::from(letter == '>');
        letter == ',' && depth == 0
    };
    let parameters =
        rest.split_once(')')?.0.split(is_between).filter_map(|it| words(it.split(['=']).next()?).next_back());
    Some((words(before).next_back()?, parameters.filter(|&name| name != "void").map(Into::into).collect()))
}

impl Outline {
    /// Of C++ or Java.
    #[must_use]
    pub fn of(source: &str, language: Language) -> Self {
        let code = code_of(&with_plain_spaces(source, language), language);
        let blanked =
            |line: &str| if line.trim_start().starts_with('#') { " ".repeat(line.len()) } else { line.into() };
        let code: String = code.split_inclusive('\n').map(blanked).collect();
        let mut outline = Self { reads_input: words(&code).any(|it| INPUT_SIGNS.contains(&it)), ..Self::default() };
        outline.opens_real_streams = code.contains("FileDescriptor.") || source.contains("/dev/std");
        let mut depth = 0_u32;
        let mut class = None;
        let mut is_public = false;
        let mut calls = Vec::new();
        for part in code.split_inclusive(['{', '}', ';']) {
            let words: Vec<_> = words(part).collect();
            let after =
                |keys: &[&str]| words.windows(2).find(|pair| keys.contains(&pair[0])).map(|pair| pair[1].to_owned());
            if depth == 0 {
                class = after(&["class", "struct", "interface", "enum", "record"])
                    .filter(|_| !part.contains('(') || language == Language::Java);
                is_public = words.contains(&"struct");
                if words.first() == Some(&"package") {
                    outline.package = after(&["package"]);
                    outline.package_end = code.find(';').map_or(0, |end| end + 1);
                }
                outline.public_class = outline.public_class.or(class.clone().filter(|_| words.contains(&"public")));
            }
            if depth == u32::from(class.is_some()) {
                let access = words.iter().rfind(|word| ["public", "private", "protected"].contains(word));
                is_public = access.map_or(is_public && language == Language::Cpp, |&word| word == "public");
                outline.functions.extend(heading(part).filter(|_| part.ends_with('{')).map(|(name, parameters)| {
                    Function { class: class.clone(), name: name.into(), parameters, is_public, is_called: false }
                }));
            } else if let Some(caller) = outline.functions.last().filter(|caller| caller.name != "main") {
                let called = part.rsplit('(').skip(1).filter_map(|before| self::words(before).next_back());
                calls.extend(called.map(|name| name.trim_start_matches("this.")).filter(|&name| name != caller.name));
            }
            depth = (depth + u32::from(part.ends_with('{'))).saturating_sub(part.ends_with('}').into());
        }
        for function in &mut outline.functions {
            function.is_called = calls.contains(&function.name.as_str());
        }
        outline
    }

    /// The one that a judge would call by this name.
    #[must_use]
    pub fn function(&self, name: &str) -> Option<&Function> {
        let named = self.functions.iter().filter(|function| function.name == name);
        named.min_by_key(|it| (it.class.as_deref() != Some("Solution"), !it.is_public))
    }

    /// `solution`, or else the public method of `Solution` that no other calls. None if the program reads stdin.
    #[must_use]
    pub fn entry(&self) -> Option<&Function> {
        if self.reads_input && self.function("main").is_some() {
            return None;
        }
        let is_method =
            |it: &&Function| it.class.as_deref() == Some("Solution") && !["Solution", "main"].contains(&&*it.name);
        let method = self.functions.iter().rev().filter(is_method).min_by_key(|it| (!it.is_public, it.is_called));
        self.function("solution").filter(|it| !it.parameters.is_empty()).or(method)
    }

    /// The name of a Java program's file, which goes by its public class.
    #[must_use]
    pub fn java_file(&self) -> String {
        format!("{}.java", self.public_class.as_deref().filter(|name| !name.contains('.')).unwrap_or("Solution"))
    }

    /// The class that a Java program starts from, with its package: `Solution`, or else the one that has `main`.
    #[must_use]
    pub fn java_start(&self, is_called: bool) -> String {
        let mains = self.functions.iter().filter(|function| function.name == "main");
        let main = mains.min_by_key(|main| main.class != self.public_class).and_then(|main| main.class.as_deref());
        let class = if is_called { "Solution" } else { main.or(self.public_class.as_deref()).unwrap_or("Main") };
        self.package.as_ref().map_or(class.into(), |package| format!("{package}.{class}"))
    }

    /// The Java that this is the outline of, or a rewriting of it, with what its judge imports. No line moves.
    #[must_use]
    pub fn with_java_imports(&self, source: &str) -> String {
        let (package, rest) = source.split_at_checked(self.package_end).unwrap_or(("", source));
        [package, JAVA_IMPORTS, rest].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{Cpp, Java};
    use super::Outline;

    #[test]
    fn classes_are_found_however_they_are_laid_out() {
        let main = "static void main (String[] a) {}";
        for (source, file, start) in [
            (format!("import a.*; public final\nclass A{{{main}}}"), "A.java", "A"),
            (
                format!(" package a.b ;/* public class B {{ */ class A<T> {{ public class C {{}} {main} }}"),
                "Solution.java",
                "a.b.A",
            ),
            (format!("public class P {{ String s = \"}}\"; }} class A {{ {main} }}"), "P.java", "A"),
            (format!("class Old {{ {main} }}\n\tpublic class A {{ {main} }}"), "A.java", "A"),
        ] {
            let outline = Outline::of(&source, Java);
            assert_eq!((&*outline.java_file(), &*outline.java_start(false)), (file, start), "{source}");
        }
    }

    #[test]
    fn the_entry_is_the_public_method_that_no_other_calls() {
        for (language, source, wanted) in [
            (
                Cpp,
                "class Solution { int no() {} public: int a(map<int, int>& m, int k) { go(1); } void go(int x) { go(x); } };",
                Some("a m k"),
            ),
            (
                Cpp,
                "#define f(x) {\nstruct P { int y() {} };\nvector<int> solution(int n, vector<int> v) {} int main() {}",
                Some("solution n v"),
            ),
            (Cpp, "int solution(int n) {} int main() { std::cin >> n; }", None),
            (
                Java,
                "class Solution { int[] d = f(1); public int a(int g[][]) { this.b(); } public void b() {} int c() {} }",
                Some("a g"),
            ),
            (
                Java,
                "class Solution { public static void main(String[] a) { new Scanner(System.in); } void go() {} }",
                None,
            ),
        ] {
            let outline = Outline::of(source, language);
            let found = outline.entry().map(|it| format!("{} {}", it.name, it.parameters.join(" ")));
            assert_eq!(found.as_deref(), wanted, "{source}");
        }
    }
}
