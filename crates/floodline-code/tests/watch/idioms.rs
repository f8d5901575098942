//! Ordinary ways of writing, each of which must be recorded truly and run as it does unrecorded.

use floodline_code::{Act, Corrections, Exit, Holding, Outlook, ProgramStep, Record, Replay};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::oracle::watch;

const IDIOMS: [&str; 24] = [
    "cur, nxt = deque([1]), deque()\nfor _ in range(3):\n  while cur: nxt.extend([cur.popleft() + 1] * 2)\n  cur, nxt = nxt, cur",
    "q = [1]\nfor _ in range(3):\n  nq = []\n  for x in q:\n    nq += [x, x + 1]\n  q = nq",
    "h = [5, 3, 9]\nheapify(h)\nheapreplace(h, 7)\nheappushpop(h, 6)\nheappush(h, 1)\nh.remove(9)\nheappop(h)\nh.sort(reverse=True)",
    "d = {'Oslo': 0}\nd['Rome'] = 7\nd.setdefault('Bern', []).append(2)\nd.update(Oslo=1)\ndel d['Rome']\nd.pop('Bern')",
    "t = [[0] * 2] * 3\nt[1][0] = 4\nt[2] = [1, 1]\nt[0][-1] += t[2][0]",
    "st = [[1, 2], [3, 4]]\nst[-1][st.pop() and 0] = 9\nprint(st)\nprint(st[-1][st.pop() and 0])",
    "def f(n):\n  try:\n    return n and f(n - 1)\n  finally:\n    if n == 2:\n      return 7\nprint(f(3))",
    "@lru_cache(None)\ndef f(n):\n  return 1 if n < 2 else f(n - 1) + f(n - 2)\nprint(f(5), f.cache_info().hits, f.cache_info())",
    "g = defaultdict(list)\nseen = defaultdict(bool)\ng[1].append(2)\nif not seen[3]:\n  seen[3] = True\nprint(g[4], len(g))",
    "s = {1}\ns |= {2, 3}\ns.discard(1.0)\ns.add((1, 2))\ns -= {3}\nlist(map(s.add, [7, 8]))\ns.remove(8)\ns.clear()",
    "a = [3, 1, 2]\na[0], a[2] = a[2], a[0]\na[1:] = [9]\na.insert(1, 5)\na.pop(1)\ndel a[0]\ninsort(a, 4)\na *= 2\na.reverse()",
    "q = deque(maxlen=2)\npush = q.append\nfor i in range(3):\n  push(i)\nq.appendleft(q.pop())\nq.rotate(1)",
    "from queue import *\nfor q in Queue(), LifoQueue(), PriorityQueue():\n  q.put((2, 'b'))\n  q.put((1, 'a'))\n  print(q.get())",
    "class U:\n  def __init__(self):\n    self.up = [0, 1, 2]\n    self.n = 3\n  def join(self, a):\n    self.up[a] = 0\n    self.n -= 1\nu = U()\nu.join(1)\nu.up += [3]\nu.join(3)",
    "class N:\n  __slots__ = 'd',\n  def __init__(self, d):\n    self.d = d\n  def __lt__(self, o):\n    return self.d > o.d\nh = []\nfor d in 1, 3, 2:\n  heappush(h, N(d))\nprint(heappop(h).d)",
    "class S:\n  seen = set()\n  def go(self):\n    self.seen.add(1)\n    S.seen = {5}\n    self.seen.add(6)\ns = S()\ns.go()\nprint(s.seen)",
    "def near(x):\n  for y in x - 1, x + 1:\n    if y > 0:\n      yield y\nq = [1]\nwhile (x := q.pop()) < 3:\n  q.extend(near(x))",
    "def outer():\n  n = 0\n  t = [0] * 3\n  def go(i):\n    nonlocal n\n    global m\n    n += 1\n    m = t[i] = n\n    if i:\n      go(i - 1)\n    t[i] += i\n  go(2)\n  return t\nr = outer()\nr[0] = 9\ndel m",
    "def f(n):\n  if n == 0:\n    raise KeyError\n  f(n - 1)\nt = [0]\ntry:\n  f(2)\nexcept KeyError:\n  t[0] = 1\nt[0] = 2",
    "from array import array\na = array('q', [1000, 2000])\nb = bytearray(2)\na[0] += 1\na.extend([3000])\nb[1] = 1\nb += b'a'",
    "c = Counter('aab')\nc.update('bc')\nc['z'] += 1\no = OrderedDict()\no[1, 2] = 3.5\no.popitem()\nbig = [10 ** 30, float('inf')]\nbig[0] += 1",
    "이름 = ['가', '😀']\nif 이름[1] == '😀' and (len(이름) >\n    1):\n  이름.append(f'{이름[0]}')\nprint(이름)",
    "g = [[1, 2], [3, 4]]\nfor row in g:\n  row[0] = 0\nfor g[0][1] in 5, 6:\n  pass\nx, *g[1] = 1, 2, 3\nprint(g, sum(v for r in g for v in r))",
    "t = [0]\nt[0] = 1\nprint(t)\nt[1] = 2",
];

const IMPORTS: &str = "from bisect import *; from collections import *; from functools import *; from heapq import *\n";

fn replay(source: &str) -> Replay {
    watch(&[(&format!("{IMPORTS}{source}"), "")]).remove(0).replay()
}

