import '../styles/insight.css';

export { cellCard } from './cell.ts';
export { faultCard, showMistake } from './fault.ts';
export { growthCard } from './growth.ts';
export { showProof, toggleProof } from './proof.ts';
