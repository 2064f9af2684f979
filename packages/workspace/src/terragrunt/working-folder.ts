// Terragrunt copies the source, then the unit's own files on top of it, and then writes what it generates.
import { basename, dirname, join, normalize, relative, resolve } from 'node:path';
import { type Host, Source } from '@tfshape/core';
import { UNKNOWN, type Value } from '@tfshape/hcl';
import { isConfigurationFile, type Module, readModule } from '@tfshape/model';
import type { Context } from '../context.js';
import { entriesOf, textOf } from '../feeds/mappings.js';
import { OverlayHost } from '../hosts.js';
import { canonical, isWithin } from '../paths.js';
import { GAP, partialTextOf } from './partial-text.js';
import type { Settings } from './settings.js';
import { CACHE_FOLDER } from './source.js';

/** What Terraform finds in the folder that Terragrunt runs it in. */
export interface WorkingFolder {
  readonly module: Module;
  readonly host: Host;
  /** Whether a file that is not wholly known may declare a variable. */
  mayDeclare(name: string): boolean;
}

/** A file of providers and backends changes nothing that is checked. */
const MATTERS = /^\s*"?(?:variable|locals|module|resource|data|output)\b|"variable"\s*:/m;
const DECLARATION = /\bvariable\s+"?([\w\0-]+)/g;

/** A line that is wholly unknown, outside of any block, may hold anything. */
function hasOpenLine(text: string): boolean {
  let depth = 0;
  return text.split('\n').some((line) => {
    const isOpen = depth <= 0 && line.trimStart().startsWith(GAP);
    depth += line.split('{').length - line.split('}').length;
    return isOpen;
  });
}

/** The files of `top` in front of those of `folder`. */
function layered(host: Host, folder: string, top: string): Host {
  const inTop = (path: string): string | undefined => {
    const other = isWithin(resolve(path), resolve(folder)) ? join(top, relative(folder, path)) : undefined;
    return other !== undefined && host.kindOf(other) ? other : undefined;
  };
  return {
    load: (path) => host.load(inTop(path) ?? path),
    loadBytes: (path) => host.loadBytes(inTop(path) ?? path),
    kindOf: (path) => host.kindOf(inTop(path) ?? path),
    realPath: (path) => host.realPath(inTop(path) ?? path),
    list(path) {
      const upper = inTop(path);
      if (upper === undefined) return host.list(path);
      const entries = [...(host.kindOf(path) === 'folder' ? host.list(path) : []), ...host.list(upper)];
      return [...new Map(entries.map((entry) => [entry.name, entry])).values()];
    },
  };
}

class Assembly {
  readonly sources: Map<string, Source>;
  /** Generated files that are no code, by their paths. */
  readonly others: Record<string, string> = {};
  readonly declared = new Set<string>();
  isOpen = false;
  readonly #folder: string;
  readonly #unit: string;

  constructor(sources: readonly Source[], folder: string, unit: string) {
    this.sources = new Map(sources.map((source) => [basename(source.name), source]));
    this.#folder = folder;
    this.#unit = unit;
  }

  generate(block: Value): void {
    const attributes = entriesOf(block);
    const [path, contents, disable] = ['path', 'contents', 'disable'].map((name) => attributes.get(name));
    if (disable?.data === true) return;
    const written = textOf(path);
    const name = written === undefined ? undefined : normalize(written);
    const text = contents ? partialTextOf(contents) : GAP;
    if (name !== undefined && (dirname(name) !== '.' || !isConfigurationFile(name))) {
      if (textOf(contents) !== undefined) this.others[resolve(this.#folder, name)] = text;
      return;
    }
    if (name !== undefined && this.sources.has(name) && textOf(attributes.get('if_exists')) === 'skip') return;
    if (name !== undefined) this.sources.delete(name);
    if (name === undefined || textOf(contents) === undefined || disable?.data === UNKNOWN) this.#skim(text);
    else if (MATTERS.test(text)) this.sources.set(name, new Source(join(this.#unit, CACHE_FOLDER, name), text));
  }

  #skim(text: string): void {
    const names = Array.from(text.matchAll(DECLARATION), ([, name = '']) => name);
    for (const name of names) this.declared.add(name);
    this.isOpen ||= names.some((name) => name.includes(GAP)) || hasOpenLine(text);
  }
}

/** Puts working folders together. Units that end up with the same files share one module. */
export class WorkingFolders {
  readonly #context: Context;
  readonly #modules = new Map<string, Module>();

  constructor(context: Context) {
    this.#context = context;
  }

  of(unit: string, folder: string, { generate, isPartial }: Settings): WorkingFolder {
    const { modules, host } = this.#context;
    const base = modules.in(folder);
    const own = unit === folder ? [] : modules.in(unit).sources;
    const assembly = new Assembly([...base.sources, ...own], folder, unit);
    for (const block of generate.values()) assembly.generate(block);
    const copied = unit === folder ? host : layered(host, folder, unit);
    return {
      module: this.#moduleOf(base, [...assembly.sources.values()]),
      host: Object.keys(assembly.others).length > 0 ? new OverlayHost(copied, assembly.others) : copied,
      mayDeclare: (name) => isPartial || assembly.isOpen || assembly.declared.has(name),
    };
  }

  #moduleOf(base: Module, sources: readonly Source[]): Module {
    if (sources.length === base.sources.length && sources.every((source) => base.sources.includes(source))) return base;
    const identity = ({ name, text }: Source): string[] =>
      basename(dirname(name)) === CACHE_FOLDER ? [basename(name), text] : [name];
    const key = JSON.stringify([base.folder, sources.map(identity)]);
    const module = this.#modules.get(key) ?? readModule(canonical(base.folder), sources);
    this.#modules.set(key, module);
    return module;
  }
}
