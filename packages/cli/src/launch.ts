// The executable. It loads the bundles beside it through the bytecode cache.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileWithCache } from './bytecode.js';

const [command, ...words] = process.argv.slice(2);
const flags = words.filter((word) => word.startsWith('--')).map((flag) => flag.split('=')[0]);
const kindOfRun = [command, ...new Set(flags.sort())].join(' ');

/**
 * V8's defaults suit a process that runs for minutes. In a run of a second, its optimiser takes as much CPU time as
 * the work does, and the young generation reaches a useful size too late. V8 complains of a flag that it lacks, so
 * each is set only for the versions that are known to have it.
 */
function tuneForShortRun(): void {
  const { setFlagsFromString } = require('node:v8') as typeof import('node:v8');
  const version = Number.parseInt(process.versions.v8, 10);
  if (version <= 13) setFlagsFromString('--max-inlined-bytecode-size-cumulative=200 --semi-space-growth-factor=16');
  if (version === 11) setFlagsFromString('--interrupt-budget=400000');
}

// Work on one interface repeats little code. On a few files, tuning would cost it more than it saves on thousands.
const hasOneInterface = flags.includes('--schema') || flags.includes('--module');
// Bytecode fits only the flags that it was made under, so this comes before any is loaded.
if (command !== 'lsp' && !hasOneInterface) tuneForShortRun();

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
