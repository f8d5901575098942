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
    const info = infoOf(problem);
    if (info?.isWeighted) return t;
    return { ...t, placeholder: info?.layout === 'pairs' ? t.pairsPlaceholder : t.unweightedPlaceholder };
  }
  const t = editorText();
  return isMap(problem) ? { ...t, shapes: { ...t.shapes, ...t.mapShapes } } : t;
}
