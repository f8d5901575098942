import './insight.css';

export { growthCard } from './growth/card.ts';
export { stopMeasuring } from './growth/measure.ts';
export { faultCard, showMistake } from './mistakes.ts';
export { showProof, toggleProof } from './proof.ts';
