// Holds one step's sentence against the screen before and after that step.
import type { Cell, Entry, Node, Step, Structure } from '../../pkg/floodline.js';
import { CELL, cellsIn, NUMBER, nameOf, numbersIn, type Screen, toNumber } from './screen.ts';

export interface Sight {
  before: Screen;
  after: Screen;
  /** The line of code that is lit. */
  line: string;
  /** The cells that are outlined on the grid. */
  outlined: Cell[];
  /** The two nodes that are being joined, from the latest `link`. */
  pair: Node[];
  /** The method's own answer and the true one. */
  answers: string[];
  /** The moves of the route that is drawn, or −1. */
  routeMoves: number;
}

const isCell = (node: Node | undefined): node is Cell => typeof node === 'object';
const isNear = (a: number, b: number): boolean => a === b || Math.abs(a - b) < 1e-9;
const has = (numbers: number[], number: number): boolean => numbers.some((each) => isNear(each, number));
const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const structureOf = <Kind extends Structure['kind']>({ structures }: Screen, kind: Kind) =>
  structures.find((each): each is Extract<Structure, { kind: Kind }> => each.kind === kind);
const entriesOf = ({ structures }: Screen, cell: Cell): Entry[] =>
  structures
    .flatMap((each) => ('entries' in each ? each.entries : []))
    .filter((entry) => nameOf(entry.cell) === nameOf(cell));
const branchOf = (screen: Screen, node: Node) =>
  structureOf(screen, 'forest').nodes.find((branch) => same(branch.node, node));
const parentOf = (screen: Screen, node: Node): Node =>
  isCell(node)
    ? (screen.cell(node).parents[0] ?? node)
    : (structureOf(screen, 'forest').nodes[branchOf(screen, node).parent]?.node ?? node);

const isSettled = (screen: Screen, cell: Cell): boolean => ['settled', 'flooded'].includes(screen.cell(cell).role);

/** A waiting cell's number, and all that its live row in the frontier says. */
const waiting = (screen: Screen, cell: Cell): number[] => [screen.label(cell), ...(screen.rows(cell)[0] ?? [])];

type Claims<Taken> = (
  step: Taken,
  sight: Sight,
) => { says?: number[]; maySay?: number[]; holds?: Record<string, boolean> };

