// Messages for the kinds of a tagged union.

/** A sentence for every kind, so that a kind that the reader gains fails the type check. */
export type Wording<Union extends { kind: string }> = { [Each in Union as Each['kind']]: (each: Each) => string };

export function word<Union extends { kind: string }>(wording: Wording<Union>, each: Union): string {
  return (wording as unknown as Record<string, (each: Union) => string>)[each.kind]?.(each) ?? each.kind;
}
