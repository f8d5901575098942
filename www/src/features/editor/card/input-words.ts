import { isMap } from '../../../catalog/cells.ts';
import { infoOf } from '../../../catalog/index.ts';
import type { Shape } from '../../../engine/index.ts';
import type { Session } from '../../../model/session.ts';
import { graphEditorText } from '../graph/text.ts';
import { editorText } from './text.ts';

/** The card's words that depend on what the problem takes. */
interface InputWords extends Record<'placeholder' | 'anywhere' | 'rows' | 'cols', string> {
  shapes: Partial<Record<Shape, string>>;
  worst?: string;
  notCopied?: string;
}

export function inputWords({ graph, problem }: Session): InputWords {
  if (graph) {
    const t = graphEditorText();
    return infoOf(problem)?.layout === 'pairs' ? { ...t, placeholder: t.pairsPlaceholder } : t;
  }
  const t = editorText();
  return isMap(problem) ? { ...t, shapes: { ...t.shapes, ...t.mapShapes } } : t;
}
