//! A user may paste any trace.

use floodline_code::{Corrections, Language, Outlook, Replay};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::plan::Role;
use crate::rewritten::Rewritten;

const CPP: &str = "int f(int x) { int a[9]; auto& v = w[x]; fill(a, a + 9, 0); \
    if (a[x] < m[x][1]) v.push_back(x), q[x].pop(), cin >> s[x][0]; return f(x); }";
const JAVA: &str = "class A { int[][] a; java.util.List<Integer> q; int f(int x) { \
    if (a[x][1] < q.get(x)) { q.add(x); q.remove(); q.sort(null); a[x][0] = 1; } return f(x); } }";

struct Tracer {
    rng: Pcg32,
    bytes: Vec<u8>,
}

impl Tracer {
    fn below(&mut self, bound: usize) -> usize {
        self.rng.next_u32() as usize % bound
    }

    fn put(&mut self, numbers: &[usize]) {
        self.bytes.extend(numbers.iter().map(|&number| u8::try_from(2 * number).ok().filter(|&it| it < 128).unwrap()));
    }

    /// Objects have few identities, so that they meet under other kinds and lengths.
    fn value(&mut self, depth: usize) {
        let small = self.below(3);
        match self.below(if depth > 2 { 5 } else { 9 }) {
            0..=2 => self.put(&[1, small]),
            3 => self.put(&[3, 1, 48]),
            4 => self.put(&[7 + depth % 2, small, 0]),
            5 => {
                let len = self.below(4);
                self.put(&[10, small, 0, len]);
                self.value(depth + 1);
                self.value(depth + 1);
            }
            _ => {
                let kind = self.below(8);
                let runs = self.below(3);
                let count = if kind < 5 { [1, 1, 12][self.below(3)] } else { 1 };
                self.put(&[9, small, 0, kind, 4, 0, runs * count, 1]);
                for _ in 0..runs {
                    self.value(depth + 1);
                    if kind < 5 { self.put(&[count]) } else { self.value(depth + 1) }
                }
            }
        }
    }
}

#[test]
fn no_trace_makes_it_panic() {
    let mut steps = 0;
    for (language, source) in [(Language::Cpp, CPP), (Language::Java, JAVA)] {
        let rewritten = Rewritten::of(source, language).unwrap();
        for seed in 0..300 {
            let mut tracer = Tracer { rng: Pcg32::new(seed, 0), bytes: Vec::new() };
            for _ in 0..60 {
                let hook = tracer.below(rewritten.plan.hooks.len());
                let count = match &rewritten.plan.hooks[hook].role {
                    Role::Leave { .. } | Role::Thrown | Role::Result => continue,
                    Role::Line => 0,
                    Role::Read | Role::Ask => 3 + tracer.below(2),
                    Role::Change { .. } => 1 + tracer.below(4),
                    _ => 1,
                };
                tracer.put(&[hook, count]);
                (0..count).for_each(|_| tracer.value(0));
            }
            let mut replay = Replay::new(rewritten.record(&tracer.bytes), &Corrections::default());
            let end = replay.overview().end;
            replay.moment(end, Outlook { table: None, room: (9, 9), node: None });
            steps += end;
        }
    }
    assert!(steps > 3000, "{steps}");
}
