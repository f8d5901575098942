// Students who work a blank handout. They know the textbook, and have nothing but the sheet.
import { arrayOf, cellsOf, numberOf, type Sheet } from './sheet.ts';

export type Values = Record<string, string>;
/** What has just happened, in a heading's words, and what the student would then write. */
export type Work = Generator<[happened: string, answers: Record<string, Values>]>;

const written = (values: Map<string, number | string>): Values =>
  Object.fromEntries(
    [...values].map(([name, value]) => [name, String(value).replace('Infinity', '∞').replace('-', '−')]),
  );

const arrayIn = <Value>(sheet: Sheet, name: string, read: (text: string) => Value) =>
  new Map(Object.entries(arrayOf(sheet.figures[0], name) ?? {}).map(([vertex, text]) => [vertex, read(text)]));

const placeInList = (sheet: Sheet) => Number(/number (\d+) in the list/.exec(sheet.figures[0].caption)?.[1] ?? 0);

function frontierOf({ figures: [first], rules, code }: Sheet) {
  const listed = /Waiting, in order: (.*?)\.(?: |$)/.exec(first.caption)?.[1].split('; ') ?? [];
  const entries = listed.map((entry) => entry.split(': ')).map(([name, key]) => ({ name, key: Number(key) }));
  const tie = code.includes('heap') ? /was added (first|last) leaves first/.exec(rules)[1] : undefined;
  return {
    entries,
    add(name: string, key: number) {
      const place = entries.findIndex((entry) => tie && (tie === 'last' ? entry.key >= key : entry.key > key));
      entries.splice(place < 0 ? entries.length : place, 0, { name, key });
    },
  };
}

function neighboursOf(name: string, rules: string): string[] {
  const [row, col] = name.match(/\d+/g).map(Number);
  const along = (way: string, less: string, more: string) => Number(way.includes(more)) - Number(way.includes(less));
  const ways = /Neighbours are looked at in this order: ([^.]*)/.exec(rules)[1].split(', ');
  return ways.map((way) => `(${row + along(way, 'up', 'down')}, ${col + along(way, 'left', 'right')})`);
}

/** BFS, Dijkstra or A* on a grid, from a first picture in which a cell has just been taken out. */
export function* searchGrid(sheet: Sheet): Work {
  const { code, rules, figures } = sheet;
  const ground = cellsOf(figures[1]);
  const isMaze = rules.includes('walls do not');
  const shown = [...cellsOf(figures[0])].map(([name, cell]) => [name, isMaze ? cell.middle : cell.corner] as const);
  const best = new Map(shown.filter(([, value]) => value !== undefined));
  const frontier = frontierOf(sheet);
  const [, least, combined, ...goal] = /is (\d+) × the (\w+) .* at \((\d+), (\d+)\)/.exec(rules) ?? [];
  const estimate = (name: string) => {
    const [rows, cols] = name.match(/\d+/g).map((place, axis) => Math.abs(Number(place) - Number(goal[axis])));
    return least ? Number(least) * (combined === 'sum' ? rows + cols : Math.max(rows, cols)) : 0;
  };
  const offer = (from: string, to: string) => {
    if (isMaze) return best.get(from) + 1;
    const height = ground.get(to).middle;
    return code.includes('max(best[u]')
      ? Math.max(best.get(from), height - ground.get(from).middle)
      : best.get(from) + height;
  };
  for (let current = /\(\d+, \d+\)/.exec(figures[0].caption)[0], isStale = false; ; ) {
    for (const next of isStale ? [] : neighboursOf(current, rules)) {
      if (!ground.has(next) || (isMaze && ground.get(next).isDark)) continue;
      if (!best.has(next) || offer(current, next) < best.get(next)) {
        best.set(next, offer(current, next));
        frontier.add(next, best.get(next) + estimate(next));
      }
      yield ['neighbour is looked at', { labels: written(best) }];
    }
    const { name, key } = frontier.entries.shift();
    current = name;
    isStale = code.includes('heap') && key > best.get(name) + estimate(name);
    yield ['entry is taken out', { labels: written(best) }];
  }
}

const edgesOf = ({ list }: Sheet) =>
  list.map((item, nth) => {
    const [, from, joint, to, weight] = /(.+) ([→–]) (.+): (.+)/.exec(item);
    const edge = { from, to, weight: numberOf(weight), place: nth + 1 };
    return joint === '→' ? [edge] : [edge, { ...edge, from: to, to: from }];
  });

