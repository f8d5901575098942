/** The model's only source of time, so that it needs no browser. */
export interface Clock {
  /** In milliseconds, as frames are. */
  now(): number;
  requestFrame(tick: (now: number) => void): number;
  cancelFrame(frame: number): void;
  /** Resolves once other work has had a turn. */
  nextTurn(): Promise<void>;
  /** A turn that nothing else wants. */
  nextSpareTurn(): Promise<void>;
  /** Resolves once what has changed so far has been shown, if anything is being shown. */
  nextPaint(): Promise<void>;
}
