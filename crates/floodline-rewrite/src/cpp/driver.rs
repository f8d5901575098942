//! A `main` for a program that is only a function.

use floodline_code::{Language, Outline};

/// Calls the function for each set of arguments on stdin. Their types are those of its parameters.
pub struct CppDriver {
    /// It includes `driver.hpp`, and the file that the macro `FLOODLINE_SOURCE` names.
    pub text: String,
    /// Whether the function is a method of `Solution`.
    pub is_class: bool,
}

impl CppDriver {
    /// For the function of `source` that is called `method`.
    #[must_use]
    pub fn of(source: &str, method: &str) -> Self {
        let outline = Outline::of(source, Language::Cpp);
        let function = outline.function(method);
        let is_class = function.map_or(method != "solution", |it| it.class.is_some());
        Self { text: main_for(method, function.map_or(0, |it| it.parameters.len()), is_class), is_class }
    }
}

fn main_for(function: &str, parameters: usize, is_class: bool) -> String {
    let each = |pattern: &str| (0..parameters).map(|nth| pattern.replace('#', &nth.to_string())).collect::<String>();
    let declared = each(", class A#");
    let types = each(", A#");
    let listed = types.trim_start_matches(", ");
    let fields = each(" Argument<A#> floodline_#;");
    let given = each(", floodline_given.floodline_#.floodline_value");
    let given = given.trim_start_matches(", ");
    // LeetCode has all this before a class, and Programmers has nothing before a function.
    let headers = if is_class { "#include <bits/stdc++.h>\nusing namespace std;" } else { "" };
    let scope = if is_class { "Solution::" } else { "" };
    let object = if is_class { "(new Solution())->" } else { "" };
    // The file may have a main function of its own, for its author's tests.
    format!(
        r#"{headers}
#include "driver.hpp"
namespace floodline {{
template <class R{declared}> struct Given {{{fields} }};
template <class R{declared}> Given<R{types}> given(R (*)({listed}));
template <class C, class R{declared}> Given<R{types}> given(R (C::*)({listed}));
template <class C, class R{declared}> Given<R{types}> given(R (C::*)({listed}) const);
}}
#define main own_main
#include FLOODLINE_SOURCE
#undef main
signed main() {{
    std::string floodline_results;
    while (floodline::has_more()) {{
        decltype(floodline::given(&{scope}{function})) floodline_given;
        floodline_results += floodline::json({object}{function}({given})) + '\n';
    }}
    floodline::answer(floodline_results);
}}
"#
    )
}
