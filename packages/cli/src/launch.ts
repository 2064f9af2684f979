// The executable. It loads the bundles beside it through the bytecode cache.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { compileWithCache } from './bytecode.js';

const [command, ...words] = process.argv.slice(2);
const flags = words.filter((word) => word.startsWith('--')).map((flag) => flag.split('=')[0]);
const kindOfRun = [command, ...new Set(flags.sort())].join(' ');

/** A later V8 may lack one of the flags below, and would complain of it. */
const LAST_TRIED_V8 = 13;

// V8's defaults suit a process that runs for minutes. In a run of a second, its optimiser takes as much CPU time as
// the work does unless it inlines less, and the young generation reaches a useful size too late.
// Bytecode fits only the flags that it was made under, so this comes before any is loaded.
if (command !== 'lsp' && Number.parseInt(process.versions.v8, 10) <= LAST_TRIED_V8)
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200 --semi-space-growth-factor=8');

const modules = new Map<string, { exports: unknown }>();

/** `require` for a bundle in this folder, or a module of Node. */
function load(name: string): unknown {
  if (!name.startsWith('./')) return require(name);
  let module = modules.get(name);
  if (!module) {
    const filename = join(__dirname, name);
    const code = Buffer.concat([
      Buffer.from('(function (module, exports, require, __filename, __dirname) {'),
      readFileSync(filename),
      Buffer.from('\n})'),
    ]);
    module = { exports: {} };
    modules.set(name, module);
    compileWithCache(code, filename, kindOfRun).runInThisContext()(module, module.exports, load, filename, __dirname);
  }
  return module.exports;
}

(load('./main.cjs') as typeof import('./main.js')).main();
