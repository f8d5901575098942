//! What each kind of program is drawn on.

use floodline_code::{Corrections, Form, Holding, Outlook, ProgramMoment, Replay, StageChoice, StageKind};

use crate::oracle::watch;

pub const LAYERS: &str = "n, m = map(int, input().split())
g = [input() for _ in range(n)]
seen = [[[0] * m for _ in range(n)] for _ in range(2)]
seen[1][0][0] = 1
q = [(1, 0, 0)]
while q:
    left, x, y = q.pop(0)
    for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if 0 <= a < n and 0 <= b < m:
            k = left - (g[a][b] == '1')
            if k >= 0 and not seen[k][a][b]:
                seen[k][a][b] = seen[left][x][y] + 1
                q.append((k, a, b))";

pub const KRUSKAL: &str = "n, m = map(int, input().split())
edges = sorted(tuple(map(int, input().split()))[::-1] for _ in range(m))
up = list(range(n + 1))
def find(x):
    return x if up[x] == x else find(up[x])
for cost, a, b in edges:
    if find(a) != find(b):
        up[find(a)] = find(b)";

const MAZE: &str = "n, m = map(int, input().split())
maze = [list(input()) for _ in range(n)]
todo = [[0, 0]]
maze[0][0] = 'o'
while todo:
    y, x = todo.pop()
    for dy, dx in (0, 1), (1, 0), (0, -1), (-1, 0):
        ny, nx = y + dy, x + dx
        if nx < 0 or ny < 0 or nx >= m or ny >= n:
            continue
        if maze[ny][nx] != '.':
            continue
        maze[ny][nx] = 'o'
        todo.append([ny, nx])";

const CITIES: &str = "from heapq import *
def solution(roads):
    near = {}
    for a, b, km in roads:
        near.setdefault(a, []).append((km, b))
        near.setdefault(b, []).append((km, a))
    dist, heap = {}, [(0, 'Oslo')]
    while heap:
        d, city = heappop(heap)
        if city in dist:
            continue
        dist[city] = d
        for km, other in near[city]:
            heappush(heap, (d + km, other))
    return dist";

const WEIGHT_FIRST: &str = "g = [[] for _ in range(5)]
for a, w, b in (1, 1, 2), (2, 2, 3), (1, 3, 4), (4, 1, 3):
    g[a].append((w, b))
d = [9] * 5
d[1] = 0
for u in range(1, 5):
    for w, v in g[u]:
        if d[u] + w < d[v]:
            d[v] = d[u] + w";

const FLOYD: &str = "n, m = map(int, input().split())
t = [[10 ** 9] * n for _ in range(n)]
for _ in range(m):
    a, b, c = map(int, input().split())
    if t[a][b] > c:
        t[a][b] = c
for k in range(n):
    for i in range(n):
        for j in range(n):
            t[i][j] = min(t[i][j], t[i][k] + t[k][j])";

const MATRIX: &str = "class Solution:
    def count(self, g):
        self.seen = set()
        return sum(self.go(g, u) for u in range(len(g)))
    def go(self, g, u):
        if u in self.seen:
            return 0
        self.seen.add(u)
        for v in range(len(g)):
            if g[u][v]:
                self.go(g, v)
        return 1";

const NUMBERS: &str = "far = [-1] * 100001
far[5] = 0
q = [5]
while far[17] < 0:
    x = q.pop(0)
    for y in x - 1, x + 1, 2 * x:
        if y >= 0 and far[y] < 0:
            far[y] = far[x] + 1
            q.append(y)";

const KNIGHT: &str = "seen, q = {(0, 0)}, [(0, 0)]
while q:
    r, c = q.pop(0)
    for a, b in (r + 1, c + 2), (r + 2, c + 1):
        if a < 5 and b < 5 and (a, b) not in seen:
            seen.add((a, b))
            q.append((a, b))";

const MARKED: &str = "for _ in range(int(input())):
    n, k = map(int, input().split())
    field = [[0] * n for _ in range(n)]
    for _ in range(k):
        r, c = map(int, input().split())
        field[r][c] = 1
    def sink(r, c):
        if 0 <= r < n and 0 <= c < n and field[r][c]:
            field[r][c] = 0
            sink(r + 1, c), sink(r, c + 1)
    for r in range(n):
        for c in range(n):
            sink(r, c)";

fn replay(source: &str, input: &str) -> Replay {
    let watched = watch(&[(source, input)]).remove(0);
    assert!(watched.is_alike && watched.plain.message.is_empty(), "{}", watched.plain.message);
    assert!(watched.compare().unwrap() > 5);
    watched.replay()
}

