/** What every hand-in has in it, before its version. */
export const HAND_IN_MARK = 'floodline-homework:';
