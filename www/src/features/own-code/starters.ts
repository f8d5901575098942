// Each problem's first method as a plain Python program, which reads what `starterInput` writes.

const loaders = import.meta.glob<string>('@drivers/starters/*.py', { query: '?raw', import: 'default' });

/** The source of a problem's starter, fetched on first use. */
export async function starterOf(problem: string): Promise<string> {
  const load = Object.entries(loaders).find(([path]) => path.endsWith(`/${problem}.py`))?.[1];
  if (!load) throw new Error(`there is no starter for “${problem}”`);
  return load();
}