fn at(replay: &mut Replay, position: u32) -> ProgramMoment {
    replay.moment(position, Outlook { table: replay.overview().main_table, room: (50, 50), node: None })
}

fn at_end(replay: &mut Replay) -> ProgramMoment {
    at(replay, replay.overview().end)
}

fn stage(replay: &Replay) -> (String, Form) {
    replay.overview().stage.map(|StageChoice { name, form }| (name, form)).unwrap()
}

/// Each tile of the first layer as its symbol and its value.
fn tiles(moment: &ProgramMoment) -> String {
    let tiles = moment.picture.layers[0].tiles.iter();
    tiles.map(|tile| format!("{}:{}", tile.symbol, tile.value)).collect::<Vec<_>>().join(" ")
}

fn edges(moment: &ProgramMoment) -> String {
    let name = |node: u32| &moment.picture.layers[0].tiles[node as usize].symbol;
    let joint = if moment.picture.is_directed { '>' } else { '-' };
    let edges =
        moment.picture.edges.iter().map(|(from, to, weight)| format!("{}{joint}{}:{weight}", name(*from), name(*to)));
    edges.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_grid_keeps_its_symbols_while_the_program_writes_over_them() {
    let mut replay = replay(MAZE, "2 3\n..#\n#.#\n");
    let end = at_end(&mut replay);
    assert_eq!(tiles(&end), ".:o .:o #: #: .:o #:");
    assert!(end.picture.layers[0].tiles.iter().all(|tile| tile.is_wall == (tile.symbol == "#")));
    assert_eq!(end.picture.waiting_in, ["todo"]);
}

#[test]
fn a_place_tells_why_it_has_its_value_and_what_turned_it_away() {
    let mut replay = replay(MAZE, "2 3\n..#\n#.#\n");
    let overview = replay.overview();
    let mut about = |node| replay.about(node, overview.end, overview.main_table).unwrap();
    let wall = about(2);
    assert_eq!((wall.name.as_str(), wall.refusal_count), ("(0, 2)", 1));
    assert_eq!((wall.refusals[0].line, wall.refusals[0].parts[0].values.as_str()), (11, "'#' != '.'"));
    let reached = about(4);
    assert_eq!(reached.entries[0].entry, "maze[1][1]");
    assert_eq!(reached.entries[0].step.as_ref().map(|step| step.line), Some(13));
    assert_eq!(reached.refusal_count, 0);
}

#[test]
fn a_table_with_few_layers_in_use_keeps_its_layer_key_on_a_square_grid() {
    for (entry, caption) in [("far[k][{}][{}]", "far[0][·][·]"), ("far[{}][{}][k]", "far[·][·][0]")] {
        let [cleared, reached] =
            [["i", "j"], ["r", "c"]].map(|[row, col]| entry.replacen("{}", row, 1).replace("{}", col));
        let source = format!(
            "g = [input() for _ in range(4)]
far = [[[0] * 9 for _ in range(9)] for _ in range(9)]
def spread(k, start):
    for i in range(4):
        for j in range(4):
            {cleared} = 99
    seen, q = {{start}}, [(*start, 1)]
    while q:
        r, c, d = q.pop(0)
        {reached} = d
        for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= a < 4 and 0 <= b < 4 and (a, b) not in seen and g[a][b] != 'x':
                seen.add((a, b))
                q.append((a, b, d + 1))
for nth, start in enumerate([(y, x) for y in range(4) for x in range(4) if g[y][x] == 'o']):
    spread(nth, start)"
        );
        for (input, layers) in [("....\n....\n..o.\n....\n", 1), ("o...\n....\n..o.\n....\n", 2)] {
            let shown = at_end(&mut replay(&source, input)).picture.layers;
            assert!(shown[0].caption.starts_with(caption), "{}", shown[0].caption);
            assert_eq!(shown.len(), layers);
        }
    }
}

#[test]
fn a_layer_is_captioned_by_its_index_and_not_by_a_meaning() {
    let mut replay = replay(LAYERS, "2 3\n010\n010\n");
    let captions: Vec<_> = at_end(&mut replay).picture.layers.into_iter().map(|layer| layer.caption).collect();
    assert_eq!(captions, ["seen[0][·][·]  k = 0", "seen[1][·][·]  k = 1"]);
    let first_push = replay.next_on_line(13, 0).unwrap();
    let waiting = at(&mut replay, first_push)
        .picture
        .layers
        .into_iter()
        .map(|it| it.tiles.iter().filter(|it| it.is_waiting).count());
    assert_eq!(waiting.collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn a_grid_that_is_filled_from_a_list_is_drawn_for_each_case() {
    let mut replay = replay(MARKED, "2\n2 2\n0 0\n0 1\n3 2\n0 0\n2 2\n");
    assert_eq!(tiles(&at(&mut replay, 0)), "1: 1: 0: 0:");
    assert_eq!(tiles(&at_end(&mut replay)), "1:0 0: 0: 0: 0: 0: 0: 0: 1:0");
}

#[test]
fn a_set_of_pairs_is_a_grid() {
    let mut replay = replay(KNIGHT, "");
    assert_eq!(stage(&replay), ("seen".into(), Form::Cells));
    let tiles = at_end(&mut replay).picture.layers.remove(0).tiles;
    assert_eq!((tiles.len(), tiles.iter().filter(|tile| tile.is_written).count()), (25, 6));
}

#[test]
fn graphs_come_from_maps_lists_and_matrices() {
    let mut cities = replay(CITIES, r#"[["Oslo", "Bern", 7], ["Bern", "Rome", 2]]"#);
    let end = at_end(&mut cities);
    assert_eq!((edges(&end).as_str(), tiles(&end).as_str()), ("Oslo-Bern:7 Bern-Rome:2", "Oslo:0 Bern:7 Rome:9"));
    assert_eq!(edges(&at_end(&mut replay(WEIGHT_FIRST, ""))), "1>2:1 1>4:3 2>3:2 4>3:1");
    assert_eq!(edges(&at_end(&mut replay(FLOYD, "3 4\n0 1 5\n0 1 6\n0 1 4\n1 2 1\n"))), "0>1:4 1>2:1");
    let mut matrix = replay(MATRIX, "g = [[1,1,0],[1,1,0],[0,0,1]]");
    assert_eq!(edges(&at_end(&mut matrix)), "0-1:");
}

#[test]
fn a_root_is_in_its_set_and_the_forest_is_shown() {
    let mut replay = replay(KRUSKAL, "5 3\n1 2 3\n2 3 1\n1 3 2\n");
    let end = at_end(&mut replay);
    assert_eq!(edges(&end), "3-2:1 3-1:2 2-1:3");
    let roots: Vec<_> = end.picture.layers[0].tiles.iter().map(|tile| tile.root).collect();
    assert_eq!(roots, [Some(0); 3]);
    let overview = replay.overview();
    let forest =
        &end.panels.iter().find(|panel| overview.tables[panel.table].holds == Holding::Parents).unwrap().forest;
    let links: Vec<_> = forest.iter().map(|node| (node.name.as_str(), node.parent)).collect();
    assert_eq!(links, [("1", None), ("2", Some(0)), ("3", Some(1))]);
}

#[test]
fn a_search_over_numbers_is_a_strip_of_those_that_it_uses() {
    let mut replay = replay(NUMBERS, "");
    assert_eq!(replay.overview().kind, StageKind::Array);
    let end = at_end(&mut replay);
    assert!(tiles(&end).contains(" 5:0 ") && tiles(&end).contains(" 17:4 ") && end.picture.whole[0] < 100);
}

#[test]
fn what_fits_no_stage_is_shown_as_itself_and_a_stage_can_be_chosen() {
    let mut sums = replay("total = 0\nfor i in range(4):\n    total += i\nend = 1", "");
    let end = at_end(&mut sums);
    assert_eq!((sums.overview().stage, end.variables[0].value.as_str()), (None, "6"));
    let record = watch(&[(FLOYD, "3 2\n0 1 5\n1 2 1\n")]).remove(0).record;
    let chosen = Some(StageChoice { name: "t".into(), form: Form::Cells });
    let as_grid = Replay::new(record, &Corrections { stage: chosen, keys: Vec::new() });
    assert_eq!(as_grid.overview().kind, StageKind::Grid);
}

#[test]
fn a_search_over_words_is_drawn_on_the_words_and_not_on_their_letters() {
    let lock = "todo, seen = ['00'], {'00'}
while todo:
    digits = list(todo.pop(0))
    for nth in 0, 1:
        old = digits[nth]
        digits[nth] = str((int(old) + 1) % 6)
        if (word := ''.join(digits)) not in seen:
            seen.add(word)
            todo.append(word)
        digits[nth] = old";
    let stage = watch(&[(lock, "")])[0].replay().overview().stage;
    assert_eq!(stage, Some(StageChoice { name: "seen".into(), form: Form::Keys }));
}
