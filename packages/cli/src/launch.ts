// The executable. It loads the bundles beside it through the bytecode cache.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileWithCache } from './bytecode.js';

const MANY_FILES = 200;

const [command, ...words] = process.argv.slice(2);
const flags = words.filter((word) => word.startsWith('--')).map((flag) => flag.split('=')[0]);
const hasOneInterface = flags.includes('--schema') || flags.includes('--module');

/** Whether a command has just one interface and a few files to work on, and no folder. */
function isSmallRun(): boolean {
  return hasOneInterface && words.length < MANY_FILES && !existsSync(`${words.at(-1)}/.`);
}

/**
 * V8's defaults suit a process that runs for minutes. In a run of a second, its optimiser takes as much CPU time as
 * the work does, and the young generation reaches a useful size too late. V8 complains of a flag that it lacks, so
 * each is set only for the versions that are known to have it.
 */
function tuneForShortRun(): void {
  const { setFlagsFromString } = require('node:v8') as typeof import('node:v8');
  const version = Number.parseInt(process.versions.v8, 10);
  if (version <= 13)
    setFlagsFromString(
      '--max-inlined-bytecode-size-cumulative=200 --no-turbo-loop-peeling --no-turbo-inline-array-builtins --semi-space-growth-factor=16',
    );
  // Running a configuration calls much code a few times each. Checking files calls little code very often.
  if (version === 11 && !hasOneInterface) setFlagsFromString('--interrupt-budget=400000');
}

// Tuning takes a few milliseconds. Bytecode fits only the flags that it was made under, so this comes before any is loaded.
const isTuned = command !== 'lsp' && !isSmallRun();
if (isTuned) tuneForShortRun();
const kindOfRun = [command, ...new Set(flags.sort()), isTuned].join(' ');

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
