// Bundles the CLI as CommonJS with no runtime dependencies. Node's start is most of a small run,
// so each heavy library is a file of its own that loads when it is first used.
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { type BuildOptions, build, type Metafile, type Plugin } from 'esbuild';
import { printLicences } from './licences.js';

const HEAVY =
  /^(?:ajv(?:\/dist\/20\d\d\.js)?|csv-parse\/sync|yaml|vscode-languageserver\/node|vscode-languageserver-textdocument|re2js|ipaddr\.js|jsonc-parser|markdown-it|json-schema-to-typescript|diff|ignore|picomatch|semver|string-width|write-file-atomic|proper-lockfile|node:(?:child_process|crypto|vm|os))$/;

const COMMON = {
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  minifyWhitespace: true,
  minifySyntax: true,
  legalComments: 'none',
  metafile: true,
  write: false,
} as const satisfies BuildOptions;

const inputs: Metafile['inputs'] = {};

/** The launcher counts on ASCII, and esbuild leaves other characters in regular expressions. */
async function bundle(file: string, options: BuildOptions): Promise<void> {
  const { metafile, outputFiles } = await build({ ...options, ...COMMON });
  const ascii = outputFiles[0]?.text.replace(
    /[^\0-~]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  mkdirSync(dirname(join('dist', file)), { recursive: true });
  writeFileSync(join('dist', file), ascii ?? '');
  Object.assign(inputs, metafile.inputs);
}

/** V8 reads JSON faster than an object literal. */
const parsedJson: Plugin = {
  name: 'parsed-json',
  setup({ onLoad }): void {
    onLoad({ filter: /\.schema\.json$/ }, ({ path }) => {
      const compact = JSON.stringify(JSON.parse(readFileSync(path, 'utf8')));
      return { contents: `export default JSON.parse(${JSON.stringify(compact)});` };
    });
  },
};

/** json-schema-to-typescript imports Prettier, which cannot be bundled and which we never ask it to run. */
const withoutPrettier: Plugin = {
  name: 'without-prettier',
  setup({ onResolve, onLoad }): void {
    onResolve({ filter: /^prettier$/ }, ({ path }) => ({ path, namespace: 'empty' }));
    onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: '' }));
  },
};

/** Builds a library's own file, and returns what to `require` for it from `dist`. */
async function buildVendor(name: string, resolveDir: string): Promise<string> {
  const file = `vendor/${name.replace(/\W/g, '-')}.cjs`;
  const stdin = { contents: `module.exports = require(${JSON.stringify(name)});`, resolveDir };
  // The main file of jsonc-parser is UMD, whose requires a bundler cannot follow.
  const mainFields = name === 'jsonc-parser' ? ['module'] : ['main'];
  await bundle(file, { mainFields, stdin, plugins: [withoutPrettier] });
  return `./${file}`;
}

/** Puts a stand-in with the same exports in the place of each heavy library. */
const onFirstUse: Plugin = {
  name: 'on-first-use',
  setup({ onResolve, onLoad }): void {
    onResolve({ filter: /./, namespace: 'stand-in' }, ({ path }) => ({ path, external: true }));
    onResolve({ filter: HEAVY }, ({ path, resolveDir }) => ({ path, namespace: 'stand-in', pluginData: resolveDir }));
    onLoad({ filter: /./, namespace: 'stand-in' }, async ({ path, pluginData }) => {
      const isBuiltIn = path.startsWith('node:');
      const target = isBuiltIn ? path : await buildVendor(path, pluginData);
      const library = createRequire(resolve('dist/tfshape.cjs'))(target);
      const names = Object.keys(library).filter((name) => name !== 'default');
      const contents = `
        let library;
        const load = () => (library ??= require(${JSON.stringify(target)}));
        module.exports = function (...args) {
          const main = load().default ?? library;
          return new.target ? new main(...args) : main(...args);
        };
        for (const name of ${JSON.stringify(names)})
          Object.defineProperty(module.exports, name, { enumerable: true, get: () => load()[name] });`;
      return { contents };
    });
  },
};

rmSync('dist', { recursive: true, force: true });
await bundle('main.cjs', { entryPoints: ['src/main.ts'], plugins: [onFirstUse, parsedJson] });
await bundle('tfshape.cjs', { entryPoints: ['src/launch.ts'], banner: { js: '#!/usr/bin/env node' } });
chmodSync('dist/tfshape.cjs', 0o755);
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', printLicences(inputs));
