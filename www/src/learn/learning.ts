// All that is loaded on the first click.
import '../styles/learn.css';

export { reopenLesson, showLessons } from './catalogue.ts';
export { predict } from './predict.ts';
