// index.html and www/ → dist/, and the same page once more as one file that needs no server.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { licences } from './licences.mjs';
import { addOffline } from './offline.mjs';
import { announce, Failure, root } from './shell.mjs';

const configFile = join(root, 'www', 'vite.config.mjs');

export async function buildPage() {
  announce('Building dist/');
  const [dist, fileName] = [join(root, 'dist'), 'bundled.json'];
  await build({ configFile, logLevel: 'warn', build: { license: { fileName } } });
  const credits = licences(JSON.parse(readFileSync(join(dist, fileName), 'utf8')));
  rmSync(join(dist, fileName));
  writeFileSync(join(dist, 'licences.txt'), credits);
  await addOffline(dist);
  writeFileSync(join(dist, 'floodline.html'), `${await singleFile()}<!--\n${credits.replace(/--!?>/g, '->')}-->\n`);
}

async function singleFile() {
  const result = await build({
    configFile,
    logLevel: 'warn',
    plugins: [
      // These tags name files beside the page.
      {
        name: 'no-server',
        transformIndexHtml: { order: 'pre', handler: (html) => html.replace(/<[^<]* data-served \/>/g, '') },
      },
    ],
    resolve: { alias: [{ find: /(own-code)\/index\.ts$/, replacement: '$1/elsewhere.ts' }] },
    build: {
      write: false,
      cssCodeSplit: false,
      assetsInlineLimit: () => true,
      chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
      modulePreload: false,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
  if (!('output' in result)) throw new Failure('Vite returned no bundle.');
  const files = new Map(
    result.output.map((file) => [
      file.fileName,
      file.type === 'chunk' ? file.code : Buffer.from(file.source).toString(),
    ]),
  );
  /** @param {string} name */
  const take = (name) => {
    const text = files.get(name);
    if (text === undefined) throw new Failure(`The page refers to ${name}, which was not built.`);
    files.delete(name);
    return text;
  };
  const tags = /<script [^>]*src="\.\/([^"]+)"[^>]*><\/script>|<link rel="stylesheet"[^>]*href="\.\/([^"]+)"[^>]*>/g;
  const html = take('index.html').replace(tags, (_, script, style) =>
    script
      ? // Either of these would change where the HTML parser ends the script.
        `<script type="module">${take(script).replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>`
      : `<style>${take(style)}</style>`,
  );
  if (files.size > 0) throw new Failure(`The single file would lack ${[...files.keys()].join(', ')}.`);
  return html;
}
