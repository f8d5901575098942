// What an export shows of one step.

import { render } from 'lit-html';
import { terms } from '../../catalog/terms.ts';
import { isCell } from '../../engine/index.ts';
import { cellsOf } from '../../model/focus.ts';
import type { Lane } from '../../model/lane.ts';
import { sentenceFor } from '../../model/narration.ts';
import type { Camera, View } from '../../model/view.ts';
import type { Workspace } from '../../model/workspace.ts';
import { type Picture, pictureOf } from '../../render/picture.ts';
import type { Size } from '../../render/renderer.ts';
import { exportText } from './text.ts';
import type { Stage } from './walker.ts';

export interface LaneCapture {
  /** The method's name; none for a proof. */
  name: string | undefined;
  picture: Picture;
  sentence: string;
  /** The line of pseudocode that was run. */
  code: string | undefined;
}

export const laneName = ({ words: { name }, fault }: Lane): string =>
  fault ? `${name} (${terms().kinds[fault]})` : name;

function sentenceOnScreen({ session, view }: Workspace, lane: Lane): string {
  const { step, taken } = lane.run.moment();
  // On screen the first sentence goes on to say which key to press.
  return step ? sentenceFor(session, lane, step, taken, view.hidesAnswer()) : lane.words.about;
}

/** A lane where its run now is. A hidden answer stays hidden, though a range may come to the last step unseen. */
export function captureLane(workspace: Workspace, lane: Lane): LaneCapture {
  const { step } = lane.run.moment();
  const tellsAnswer = step?.kind === 'finish' && workspace.view.hidesAnswer();
  return {
    name: laneName(lane),
    picture: pictureOf(workspace, lane),
    sentence: tellsAnswer ? exportText().endHidden : sentenceOnScreen(workspace, lane),
    code: lane.code[step?.line ?? -1]?.text.trim(),
  };
}

/** Gives a function that captures lanes at one step after another. Zoomed in, each lane's camera goes with its step. */
export function followingCapture({ workspace, renderer }: Stage, size: Size): (lane: Lane) => LaneCapture {
  const cameras = new Map<Lane, Camera>();
  return (lane) => {
    const capture = captureLane(workspace, lane);
    const { focus, camera: usual } = capture.picture;
    const { step } = lane.run.moment();
    const cells = [...(step ? cellsOf(step) : []), focus.other, focus.current].filter(isCell);
    const before = { ...(cameras.get(lane) ?? usual), zoom: usual.zoom };
    const camera = renderer.snapshotCamera({ ...capture.picture, camera: before }, cells, size);
    cameras.set(lane, camera);
    return { ...capture, picture: { ...capture.picture, camera } };
  };
}

function activityCaption(view: View): string | undefined {
  const caption = view.activity.value?.caption?.();
  const holder = document.createElement('div');
  if (!caption) return undefined;
  render(caption, holder);
  for (const control of holder.querySelectorAll('button, input, select, .spoken')) control.remove();
  for (const bold of holder.querySelectorAll('b')) bold.replaceWith(`**${bold.textContent}**`);
  return holder.textContent.trim();
}

export function captureScreen(workspace: Workspace): LaneCapture[] {
  const { view } = workspace;
  const caption = activityCaption(view);
  const isProof = view.activity.value?.exhibit !== undefined;
  const chain = view.activity.value?.pick ? undefined : view.selected.value;
  return workspace.session.lanes.slice(0, isProof ? 1 : 2).map((lane, nth) => {
    const capture = captureLane(workspace, lane);
    return {
      ...capture,
      name: isProof ? undefined : capture.name,
      picture: {
        ...capture.picture,
        selected: view.selected.value,
        selectedLayer: view.selectedLayer.value,
        chain,
      },
      sentence: caption === undefined ? sentenceOnScreen(workspace, lane) : nth === 0 ? caption : '',
    };
  });
}
