/** @param {number[]} values @param {number} share */
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** Prints a Markdown table. @param {string[]} heads @param {(string | number)[][]} rows */
export function printTable(heads, rows) {
  console.log(`\n${[heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n')}`);
}
