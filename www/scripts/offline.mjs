// Adds to dist/ what lets it be installed and work with no network.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { root } from './shell.mjs';

/** @param {string} folder a built page */
export async function addOffline(folder) {
  const assets = readdirSync(join(folder, 'assets')).map((name) => `assets/${name}`);
  const manifest = {
    name: 'Floodline',
    start_url: './',
    display: 'standalone',
    icons: [{ src: assets.find((name) => name.startsWith('assets/icon-')), sizes: '512x512', type: 'image/png' }],
  };
  writeFileSync(join(folder, 'manifest.webmanifest'), JSON.stringify(manifest));

  const large = assets.filter((name) => /^assets\/(pyodide|python_stdlib|java_bg)/.test(name));
  const hashed = assets.filter((name) => !large.includes(name) && !name.startsWith('assets/preview-'));
  const named = ['index.html', 'manifest.webmanifest', 'licences.txt'].map((url) => ({
    url,
    revision: createHash('sha256')
      .update(readFileSync(join(folder, url)))
      .digest('hex'),
  }));
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: {
      'process.env.NODE_ENV': '"production"',
      PAGE_FILES: JSON.stringify([...named, ...hashed.map((url) => ({ url, revision: null }))]),
      LARGE_FILES: JSON.stringify(large),
    },
    build: {
      outDir: folder,
      emptyOutDir: false,
      // Browsers look for a new release under this name, so it must stay.
      lib: {
        entry: join(root, 'www/offline/worker.ts'),
        formats: ['iife'],
        name: 'offline',
        fileName: () => 'offline.js',
      },
    },
  });
}
