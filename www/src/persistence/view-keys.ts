// Everything in a link but the grid: from the screen to keys, and back.

import { language } from '../i18n/language.ts';
import { SPEEDS, type Speed, STRIDES } from '../model/player.ts';
import { OWN_METHOD } from '../model/program.ts';
import { HIGHEST_TILT, LOWEST_TILT, USUAL_ANGLES, WHOLE_GRID } from '../model/view.ts';
import type { Workspace } from '../model/workspace.ts';
import { type Keys, VERSION } from './fragment.ts';

const speedKey = (speed: Speed): string => (speed > 0 ? String(speed) : `${-speed}s`);

/** The keys of a user's program, which need no grid. */
export function programKeys({ program, view }: Workspace): Keys | undefined {
  const { keys, player } = program.value ?? {};
  if (!(keys?.code || keys?.against) || !player) return undefined;
  return {
    v: VERSION,
    method: OWN_METHOD,
    ...keys,
    answer: view.isAnswerCovered.value ? 'hidden' : undefined,
    speed: player.chosenSpeed.value && speedKey(player.chosenSpeed.value),
    mode: view.isPresenting.value ? 'present' : undefined,
    lang: language.value,
  };
}

export function viewKeys(workspace: Workspace): Keys {
  const keys = sessionKeys(workspace);
  const program = programKeys(workspace);
  const isCompared = workspace.program.value?.rivalFirstIndex !== undefined;
  return program ? { ...keys, ...program, method: isCompared ? `${OWN_METHOD},${keys.method}` : OWN_METHOD } : keys;
}

function sessionKeys(workspace: Workspace): Keys {
  const { player, view } = workspace;
  const { problem, judge, methods, grid } = workspace.session;
  const { x, y, zoom } = view.camera.value;
  const cell = view.selected.value;
  const angles = view.angles.value;
  const step = player.awaited.value ?? player.position.value;
  // The camera's centre is exact to well under a pixel at the greatest zoom.
  const places = 3 + String(Math.max(grid.rows, grid.cols)).length;
  return {
    v: VERSION,
    problem,
    judge: judge?.id,
    case: workspace.session.caseNumber?.toString(),
    method: methods.join(),
    step: Number.isFinite(step) ? String(step) : 'end',
    view: view.activity.value?.link?.(),
    cell: cell && `${cell.row},${cell.col}`,
    lane: cell && view.selectedLane.value > 0 ? '1' : undefined,
    layer: cell && view.selectedLayer.value?.toString(),
    layers: view.layering.value === 'apart' ? undefined : String(view.layering.value),
    camera: zoom === 1 ? undefined : [x, y, zoom].map((part) => part.toFixed(places).replace(/\.?0+$/, '')).join(),
    look: view.look.value === 'flat' ? undefined : view.look.value,
    angles:
      view.look.value === 'flat' || angles === USUAL_ANGLES
        ? undefined
        : [angles.turn, angles.tilt].map(Math.round).join(),
    heap: view.showsHeapTree.value ? 'tree' : undefined,
    answer: view.isAnswerCovered.value ? 'hidden' : undefined,
    stride: player.stride.value === 'step' ? undefined : player.stride.value,
    speed: player.chosenSpeed.value && speedKey(player.chosenSpeed.value),
    mode: view.isPresenting.value ? 'present' : undefined,
    homework: view.homework.value,
    lang: language.value,
  };
}

const numbersIn = (text: string, pattern: RegExp): number[] | undefined => pattern.exec(text)?.slice(1).map(Number);

export const caseIn = (keys: Keys): number | undefined => numbersIn(keys.case ?? '', /^([1-9]\d{0,8})$/)?.[0];

/** Opens a view, or gives false if it names nothing here. One that opens later must leave a link's own step alone. */
type OpenView = (hasStep?: boolean) => boolean;

/** Fetches what shows a link's `view`, or as `code` the program that its keys hold. As `lesson`, it opens theirs. */
export type ViewOpener = (view: string, keys: Keys) => Promise<OpenView | undefined>;