/** For a kind of step: the numbers on screen that its sentence must or may give, and what else it claims of the screen. */
const CLAIMS: { [Kind in Step['kind']]?: Claims<Extract<Step, { kind: Kind }>> } = {
  push: ({ cell }, { after }) => ({
    says: waiting(after, cell),
    holds: { waits: after.cell(cell).role === 'frontier' },
  }),
  pop: ({ cell }, { before, after }) => ({
    says: waiting(before, cell),
    holds: { 'was first': before.front[0] === nameOf(cell), 'is settled': isSettled(after, cell) },
  }),
  'skip-stale': ({ cell }, { before, after }) => ({
    says: [after.label(cell), ...before.rows(cell)[0]],
    holds: { 'was first': before.front[0] === nameOf(cell), 'was stale': entriesOf(before, cell)[0].stale },
  }),
  relax({ from, to, old, outcome }, { before, after, line }) {
    const had = old === undefined ? [] : [before.label(to)];
    const holds = {
      'changes only if improved': (before.label(to) !== after.label(to)) === (outcome === 'improved'),
      'is settled if it says so': isSettled(before, to) === (outcome === 'settled'),
    };
    // Priority flood only asks whether the cell has a level, and works out no offer.
    if (outcome === 'settled' || line.includes('not in level')) return { says: had, holds };
    return { says: [before.label(from), ...had, ...(outcome === 'improved' ? waiting(after, to) : [])], holds };
  },
  probe(_step, { after }) {
    const { low, high, guesses } = structureOf(after, 'range');
    return { says: [low, high, guesses.at(-1).value] };
  },
  verdict({ works }, { after }) {
    const { low, high, guesses } = structureOf(after, 'range');
    return {
      says: [guesses.at(-1).value, ...(low > high ? [] : [low, high])],
      holds: { 'has that verdict': guesses.at(-1).works === works },
    };
  },
  seed: ({ cell, outcome }, { after }) => ({
    holds: { 'waits if queued': (after.cell(cell).role === 'frontier') === (outcome === 'queued') },
  }),
  dequeue: ({ cell }, { before }) => ({ holds: { 'was first': before.front[0] === nameOf(cell) } }),
  look: ({ to, outcome }, { before, after }) => ({
    holds: {
      'joins if queued':
        (before.cell(to).role !== 'frontier' && after.cell(to).role === 'frontier') === (outcome === 'queued'),
      'was reached if seen': outcome !== 'seen' || before.cell(to).role !== 'untouched',
    },
  }),
  add: ({ cell }, { after }) => ({
    // Level 0 may be worded as the start, and a round has named its level already.
    says: after.level && !structureOf(after, 'rounds') ? [after.level] : [],
    holds: { 'is alone': after.label(cell) === 1 },
  }),
  link: ({ a, b, weight }, { before }) =>
    weight === undefined
      ? {}
      : {
          says: before.rows(a as Cell)[0],
          holds: { 'was the first edge': same(before.front, [a, b].filter(isCell).map(nameOf)) },
        },
  find: ({ from, to, isRoot }, { after }) => ({
    holds: { 'points there': same(parentOf(after, from), to), 'is a root': same(parentOf(after, to), to) === isRoot },
  }),
  compress: ({ node, old, root }, { before, after }) => ({
    holds: { 'pointed there': same(parentOf(before, node), old), 'points there': same(parentOf(after, node), root) },
  }),
  union: ({ root, child }, { before, after }) => ({
    says: [branchOf(before, root).size, branchOf(before, child).size, branchOf(after, root).size],
    holds: { 'hangs there': same(parentOf(after, child), root) },
  }),
  'same-set': ({ a, b, root }, { after }) => ({
    holds: { 'share a set': [a, b].every((node) => branchOf(after, node).group === branchOf(after, root).group) },
  }),
  call: ({ from, cell }, { after }) => ({
    says: from ? [after.height(from), after.height(cell)] : [],
    holds: { 'is on top': after.front[0] === nameOf(cell) },
  }),
  return: ({ cell, to }, { after }) => ({ says: [after.label(cell), ...(to ? waiting(after, to) : after.figures)] }),
  'not-lower': ({ from, to }, { after }) => ({ says: [after.height(from), after.height(to)] }),
  'not-higher': ({ from, to }, { after }) => ({ says: [after.height(from), after.height(to)] }),
  begin: ({ cell }, { after }) => ({ says: [after.label(cell)] }),
  take: ({ cell }, { before }) => ({
    says: waiting(before, cell),
    holds: { 'was first': before.front[0] === nameOf(cell) },
  }),
  pass: ({ from, to }, { after }) => ({ says: [after.label(from), after.label(to)] }),
  source: ({ cell, layer }, { after }) => ({ says: [after.label(cell, layer)], maySay: [layer] }),
  expand: ({ cell, layer, times }, { before }) => ({
    says: [before.label(cell, layer), ...(times > 1 ? [times] : [])],
    maySay: [layer],
    holds: { 'was first': [nameOf(cell), undefined].includes(before.front[0]) },
  }),
  move({ from, to, layer, breaks, heldLayer, outcome }, { before, after }) {
    const [carried, nextLayer] = [before.label(from, layer), layer + Number(breaks)];
    if (outcome === 'no-breaks-left') return { holds: { 'is a wall': after.cell(to).ground === 'wall' } };
    const held = before.label(to, heldLayer);
    return {
      says:
        outcome === 'reached' ? [carried, after.label(to, nextLayer)] : outcome === 'met' ? [carried, held] : [held],
      maySay: [carried, nextLayer, heldLayer],
      holds: { 'is new if it says so': Number.isNaN(held) === (outcome === 'reached') },
    };
  },
  'back-up': ({ cell, to }, { before, after }) => ({
    holds: { 'was on top': before.front[0] === nameOf(cell), 'is on top': after.front[0] === (to && nameOf(to)) },
  }),
  scan: ({ cell }, { after }) => ({
    says: [after.level],
    holds: { 'has another day': after.label(cell) !== after.level },
  }),
  try: ({ wall, walls }, { after }) => ({
    maySay: [walls],
    holds: { 'is open': !wall || after.cell(wall).role === 'opened' },
  }),
  tried: (_step, { after, routeMoves }) => ({ says: [...after.figures, ...(routeMoves < 0 ? [] : [routeMoves])] }),
  'look-out': ({ peak }, { after }) => ({ says: peak ? [after.height(peak)] : [] }),
  fill: ({ cell, level, depth }, { after }) => ({
    says: level === undefined ? [] : [after.label(cell), ...(depth > 0 ? [after.height(cell), ...after.figures] : [])],
    holds: { 'is under water': (after.cell(cell).role === 'flooded') === depth > 0 },
  }),
  water: (_step, { after }) => ({ says: [after.level] }),
  land: ({ cell, isRepeat }, { before, after }) => ({
    says: [after.level],
    holds: {
      'was land if it says so': (before.cell(cell).ground === 'land') === isRepeat,
      'is land': after.cell(cell).ground === 'land',
    },
  }),
  tally(_step, { after }) {
    const { latest, most } = structureOf(after, 'rounds');
    return { says: [after.level, latest.at(-1).islands, ...(most ? [most.islands] : [])] };
  },
  finish(_step, { answers }) {
    const numbers = answers.map((answer) => numbersIn(answer.replace('-', '−')));
    // A long list is cut short in the middle.
    return { says: numbers.flatMap((list) => list.slice(0, 12).concat(list.slice(-1))), maySay: numbers.flat() };
  },
};

