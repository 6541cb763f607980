import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { FluentResource } from '@fluent/bundle';
import { type Plugin, defineConfig, minifySync, transformWithOxc } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const read = (path: string) => readFileSync(resolve(import.meta.dirname, path), 'utf8');

/** Puts the sign of loading and its words into the page itself, so that it depends on no other file. */
function signOfLoading(): Plugin {
  const wordsIn = (language: string) => {
    const { body } = new FluentResource(read(`../draughts-words/${language}/game.ftl`));
    return Object.fromEntries(body.filter(({ id }) => id.startsWith('loading')).map(({ id, value }) => [id, value]));
  };
  return {
    name: 'sign-of-loading',
    async transformIndexHtml() {
      const define = { WORDS: JSON.stringify({ en: wordsIn('en'), it: wordsIn('it') }) };
      const { code } = await transformWithOxc(read('src/loading.ts'), 'loading.ts', { define });
      return [{ tag: 'script', children: minifySync('loading.js', code).code, injectTo: 'head-prepend' }];
    },
  };
}

export default defineConfig({
  base: './',
  appType: 'mpa',
  logLevel: 'warn',
  resolve: { tsconfigPaths: true },
  worker: { format: 'es' },
  build: {
    target: 'es2022',
    assetsInlineLimit: 0,
    license: { fileName: 'assets/THIRD-PARTY.md' },
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        // The large files keep their names, which an error may show.
        assetFileNames: ({ names }) =>
          /\.(wasm|bin)$/.test(names[0]) ? 'assets/[hash]/[name][extname]' : 'assets/[name]-[hash][extname]',
        // A screen is named after its folder, and the words after their language.
        chunkFileNames: ({ facadeModuleId }) =>
          `assets/${facadeModuleId?.match(/([\w-]+)\/(screen\.tsx|\w+\.ftl)/)?.[1] ?? 'part'}-[name]-[hash].js`,
      },
    },
  },
  plugins: [
    signOfLoading(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/service-worker',
      filename: 'service-worker.ts',
      injectRegister: false,
      manifest: false,
      includeManifestIcons: false,
      injectManifest: {
        globPatterns: ['**'],
        globIgnores: ['server.json'],
        maximumFileSizeToCacheInBytes: 20e6,
        rollupFormat: 'iife',
      },
    }),
  ],
});