/** Sets the view of the open session. Returns the keys whose values made no sense; their defaults stand in. */
export function applyView(workspace: Workspace, keys: Keys, openView: OpenView = () => false): string[] {
  const { player, view } = workspace;
  const invalid: string[] = [];
  const read = <Value>(key: keyof Keys, parse: (text: string) => Value | undefined): Value | undefined => {
    const value = keys[key] === undefined ? undefined : parse(keys[key]);
    if (keys[key] !== undefined && value === undefined) invalid.push(key);
    return value;
  };
  const oneOf = <Value extends string>(key: keyof Keys, values: Value[]): Value | undefined =>
    read(key, (text) => values.find((value) => value === text));

  const mode = oneOf('mode', ['present', 'embed']);
  view.isPresenting.value = mode === 'present';
  view.isEmbedded.value = mode === 'embed';
  view.showsHeapTree.value = oneOf('heap', ['list', 'tree']) === 'tree';
  // A link that does not say leaves a teacher's choice alone.
  const answer = oneOf('answer', ['hidden', 'shown']);
  if (answer) view.isAnswerCovered.value = answer === 'hidden';
  player.stride.value = oneOf('stride', STRIDES) ?? 'step';
  player.chosenSpeed.value = read('speed', (text) => SPEEDS.find((speed) => speedKey(speed) === text));
  oneOf('lang', ['en', 'ko']);
  read('case', () => caseIn(keys));
  const range = read('loop', (text): [number, number] | undefined => {
    const [from = 0, to = 0] = numbersIn(text, /^(\d{1,15})-(\d{1,15})$/) ?? [];
    return from < to ? [from, to] : undefined;
  });
  player.loop.value = view.isEmbedded.value ? range : undefined;

  const step =
    read('step', (text) => (text === 'end' ? Number.POSITIVE_INFINITY : numbersIn(text, /^(\d{1,15})$/)?.[0])) ??
    player.loop.value?.[0];
  player.seek(step ?? 0);
  if (keys.view !== undefined) {
    if (!openView(step !== undefined)) invalid.push('view');
    // An activity may go to a step of its own, which the user was then free to leave.
    else if (!view.activity.value?.step && step !== undefined) player.seek(step);
  }

  const { rows, cols } = workspace.session.grid;
  const cell = read('cell', (text) => {
    const [row = 0, col = 0] = numbersIn(text, /^(\d+),(\d+)$/) ?? [];
    return row >= 1 && row <= rows && col >= 1 && col <= cols ? { row, col } : undefined;
  });
  const linked = read('camera', (text) => {
    const [x = 0, y = 0, zoom = 0] = numbersIn(text, /^([\d.]{1,24}),([\d.]{1,24}),([\d.]{1,24})$/) ?? [];
    return x <= 1 && y <= 1 && zoom >= 1 && zoom < 1e12 ? { x, y, zoom } : undefined;
  });
  const layerIn = (text: string): number | undefined =>
    numbersIn(text, /^(\d+)$/)?.find((layer) => layer < workspace.session.layers);
  view.select(
    cell,
    Number(
      oneOf(
        'lane',
        workspace.session.lanes.map((_, nth) => String(nth)),
      ) ?? 0,
    ),
    read('layer', layerIn),
  );
  view.layering.value =
    read('layers', (text) => (text === 'merged' || text === 'apart' ? text : layerIn(text))) ?? 'apart';
  view.camera.value = linked ?? WHOLE_GRID;
  view.look.value = oneOf('look', ['flat', 'relief']) ?? 'flat';
  const angles = read('angles', (text) => {
    const [turn = 0, tilt = 0] = numbersIn(text, /^(\d{1,3}),(\d{1,2})$/) ?? [];
    return turn <= 360 && tilt >= LOWEST_TILT && tilt <= HIGHEST_TILT ? { turn, tilt } : undefined;
  });
  view.angles.value = angles ?? USUAL_ANGLES;
  const homework = read('homework', (text) => /^[a-z\d,-]{1,200}$/.exec(text)?.[0]);
  view.homework.value = view.isEmbedded.value ? undefined : homework;
  return invalid;
}
