// Compiling JavaScript is most of a small run, so the build keeps V8's bytecode beside each bundle.
// It fits only the Node that made it, and any other compiles the source as usual.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** What has been loaded, by the path of its cache. The build saves the caches from here. */
export const scripts = new Map<string, Script>();

const modules = new Map<string, { exports: unknown }>();

/** `require` for a bundle in this folder, or a module of Node. */
export function load(name: string): unknown {
  if (!name.startsWith('./')) return require(name);
  let module = modules.get(name);
  if (!module) {
    const filename = join(__dirname, name);
    const cache = `${filename}.${process.version}-${process.platform}-${process.arch}.cache`;
    // The bundles are ASCII, which is quickest to read as Latin-1.
    const code = `(function (module, exports, require, __filename, __dirname) {${readFileSync(filename, 'latin1')}\n})`;
    const script = new Script(code, { filename, cachedData: existsSync(cache) ? readFileSync(cache) : undefined });
    module = { exports: {} };
    modules.set(name, module);
    scripts.set(cache, script);
    script.runInThisContext()(module, module.exports, load, filename, __dirname);
  }
  return module.exports;
}