/** Dijkstra or Prim on a graph, from a first picture in which a vertex has just been taken out. */
export function* searchGraph(sheet: Sheet): Work {
  const name = sheet.code.includes('key[') ? 'key' : 'dist';
  const best = arrayIn(sheet, name, numberOf);
  const prev = arrayIn(sheet, 'prev', String);
  const frontier = frontierOf(sheet);
  const isWaiting = (vertex: string) =>
    frontier.entries.some((it) => it.name === vertex && it.key === best.get(vertex));
  const done = new Set([...best.keys()].filter((vertex) => Number.isFinite(best.get(vertex)) && !isWaiting(vertex)));
  const answers = () => ({ [name]: written(best), prev: written(prev) });
  let current = sheet.figures[0].caption.split(/\W+/).find((word) => done.has(word));
  for (;;) {
    for (const { from, to, weight } of edgesOf(sheet).flat()) {
      if (from !== current) continue;
      const offer = weight + (name === 'key' ? 0 : best.get(from));
      if (!done.has(to) && offer < best.get(to)) {
        best.set(to, offer);
        prev.set(to, from);
        frontier.add(to, offer);
      }
      yield ['edge is looked at', answers()];
    }
    if (frontier.entries.length === 0) return yield ['ended', answers()];
    const next = frontier.entries.shift().name;
    current = done.has(next) ? undefined : next;
    done.add(next);
    yield ['entry is taken out', answers()];
  }
}

/** From a first picture in which an edge has just been looked at, as it is listed. */
export function* bellmanFord(sheet: Sheet): Work {
  const dist = arrayIn(sheet, 'dist', numberOf);
  const prev = arrayIn(sheet, 'prev', String);
  const answers = () => ({ dist: written(dist), prev: written(prev) });
  const edges = edgesOf(sheet).flat();
  for (let begun = edges.findIndex(({ place }) => place === placeInList(sheet)) + 1; ; begun = 0) {
    for (const { from, to, weight } of edges.slice(begun)) {
      if (dist.get(from) + weight < dist.get(to)) {
        dist.set(to, dist.get(from) + weight);
        prev.set(to, from);
      }
      yield ['edge is looked at', answers()];
    }
    yield ['for round', answers()];
  }
}

/** Unions and finds, or Kruskal, from a first picture in which one of the list has just begun. */
export function* unionFind(sheet: Sheet): Work {
  const { code, list } = sheet;
  const measure = code.includes('rank[') ? 'rank' : 'size';
  const parent = arrayIn(sheet, 'parent', String);
  const weight = arrayIn(sheet, measure, Number);
  const answers = () => ({ parent: written(parent) });
  function* find(item: string) {
    const path = [item];
    while (parent.get(path.at(-1)) !== path.at(-1)) path.push(parent.get(path.at(-1)));
    const root = path.at(-1);
    for (let hops = Math.max(1, path.length - 1); hops > 0; hops -= 1) yield ['move of a find', answers()];
    for (const passed of code.includes('path(x, root)') ? path.slice(0, -2) : []) {
      parent.set(passed, root);
      yield ['move of a find', answers()];
    }
    return root;
  }
  const isKruskal = code.includes('sorted(edges');
  const operations = isKruskal
    ? edgesOf(sheet)
        .map(([edge]) => ({ ...edge, items: [edge.from, edge.to] }))
        .sort((a, b) => a.weight - b.weight)
    : list.map((item, nth) => ({ place: nth + 1, items: /\((.*)\)/.exec(item)[1].split(', ') }));
  const first = operations.findIndex(({ place }) => place === placeInList(sheet));
  for (const [nth, { place, items }] of operations.slice(first).entries()) {
    const begins = isKruskal ? 'edge is looked at' : items.length === 2 ? 'union begins' : 'find in the list begins';
    if (nth > 0) yield [begins, answers()];
    const a = yield* find(items[0]);
    if (items.length === 2) {
      const b = yield* find(items[1]);
      const [root, child] = weight.get(a) > weight.get(b) ? [a, b] : [b, a];
      const growth = measure === 'size' ? weight.get(child) : Number(weight.get(a) === weight.get(b));
      if (a !== b) weight.set(root, weight.get(root) + growth);
      parent.set(child, root);
      yield ['union ends', answers()];
    }
    yield [`operation ${place} in the list is done`, answers()];
  }
  yield ['ended', answers()];
}

/** What a student writes in each blank picture. */
export function solve(sheet: Sheet, student: (sheet: Sheet) => Work) {
  return sheet.figures.slice(1).map(({ heading }) => {
    let left = Number(/the (\d+)(?:st|nd|rd|th) /.exec(heading)?.[1] ?? /has run (\d+) times/.exec(heading)?.[1] ?? 1);
    let steps = 0;
    for (const [happened, answers] of student(sheet)) {
      if (heading.includes(happened)) left -= 1;
      if (left === 0) return answers;
      steps += 1;
      if (steps > 1000) break;
    }
    throw new Error(`The student never came to “${heading}”.`);
  });
}
