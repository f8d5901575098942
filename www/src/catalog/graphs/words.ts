// All that is said about graphs, which is fetched with them.

export { chapterOnGraph, endOnGraph, narrateOnGraph } from './narrate.ts';
export { faultOnGraph, proofOnGraph } from './reasons.ts';
export { graphStepText } from './step-text.ts';
export { graphText } from './text.ts';