fn steps(replay: &mut Replay) -> Vec<ProgramStep> {
    (1..replay.overview().end).filter_map(|position| replay.step_then(position)).collect()
}

#[test]
fn each_idiom_runs_as_it_does_unrecorded_and_is_drawn_truly() {
    let sources = IDIOMS.map(|source| format!("{IMPORTS}{source}\nend = 1\nend = 2"));
    let watched = watch(&sources.each_ref().map(|source| (source.as_str(), "")));
    for (nth, (source, watched)) in IDIOMS.iter().zip(watched).enumerate() {
        let ending = if nth == IDIOMS.len() - 1 { Exit::Error } else { Exit::Returned };
        assert_eq!(watched.plain.ending, ending, "{source}\n{}", watched.plain.message);
        assert!(watched.is_alike, "{source}");
        assert!(!watched.replay().overview().is_cut, "{source}");
        let compared = watched.compare();
        assert!(compared.as_ref().is_ok_and(|&count| count > 2), "{source}\n{compared:?}");
    }
}

#[test]
fn the_oracle_sees_a_change_that_the_record_lacks() {
    // `eval` runs code that was never rewritten.
    let watched = watch(&[("t = [0, 0]\nt[0] = 1\neval('t.reverse()')\nx = 1\nx = 2", "")]).remove(0);
    assert!(watched.compare().is_err());
}

#[test]
fn a_first_entry_is_credited_to_the_line_that_makes_the_queue() {
    let mut replay = replay("q = deque([(0, 0)])\nout = []\nwhile q:\n  x, y = q.popleft()\n  out.append(x)");
    let said = |position: &u32, replay: &mut Replay| replay.step_then(*position).map(|it| (it.line, it.act, it.value));
    let changes: Vec<_> = replay.changes().to_vec().iter().filter_map(|it| said(it, &mut replay)).collect();
    let wanted = [(2, Act::Line, ""), (3, Act::Line, ""), (5, Act::PopFront, "(0, 0)"), (6, Act::PushBack, "0")];
    assert_eq!(changes, wanted.map(|(line, act, value)| (line, act, value.to_owned())));
    let holds: Vec<_> = replay.overview().tables.iter().map(|table| table.holds).collect();
    assert_eq!(holds, [Holding::Queue, Holding::List]);
}

#[test]
fn rows_that_are_one_list_are_said_to_be() {
    let shared = |source| steps(&mut replay(source)).pop().unwrap().shared_rows;
    assert_eq!(shared("t = [[0] * 2] * 3\nt[1][0] = 4"), Some(("t".into(), 3)));
    assert_eq!(shared("g = [[]] * 4\ng[1].append(2)"), Some(("g".into(), 4)));
    assert_eq!(shared("t = [[0] * 2 for _ in range(3)]\nt[1][0] = 4"), None);
}

#[test]
fn a_test_has_the_part_that_decided_it_with_its_values() {
    let source = "a, 수, t = 1, 5, [[0, 7]]\nif 0 <= a < 수 and not t[0][a] or (a, 2) in {(1, 2)}:\n  pass\nif 수 < a < t[0][0]:\n  pass";
    let steps = steps(&mut replay(source));
    let parts: Vec<_> = steps.iter().flat_map(|step| &step.parts).collect();
    let said: Vec<_> = parts.iter().map(|part| (part.values.as_str(), part.holds)).collect();
    assert_eq!(
        said,
        [("0 <= 1 < 5", true), ("not 7", false), ("(1, 2) in {(1, 2)}", true), ("5 < 1 < t[0][0]", false)]
    );
    let units: Vec<_> = format!("{IMPORTS}{source}").encode_utf16().collect();
    for part in parts {
        assert_eq!(String::from_utf16_lossy(&units[part.span.0 as usize..part.span.1 as usize]), part.source);
    }
}

#[test]
fn a_damaged_record_never_panics() {
    let programs =
        [(crate::stages::LAYERS, "2 3\n010\n010\n"), (crate::stages::KRUSKAL, "3 2\n1 2 3\n2 3 1\n"), (IDIOMS[17], "")];
    let mut random = Pcg32::new(1, 1);
    for watched in watch(&programs) {
        for _ in 0..150 {
            let mut record: Record = watched.record.clone();
            for _ in 0..=random.next_u32() % 3 {
                let at = random.next_u32() as usize % record.numbers.len();
                record.numbers[at] =
                    [-1, 0, 1, 2, 7, 40, i32::MAX, i32::MIN, record.numbers[at] ^ 2][random.next_u32() as usize % 9];
            }
            let mut replay = Replay::new(record, &Corrections::default());
            let overview = replay.overview();
            for position in (0..=overview.end).step_by(7).chain([0]) {
                let moment = replay.moment(position, Outlook { table: overview.main_table, room: (9, 9), node: None });
                assert!(!moment.picture.layers.is_empty());
                replay.about(1, position, overview.main_table);
            }
        }
    }
}

#[test]
fn one_entry_that_equals_its_key_makes_no_forest() {
    let replay = replay("a = [-1] * 3\na[2] = 2\nfor i in range(3):\n  if a[i] != -1:\n    print(a[i])");
    let holdings: Vec<_> = replay.overview().tables.iter().map(|table| table.holds).collect();
    assert_eq!(holdings, [Holding::Values]);
}
