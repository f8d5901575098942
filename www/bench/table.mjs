/** @param {number[]} values @param {number} share */
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** Prints a Markdown table. @param {string[]} heads @param {(string | number)[][]} rows */
export function printTable(heads, rows) {
  console.log(`\n${[heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n')}`);
}

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The median and the worst of each measure. @param {string[]} measures @param {{ name: string, figures: number[] }[]} results */
export function printSummary(measures, results) {
  if (results.length < 2) return;
  const row = (/** @type {string} */ measure, /** @type {number} */ nth) => {
    const figures = results.map((result) => result.figures[nth]);
    const worst = Math.max(...figures);
    return [measure, percentile(figures, 0.5), worst, results[figures.indexOf(worst)].name];
  };
  printTable(['measure', 'typical', 'worst', 'where'], measures.map(row));
}
