// What an export shows of one step.

import { render } from 'lit-html';
import { terms } from '../../catalog/terms.ts';
import { isCell } from '../../engine/index.ts';
import { focusOf } from '../../model/focus.ts';
import type { Lane } from '../../model/lane.ts';
import { sentenceFor } from '../../model/narration.ts';
import type { Camera, View } from '../../model/view.ts';
import type { Workspace } from '../../model/workspace.ts';
import { type Picture, pictureOf } from '../../render/picture.ts';
import type { Size } from '../../render/renderer.ts';
import type { Host } from '../feature.ts';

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

/** A lane where its run now is, whatever activity is open. */
export function captureLane(workspace: Workspace, lane: Lane): LaneCapture {
  const { step, taken } = lane.run.moment();
  return {
    name: laneName(lane),
    picture: { ...pictureOf(workspace, lane), scene: lane.run, notation: lane.notation, focus: focusOf(step) },
    // On screen the first sentence goes on to say which key to press.
    sentence: step ? sentenceFor(workspace.session, lane, step, taken, workspace.view.hidesAnswer()) : lane.words.about,
    code: lane.code[lane.lineOf(step) ?? -1]?.text.trim(),
  };
}

/** Gives a function that captures lanes at one step after another. Zoomed in, each lane's camera goes with its step. */
export function followingCapture(host: Host, size: Size): (lane: Lane) => LaneCapture {
  const cameras = new Map<Lane, Camera>();
  return (lane) => {
    const capture = captureLane(host.workspace, lane);
    const { focus, camera: onScreen } = capture.picture;
    // Where both do not fit, the current cell wins.
    const camera = [focus.other, focus.current]
      .filter(isCell)
      .reduce(
        (camera, cell) => host.renderer.snapshotCamera({ ...capture.picture, camera }, cell, size),
        cameras.get(lane) ?? onScreen,
      );
    cameras.set(lane, camera);
    return { ...capture, picture: { ...capture.picture, camera } };
  };
}

function activityCaption(view: View): string | undefined {
  const [caption, holder] = [view.activity.value?.caption?.(), document.createElement('div')];
  if (!caption) return undefined;
  render(caption, holder);
  for (const control of holder.querySelectorAll('button, input, select, .spoken')) control.remove();
  for (const bold of holder.querySelectorAll('b')) bold.replaceWith(`**${bold.textContent}**`);
  return holder.textContent.trim();
}

export function captureScreen(workspace: Workspace): LaneCapture[] {
  const { view } = workspace;
  const [{ lanes }, caption, isProof] = [
    workspace.session,
    activityCaption(view),
    view.activity.value?.exhibit !== undefined,
  ];
  const chain = view.activity.value?.pick ? undefined : view.selected.value;
  return lanes.slice(0, isProof ? 1 : 2).map((lane, nth) => {
    const capture = captureLane(workspace, lane);
    return {
      ...capture,
      name: isProof ? undefined : capture.name,
      picture: {
        ...pictureOf(workspace, lane),
        selected: view.selected.value,
        selectedLayer: view.selectedLayer.value,
        chain,
      },
      sentence: caption === undefined ? capture.sentence : nth === 0 ? caption : '',
    };
  });
}