const TERM = `\\(?(?:${NUMBER.source})\\)?`;
const SUM = `${TERM}(?: [+−] ${TERM})*`;
const EQUATION = new RegExp(`(?:(min|max)\\((${SUM}), (${SUM})\\)|\\|(${SUM})\\||(${SUM})) = (${NUMBER.source})`, 'g');
const COMPARISON = new RegExp(`(${NUMBER.source}) ([<≥]) (${NUMBER.source})`, 'g');

const total = (sum: string): number =>
  sum
    .split(/ (?=[+−] )/)
    .reduce((value, term) => value + (term.startsWith('− ') ? -1 : 1) * toNumber(term.match(NUMBER)[0]), 0);

/** The results of a sentence's sums, and those sums and comparisons that are wrong. */
function arithmetic(text: string): { results: number[]; wrong: string[] } {
  const equations = [...text.matchAll(EQUATION)].map(([all, pick, a, b, inBars, sum, result]) => {
    const value = pick ? Math[pick](total(a), total(b)) : inBars ? Math.abs(total(inBars)) : total(sum);
    return { all, value, isRight: isNear(value, toNumber(result)) };
  });
  const comparisons = [...text.matchAll(COMPARISON)].map(([all, a, sign, b]) => ({
    all,
    isRight: toNumber(a) < toNumber(b) === (sign === '<'),
  }));
  const wrong = [...equations, ...comparisons].filter(({ isRight }) => !isRight).map(({ all }) => all);
  return { results: equations.map(({ value }) => value), wrong };
}

/** Every number that a reader can find on screen for these cells. */
function numbersShown(screen: Screen, cells: Cell[]): number[] {
  const range = structureOf(screen, 'range');
  const heights = cells.map(screen.height);
  return [
    ...heights,
    ...heights.flatMap((a, nth) => heights.slice(0, nth).map((b) => Math.abs(a - b))),
    ...cells.flatMap((cell) => [
      screen.label(cell),
      screen.cell(cell).estimate,
      ...screen.rows(cell).flat(),
      ...entriesOf(screen, cell).map(({ key }) => Number(key)),
    ]),
    ...(range ? [range.low, range.high, range.guesses.at(-1)?.value] : []),
    screen.level,
  ];
}

/** All the ways in which a sentence and the screen disagree. A kind of step with no claims still gets the rest. */
export function disagreements(sentence: string, step: Step, sight: Sight): string[] {
  const { before, after, outlined, pair } = sight;
  const text = sentence.replaceAll('**', '');
  const [named, { results, wrong }] = [cellsIn(text), arithmetic(text.replace(CELL, 'cell'))];
  const { says = [], maySay = [], holds = {} } = (CLAIMS[step.kind] as Claims<Step>)?.(step, sight) ?? {};
  // The day before a flood is written as a subtraction and a move as an addition, and no cell shows how often it has been called.
  const given = numbersIn(text.replace(/ − 1\)/g, ')'));
  const shown = [...[before, after].flatMap((screen) => numbersShown(screen, named)), ...says, ...maySay, ...results];
  if (text.includes(' + 1 ')) shown.push(1);
  if (step.kind === 'call' && step.times > 1) shown.push(step.times);
  const isDrawn = ({ row, col }: Cell): boolean =>
    after.drawnNodes && step.kind !== 'land'
      ? after.drawnNodes.includes(`${row},${col}`)
      : outlined.some((cell) => same(cell, { row, col }));
  const mustBeDrawn = after.drawnNodes && step.kind !== 'add' ? [...named, ...pair.filter(isCell)] : named;
  // A bold number is the one that the reader will look for.
  const bold = (sentence.match(/\*\*.+?\*\*/g) ?? []).flatMap(numbersIn);
  const isChange = step.kind !== 'relax' || step.outcome === 'improved';
  const mayBeBold =
    says.length > 0 && isChange && step.kind !== 'call'
      ? [...says, ...results, ...(step.kind === 'finish' ? maySay : [])]
      : shown;
  return [
    ...wrong.map((sum) => `${sum} is wrong`),
    ...given.filter((number) => !has(shown, number)).map((number) => `${number} is not on screen`),
    ...says.filter((number) => !has(given, number)).map((number) => `${number} is on screen, and not said`),
    ...bold.filter((number) => !has(mayBeBold, number)).map((number) => `${number} is bold, and not the step’s own`),
    ...mustBeDrawn.filter((cell) => !isDrawn(cell)).map((cell) => `${nameOf(cell)} is not marked`),
    ...Object.keys(holds)
      .filter((claim) => !holds[claim])
      .map((claim) => `untrue: ${claim}`),
  ];
}
