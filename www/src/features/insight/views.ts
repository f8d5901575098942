import './insight.css';

export { growthCard } from './growth.ts';
export { faultCard, showMistake } from './mistakes.ts';
export { showProof, toggleProof } from './proof.ts';
