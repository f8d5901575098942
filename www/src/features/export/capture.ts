// What an export shows of one step, and the way through a range of steps.
import { render } from 'lit-html';
import { shellText } from '../../app/text.ts';
import { methodWords } from '../../catalog/index.ts';
import type { Stride } from '../../engine/index.ts';
import type { Lane } from '../../model/lane.ts';
import { focusOf, sentenceFor } from '../../model/narration.ts';
import { position } from '../../model/player.ts';
import { hasSession, session } from '../../model/session.ts';
import { activity, selected } from '../../model/view.ts';
import { pictureOf } from '../../render/board.ts';
import type { Picture } from '../../render/flat/draw.ts';
import { breathe } from '../../ui/scheduling.ts';

export interface Shot {
  /** The method's name; none for a proof. */
  name: string | undefined;
  picture: Picture;
  sentence: string;
  /** The line of pseudocode that was run. */
  code: string | undefined;
}

export interface Range {
  from: number;
  to: number;
  by: Stride;
}

export interface Job {
  signal: AbortSignal;
  /** From 0 to 1. */
  report(share: number): void;
}

export function laneName({ method, kind }: Lane): string {
  const { name } = methodWords(session().problem, method);
  return kind === 'correct' ? name : `${name} (${shellText().kinds[kind]})`;
}

/** A lane where its run now is, whatever activity is open. */
export function shotOf(lane: Lane): Shot {
  const { step, taken } = lane.run.moment();
  return {
    name: laneName(lane),
    picture: { ...pictureOf(lane), scene: lane.run, structure: lane.structure, focus: focusOf(step) },
    // On screen the first sentence goes on to say which key to press.
    sentence: step ? sentenceFor(lane, step, taken) : methodWords(session().problem, lane.method).about,
    code: step && lane.code[step.line]?.text.trim(),
  };
}

function activityCaption(): string | undefined {
  const [caption, holder] = [activity.value?.caption?.(), document.createElement('div')];
  if (!caption) return undefined;
  render(caption, holder);
  for (const control of holder.querySelectorAll('button, input, select, .spoken')) control.remove();
  for (const bold of holder.querySelectorAll('b')) bold.replaceWith(`**${bold.textContent}**`);
  return holder.textContent.trim();
}

export function shotsOnScreen(): Shot[] {
  const [{ lanes }, caption, isProof] = [session(), activityCaption(), activity.value?.exhibit !== undefined];
  const chain = activity.value?.pick ? undefined : selected.value;
  return lanes.slice(0, isProof ? 1 : 2).map((lane, nth) => {
    const shot = shotOf(lane);
    return {
      ...shot,
      name: isProof ? undefined : shot.name,
      picture: { ...pictureOf(lane), selected: selected.value, chain },
      sentence: caption === undefined ? shot.sentence : nth === 0 ? caption : '',
    };
  });
}

/** Visits steps of the session that is open now. It stops with an `AbortError` if that is replaced, or the job is cancelled. */
export class Tour {
  readonly #session = session();
  readonly #signal: AbortSignal;

  constructor(signal: AbortSignal) {
    this.#signal = signal;
  }

  /** Calls `look` with every run at `step`. They are back in place before the page gets its turn. */
  async at<Seen>(step: number, look: (lanes: readonly Lane[]) => Seen): Promise<Seen> {
    await breathe();
    this.#signal.throwIfAborted();
    if (!hasSession() || session() !== this.#session) throw new DOMException('Another grid is open.', 'AbortError');
    const { lanes } = this.#session;
    try {
      for (const { run } of lanes) run.seek(step);
      return look(lanes);
    } finally {
      for (const { run } of lanes) run.seek(position.value);
    }
  }

  /** Each stride of a range, with both of its ends; or, of more than `most`, that many evenly spaced steps. */
  async stops({ from, to, by }: Range, most: number): Promise<number[]> {
    const stops = [from];
    const lead = this.#session.lanes.reduce((a, b) => (b.indexed.value > a.indexed.value ? b : a));
    const strideOn = (): number => {
      lead.run.advance(1, by);
      return lead.run.moment().taken;
    };
    for (let last = from; last < to && stops.length <= most; stops.push(last)) {
      const next = by === 'step' ? last + 1 : await this.at(last, strideOn);
      last = next > last ? Math.min(next, to) : to;
    }
    if (stops.length <= most) return by === 'cell' && lead.structure === 'forest' ? this.#atUnions(stops, lead) : stops;
    return Array.from({ length: most }, (_, nth) => from + Math.round((nth * (to - from)) / (most - 1)));
  }

  /** A cell's turn in a forest begins with the cell alone, so its last union tells more. Both ends stay. */
  async #atUnions(stops: number[], { run }: Lane): Promise<number[]> {
    const lastUnion = (from: number, before: number): number => {
      let found = from;
      for (let at = from + 1; at < before; at += 1) {
        run.advance(1);
        if (run.moment().step?.kind === 'union') found = at;
      }
      return found;
    };
    const moved: number[] = [];
    for (const [nth, stop] of stops.entries()) {
      const isKept = (): boolean => nth === 0 || run.moment().step?.kind === 'union';
      moved.push(await this.at(stop, () => (isKept() ? stop : lastUnion(stop, stops[nth + 1] ?? stop))));
    }
    return moved;
  }
}
