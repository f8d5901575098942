// All that is loaded on the first click.
import '../../panels/answering/answering.css';

export { predict } from '../predict/predict.ts';
export { reopenLesson, showLessons } from './list.ts';
