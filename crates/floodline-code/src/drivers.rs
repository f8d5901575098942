//! The source of what runs a user's program in each language. The page bundles the Python files from the same folder.

/// The harness and the recorder, by file name. `serve.py` runs them for the command.
pub const PYTHON: [(&str, &str); 9] = [
    ("harness.py", include_str!("../drivers/python/harness.py")),
    ("instrument.py", include_str!("../drivers/python/instrument.py")),
    ("mirror.py", include_str!("../drivers/python/mirror.py")),
    ("recorder.py", include_str!("../drivers/python/recorder.py")),
    ("rewrite.py", include_str!("../drivers/python/rewrite.py")),
    ("serve.py", include_str!("../drivers/python/serve.py")),
    ("sites.py", include_str!("../drivers/python/sites.py")),
    ("stopwatch.py", include_str!("../drivers/python/stopwatch.py")),
    ("surroundings.py", include_str!("../drivers/python/surroundings.py")),
];

/// Stands in for `bits/stdc++.h` where the compiler has none.
pub const CPP_STANDARD_HEADER: &str = include_str!("../drivers/standard.hpp");
/// Reads the arguments of a function in C++, and prints what it returns.
pub const CPP_DRIVER: &str = include_str!("../drivers/driver.hpp");

/// The same in Java, which also runs a program many times in one JVM.
pub const JAVA_DRIVER: &str = include_str!("../drivers/FloodlineDriver.java");
/// `javafx.util.Pair`, which a judge has and a JDK does not.
pub const JAVA_PAIR: &str = include_str!("../drivers/Pair.java");
