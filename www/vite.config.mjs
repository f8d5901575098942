import { resolve } from 'node:path';
import { defineConfig } from 'vite';

export default defineConfig({
  root: resolve(import.meta.dirname, '..'),
  // Relative addresses let dist/ work from any folder.
  base: './',
  publicDir: false,
  build: { target: 'es2023', modulePreload: { polyfill: false } },
  optimizeDeps: { entries: ['index.html'] },
  server: { watch: { ignored: ['**/target/**', '**/crates/**'] } },
});
