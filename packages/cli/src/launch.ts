// The executable. It loads the bundles beside it through the bytecode cache.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileWithCache } from './bytecode.js';

const [command, ...words] = process.argv.slice(2);
const flags = words.filter((word) => word.startsWith('--')).map((flag) => flag.split('=')[0]);
const kindOfRun = [command, ...new Set(flags.sort())].join(' ');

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
