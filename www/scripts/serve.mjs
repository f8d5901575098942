// Serves the built page to this computer only.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, relative, resolve, sep } from 'node:path';

const DIST = resolve(import.meta.dirname, '../../dist');

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.gif': 'image/gif',
  '.html': 'text/html; charset=utf-8',
  '.jpg': 'image/jpeg',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.mjs': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webp': 'image/webp',
  '.webmanifest': 'application/manifest+json',
  '.woff2': 'font/woff2',
  '.zip': 'application/zip',
};

/**
 * Each of the page's files by its address. A request is looked up here and never becomes a path itself.
 * @param {string} base
 * @param {string} folder
 */
function listFiles(base, folder) {
  const files = new Map([[base, join(folder, 'index.html')]]);
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    if (entry.isFile()) files.set(base + relative(folder, file).split(sep).map(encodeURIComponent).join('/'), file);
  }
  return files;
}

/**
 * @param {number} port 0 takes any free one
 * @param {string} [base] the folder in the address, with a slash at each end
 * @param {string} [folder] where the page was built
 */
export async function serve(port, base = '/', folder = DIST) {
  let files = listFiles(base, folder);
  const server = createServer(async (request, response) => {
    const [path = ''] = (request.url ?? '').split('?');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { allow: 'GET, HEAD' }).end();
      return;
    }
    try {
      // The page may have been rebuilt since, under new names.
      if (!files.has(path)) files = listFiles(base, folder);
      const file = files.get(path) ?? '';
      const body = await readFile(file);
      const type = TYPES[extname(file)] ?? 'application/octet-stream';
      response.writeHead(200, { 'content-type': type, 'content-length': body.length, 'cache-control': 'no-cache' });
      response.end(body);
    } catch {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found\n');
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { server, url: `http://localhost:${address.port}${base}` };
}
