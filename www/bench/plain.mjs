// The three core problems as one would write them in JavaScript with typed arrays: what the wasm has to beat.

/** @typedef {{ rows: number, cols: number, values: Int32Array }} Plain */

/** @param {Plain} grid @param {number} cell @param {number} direction @returns {number} the neighbour, or -1 */
function neighbour({ cols, values }, cell, direction) {
  if (direction === 0) return cell >= cols ? cell - cols : -1;
  if (direction === 1) return (cell + 1) % cols ? cell + 1 : -1;
  if (direction === 2) return cell + cols < values.length ? cell + cols : -1;
  return cell % cols ? cell - 1 : -1;
}

/** Dijkstra on a binary heap, with each key and cell packed in one float. @param {Plain} grid */
function ladder(grid) {
  const { values } = grid;
  const [best, heap] = [new Int32Array(values.length).fill(2 ** 31 - 1), new Float64Array(4 * values.length)];
  let size = 1;
  best[0] = 0;
  for (;;) {
    const [top, last] = [heap[0], heap[--size]];
    let place = 0;
    for (let child = 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && heap[child + 1] < heap[child]) child++;
      if (heap[child] >= last) break;
      heap[place] = heap[child];
      place = child;
    }
    heap[place] = last;
    const key = Math.floor(top / values.length);
    const cell = top - key * values.length;
    if (cell === values.length - 1) return key;
    for (let direction = 0; direction < 4 && key === best[cell]; direction++) {
      const next = neighbour(grid, cell, direction);
      if (next < 0) continue;
      const offer = Math.max(key, values[next] - values[cell]);
      if (offer >= best[next]) continue;
      best[next] = offer;
      const entry = offer * values.length + next;
      for (place = size++; place > 0 && heap[(place - 1) >> 1] > entry; place = (place - 1) >> 1)
        heap[place] = heap[(place - 1) >> 1];
      heap[place] = entry;
    }
  }
}

/** Union-find with time run backwards. The values are the days. @param {Plain} grid */
function lastDay(grid) {
  const { cols, values } = grid;
  const [top, bottom] = [values.length, values.length + 1];
  const [parent, floods] = [new Int32Array(values.length + 2).fill(-1), new Int32Array(values.length + 1)];
  for (let cell = 0; cell < values.length; cell++) floods[values[cell]] = cell;
  /** @param {number} node */
  const find = (node) => {
    let root = node;
    while (parent[root] >= 0) root = parent[root];
    if (root !== node) parent[node] = root;
    return root;
  };
  /** A root holds minus its size. @param {number} a @param {number} b */
  const union = (a, b) => {
    const first = find(a);
    const second = find(b);
    if (first === second) return;
    const large = parent[first] < parent[second] ? first : second;
    const small = first + second - large;
    parent[large] += parent[small];
    parent[small] = large;
  };
  for (let day = values.length; ; day--) {
    const cell = floods[day];
    for (let direction = 0; direction < 4; direction++) {
      const next = neighbour(grid, cell, direction);
      if (next >= 0 && values[next] > day) union(cell, next);
    }
    if (cell < cols) union(cell, top);
    if (cell >= values.length - cols) union(cell, bottom);
    if (find(top) === find(bottom)) return day - 1;
  }
}

/** DFS with memory, on a stack of its own and with exact counts. @param {Plain} grid */
function downhill(grid) {
  const { values } = grid;
  /** @type {bigint[]} */
  const counts = new Array(values.length).fill(0n);
  const [tried, stack] = [new Uint8Array(values.length), new Int32Array(values.length)];
  counts[values.length - 1] = 1n;
  tried[values.length - 1] = 4;
  for (let depth = 0; depth >= 0; ) {
    const cell = stack[depth];
    if (tried[cell] === 4) {
      if (--depth >= 0) counts[stack[depth]] += counts[cell];
      continue;
    }
    const next = neighbour(grid, cell, tried[cell]++);
    if (next >= 0 && values[next] < values[cell]) stack[++depth] = next;
  }
  return counts[0];
}

/** @type {Record<string, (grid: Plain) => number | bigint>} */
export const PLAIN = { ladder, 'last-day': lastDay, downhill };
