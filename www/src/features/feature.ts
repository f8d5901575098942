// What a feature is given, and where it can appear. app/features.ts lists them all.

import type { TemplateResult } from 'lit-html';
import type { Workspace } from '../model/workspace.ts';
import type { Keys } from '../persistence/fragment.ts';
import type { SceneOutcome } from '../persistence/links.ts';
import type { ViewOpener } from '../persistence/view-keys.ts';
import type { Renderer } from '../render/renderer.ts';

/** Scenes with notes, to be made into slides. */
export interface SlideShow {
  title: string;
  notes: string[];
  /** Calls `use`, which may put each note's scene on screen, and then brings back what was there. */
  withScenes<Result>(use: (open: (nth: number) => Promise<SceneOutcome>) => Promise<Result>): Promise<Result>;
}

export interface Host {
  readonly workspace: Workspace;
  /** The first lane's. Ask for it at each use. */
  readonly renderer: Renderer;
  /** Opens a link or the text of a saved file. If it cannot, it says why and leaves what is open alone. */
  openLink(text: string): Promise<void>;
  /** The same for a link's keys. The language, the mode and any open lesson stay as they are. */
  openScene(keys: Keys): Promise<SceneOutcome>;
  /** The buttons that save a show as slides, for a dialog that has an `outcomeLine`. */
  slideButtons(show: () => SlideShow): unknown;
  /** Offers a pasted text, or a file's, to the features. False if it is for none of them, and so is to be read as a grid. */
  offer(text: string, fileName?: string): boolean;
  /** The same for files that are dropped together. */
  offerFiles(files: File[]): Promise<boolean>;
  /** Opens the tools that change the grid. */
  edit(): void;
}

/** The places on the main screen that a feature can fill. Each is drawn again when a signal that it read changes. */
export interface Slots {
  /** Among the header's quiet buttons. */
  navigation?(): unknown;
  /** On the front page: in its header, and after its first button. */
  frontNavigation?(): unknown;
  frontButton?(): unknown;
  /** On the front page, beside the flood. */
  frontFigure?(): unknown;
  /** In the header's menu. */
  menu?(): unknown;
  /** Beside the button that ends presentation mode. */
  presenting?(): unknown;
  /** At the end of the header. */
  mainButton?(): unknown;
  /** Under the question, after the example and the grid's settings. */
  settings?(): unknown;
  /** Under the question, in place of the grid's size, unless it gives nothing. */
  aboutGrid?(): TemplateResult | undefined;
  /** Between the question and the grid. */
  aboveGrid?(): unknown;
  /** Under the grid, before the buttons for the view. */
  tools?(): unknown;
  /** While a user's program is open: in place of the header's pickers, and of the stage and the side column. */
  programPickers?(): unknown;
  programScreen?(): unknown;
  /** After the answer, while that is shown. */
  besideAnswer?(): unknown;
  /** Beside the pseudocode of a problem's first method. */
  besideCode?(): unknown;
  /** In the side column, above the panels. */
  cards?(): unknown;
}

/** The part of a feature that is in the first load. To take over the screen, it begins an `Activity`. */
export interface Feature extends Slots {
  /** Called once, when the first session is on screen. */
  start?(): void;
  /** Reopens what its activity's `link()` gave. Nothing, if that is another feature's. */
  openerOf?: ViewOpener;
  /** Whether it takes a text that is offered. */
  takes?(text: string, fileName?: string): boolean;
  takesFiles?(files: File[]): Promise<boolean>;
  edit?(): void;
  slideButtons?(show: () => SlideShow): unknown;
  /** In the search, under the news that a problem with this name is not here. */
  forMissingProblem?(name: string): unknown;
}
