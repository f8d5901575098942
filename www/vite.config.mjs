import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { defineConfig } from 'vite';

const PYTHON_FILES = ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'];
const sizes = PYTHON_FILES.map((name) => statSync(createRequire(import.meta.url).resolve(`pyodide/${name}`)).size);

export default defineConfig({
  root: resolve(import.meta.dirname, '..'),
  // Relative addresses let dist/ work from any folder.
  base: './',
  publicDir: false,
  resolve: { alias: { '@drivers': resolve(import.meta.dirname, '../crates/floodline-code/drivers') } },
  plugins: [
    {
      name: 'preview-address',
      // Most sites that show a link's preview need its whole address.
      transformIndexHtml: (html) => html.replace(/(?<=og:image" content=")\.\//, process.env.FLOODLINE_SITE ?? './'),
    },
  ],
  define: { PYTHON_BYTES: sizes.reduce((sum, size) => sum + size) },
  build: {
    target: 'es2023',
    assetsInlineLimit: (file) => (file.includes('/www/assets/') ? false : undefined),
    // The code screen, with its editor, is fetched on first use.
    chunkSizeWarningLimit: 550,
    modulePreload: { polyfill: false },
    // GitHub Pages, published from a branch, drops a file whose name begins with an underscore.
    rolldownOptions: {
      output: {
        chunkFileNames: ({ name }) => `assets/${name.replace(/^_+/, '')}-[hash].js`,
        // The service worker and the npm package leave that folder alone.
        assetFileNames: ({ names }) => `${names[0]?.endsWith('.bin') ? 'compiler' : 'assets'}/[name]-[hash][extname]`,
      },
    },
  },
  optimizeDeps: { entries: ['index.html'] },
  server: { watch: { ignored: ['**/target/**', '**/crates/**'] } },
});
