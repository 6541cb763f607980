// Builds the package into dist: its modules with their types, and the elements as one classic script.

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { dts } from 'rolldown-plugin-dts';
import { build } from 'rolldown';
import { type EnvironmentOptions, defineConfig } from 'vite';

const source = (name: string) => resolve(import.meta.dirname, `js/${name}.ts`);
const entries = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [name.split('/').at(-1) ?? name, source(name)]));

const TYPED = ['rules', 'bots', 'diagram', 'pdn', 'engine', 'elements'];

const client: EnvironmentOptions = {
  build: {
    license: { fileName: 'THIRD-PARTY.md' },
    lib: { entry: entries(...TYPED, 'engine-node'), formats: ['es'] },
    rolldownOptions: { external: [/^node:/], output: { chunkFileNames: 'parts/[name].js', minify: true } },
  },
};

const script: EnvironmentOptions = {
  consumer: 'client',
  build: {
    emptyOutDir: false,
    lib: { entry: source('elements'), formats: ['iife'], name: 'Dama', fileName: () => 'dama.js' },
    // A classic script is read in its page's encoding.
    rolldownOptions: { output: { charset: 'ascii' } },
  },
};

const types: EnvironmentOptions = {
  consumer: 'client',
  build: {
    emptyOutDir: false,
    lib: { entry: entries(...TYPED), formats: ['es'] },
    rolldownOptions: { output: { chunkFileNames: 'parts/[name].js' } },
  },
};

export default defineConfig({
  logLevel: 'warn',
  builder: {},
  // With older ones, light-dark() would be rewritten into a form that cannot follow a site's scheme.
  build: { cssTarget: ['chrome123', 'firefox120', 'safari17.5'] },
  environments: { client, script, types },
  oxc: { exclude: [/\.js$/, /\.d\.ts$/] },
  plugins: [
    {
      name: 'embed',
      enforce: 'pre',
      load(id) {
        if (!id.endsWith('?embed')) return undefined;
        const bytes = readFileSync(id.slice(0, -'?embed'.length));
        return `export default "${deflateRawSync(bytes, { level: 9 }).toString('base64')}";`;
      },
    },
    {
      name: 'node-script',
      enforce: 'pre',
      async load(id) {
        if (!id.endsWith('?node-script')) return undefined;
        const input = id.slice(0, -'?node-script'.length);
        const { output } = await build({
          input,
          platform: 'node',
          write: false,
          logLevel: 'silent',
          output: { format: 'cjs', minify: true },
        });
        return `export default ${JSON.stringify(output[0].code)};`;
      },
    },
    {
      name: 'types',
      applyToEnvironment: ({ name }) =>
        name === 'types' && dts({ emitDtsOnly: true, compilerOptions: { stripInternal: true } }),
    },
  ],
});
