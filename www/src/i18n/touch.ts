// Hints for a screen that is touched.

export const isTouched = (): boolean => typeof matchMedia === 'function' && matchMedia('(pointer: coarse)').matches;

/** A hint that speaks of clicks, as one that speaks of taps where there is no mouse. */
export const forPointer = (hint: string): string =>
  isTouched() ? hint.replaceAll('Click', 'Tap').replaceAll('click', 'tap').replaceAll('클릭', '탭') : hint;
