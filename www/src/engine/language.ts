// Both the reader and the checker have this function.
import { type Language, languageOf as languageOfAll } from '../../pkg/floodline.js';

/** No program that can be checked is longer, and a large grid would take long to search. */
const LONGEST_SEARCHED = 2 ** 17;

export const languageOf = (text: string): Language | undefined => languageOfAll(text.slice(0, LONGEST_SEARCHED));
