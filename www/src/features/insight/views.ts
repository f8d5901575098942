import './insight.css';

export { cellCard } from '../../panels/cell.ts';
export { growthCard } from './growth.ts';
export { faultCard, showMistake } from './mistakes.ts';
export { showProof, toggleProof } from './proof.ts';
