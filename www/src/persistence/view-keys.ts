// Everything in a link but the grid: from the screen to keys, and back.

import { loadInsight } from '../features/insight/index.ts';
import { learningOpenerOf } from '../features/lessons/index.ts';
import { language } from '../i18n/language.ts';
import { awaited, chosenSpeed, loop, position, SPEEDS, type Speed, STRIDES, seek, stride } from '../model/player.ts';
import { session } from '../model/session.ts';
import { activity, isEmbedded, isPresenting, selected } from '../model/view.ts';
import { showsHeapTree } from '../panels/entries.ts';
import { camera, WHOLE_GRID } from '../render/flat/camera.ts';
import { type Keys, VERSION } from './fragment.ts';

const speedKey = (speed: Speed): string => (speed > 0 ? String(speed) : `${-speed}s`);

export function viewKeys(): Keys {
  const [{ problem, methods, grid }, { x, y, zoom }, cell] = [session(), camera.value, selected.value];
  const step = awaited.value ?? position.value;
  // The camera's centre is exact to well under a pixel at the greatest zoom.
  const places = 3 + String(Math.max(grid.rows, grid.cols)).length;
  return {
    v: VERSION,
    problem,
    method: methods.join(),
    step: Number.isFinite(step) ? String(step) : 'end',
    view: activity.value?.link?.(),
    cell: cell && `${cell.row},${cell.col}`,
    camera: zoom === 1 ? undefined : [x, y, zoom].map((part) => part.toFixed(places).replace(/\.?0+$/, '')).join(),
    heap: showsHeapTree.value ? 'tree' : undefined,
    stride: stride.value === 'step' ? undefined : stride.value,
    speed: chosenSpeed.value && speedKey(chosenSpeed.value),
    mode: isPresenting.value ? 'present' : undefined,
    lang: language.value,
  };
}

const numbersIn = (text: string, pattern: RegExp): number[] | undefined => pattern.exec(text)?.slice(1).map(Number);

/** Fetches what shows a link's `view`. The result opens it, and gives false if it names nothing here. */
export async function openerOf(view: string | undefined): Promise<() => boolean> {
  const [, name, number] = /^(proof|mistake)(?::(-?\d{1,15}))?$/.exec(view ?? '') ?? [];
  if (!name) return learningOpenerOf(view ?? '');
  const views = await loadInsight();
  return () => {
    if (name === 'proof') views?.showProof(number === undefined ? undefined : Number(number));
    else if (session().lanes[Number(number)]?.kind === 'wrong') void views?.showMistake(Number(number));
    else return false;
    return true;
  };
}

/** Sets the view of the open session. Returns the keys whose values made no sense; their defaults stand in. */
export function applyView(keys: Keys, openView = () => false): string[] {
  const spoilt: string[] = [];
  const read = <Value>(key: keyof Keys, parse: (text: string) => Value | undefined): Value | undefined => {
    const value = keys[key] === undefined ? undefined : parse(keys[key]);
    if (keys[key] !== undefined && value === undefined) spoilt.push(key);
    return value;
  };
  const oneOf = <Value extends string>(key: keyof Keys, values: Value[]): Value | undefined =>
    read(key, (text) => values.find((value) => value === text));

  const mode = oneOf('mode', ['present', 'embed']);
  isPresenting.value = mode === 'present';
  isEmbedded.value = mode === 'embed';
  showsHeapTree.value = oneOf('heap', ['list', 'tree']) === 'tree';
  stride.value = oneOf('stride', STRIDES) ?? 'step';
  chosenSpeed.value = read('speed', (text) => SPEEDS.find((speed) => speedKey(speed) === text));
  oneOf('lang', ['en', 'ko']);
  const range = read('loop', (text): [number, number] | undefined => {
    const [from = 0, to = 0] = numbersIn(text, /^(\d{1,15})-(\d{1,15})$/) ?? [];
    return from < to ? [from, to] : undefined;
  });
  loop.value = isEmbedded.value ? range : undefined;

  const step =
    read('step', (text) => (text === 'end' ? Number.POSITIVE_INFINITY : numbersIn(text, /^(\d{1,15})$/)?.[0])) ??
    loop.value?.[0];
  seek(step ?? 0);
  if (keys.view !== undefined) {
    if (!openView()) spoilt.push('view');
    // An activity may go to a step of its own, which the user was then free to leave.
    else if (!activity.value?.step && step !== undefined) seek(step);
  }

  const { rows, cols } = session().grid;
  const cell = read('cell', (text) => {
    const [row = 0, col = 0] = numbersIn(text, /^(\d+),(\d+)$/) ?? [];
    return row >= 1 && row <= rows && col >= 1 && col <= cols ? { row, col } : undefined;
  });
  const view = read('camera', (text) => {
    const [x = 0, y = 0, zoom = 0] = numbersIn(text, /^([\d.]{1,24}),([\d.]{1,24}),([\d.]{1,24})$/) ?? [];
    return x <= 1 && y <= 1 && zoom >= 1 && zoom < 1e12 ? { x, y, zoom } : undefined;
  });
  selected.value = cell;
  camera.value = view ?? WHOLE_GRID;
  return spoilt;
}
