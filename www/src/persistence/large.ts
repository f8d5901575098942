// What only a grid too long to read in an address needs. It is fetched when one opens.
export { deflate, inflate } from './deflate.ts';
export { get, markUsed, put, tidy } from './store.ts';
