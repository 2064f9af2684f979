import { basename, dirname, relative, resolve, sep } from 'node:path';
import { memoize } from '@tfshape/core';
import { isConfigurationFile, moduleFilesIn } from '@tfshape/model';
import type { Cache } from '../cache.js';
import { isTfvars } from '../files/names.js';
import type { Tree } from '../files/tree.js';
import { ancestorsOf, isWithin } from '../paths.js';
import { unlessUnusable } from '../unusable.js';
import { isLocalAddress } from './address.js';
import type { Modules } from './modules.js';

/** A `module` block with a local source. */
export interface LocalCall {
  readonly name: string;
  readonly caller: string;
  readonly callee: string;
}

/** What the text of a module shows without being parsed. It only rules modules out, which saves parsing most. */
interface Mentions {
  /** The last step of each quoted path. */
  readonly lastSteps: ReadonlySet<string>;
  /** The steps that follow `..` or a computed folder. A computed step or a glob is `*`. */
  readonly outwardSteps: ReadonlySet<string>;
  readonly decodesData: boolean;
}

const LAST_STEP = /\/([^/"\n]*)\/*\.?"/g;
const OUTWARD_STEP = /(?:\.\.|\}(?<=[^.]{7}\}|\)\}))(?:\/(?!\.\.)([^/"\s]*)|")/g;

function mentionsIn(text: string): Mentions {
  const outward = Array.from(text.matchAll(OUTWARD_STEP), ([whole, step]) => {
    const isOpen = !step || /[$*?[{%]/.test(step);
    return isOpen && whole.startsWith('..') ? '*' : (step ?? '');
  });
  return {
    lastSteps: new Set(Array.from(text.matchAll(LAST_STEP), ([, step = '']) => step)),
    outwardSteps: new Set(outward),
    decodesData: /\b(?:yaml|json|csv)decode\b/.test(text) && /\b(?:template)?file\s*\(/.test(text),
  };
}

/** The modules and tfvars files around a path, and which module calls which. Every path here is absolute. */
export class Repository {
  readonly #tree: Tree;
  readonly #modules: Modules;
  readonly #contents: (top: string) => { readonly modules: readonly string[]; readonly varFiles: readonly string[] };
  readonly #modulesWithin: (top: string) => (level: string) => readonly string[];
  readonly #mentions: (folder: string) => Mentions;
  readonly #outwardStepsIn: (file: string) => ReadonlySet<string>;
  readonly #byLastStep: (top: string) => ReadonlyMap<string, readonly string[]>;
  readonly #callsFrom: (folder: string) => readonly LocalCall[];
  /**
   * The git repository that holds a folder. Without one, the working folder if it holds the folder, or else the folder
   * itself. If that is no module and lies inside one, the module.
   */
  readonly topOf: (folder: string) => string;
  /** The calls that lead to a module from other modules of its repository. */
  readonly callsTo: (folder: string) => readonly LocalCall[];

  constructor(cache: Cache, tree: Tree, modules: Modules) {
    const { host } = cache;
    this.#tree = tree;
    this.#modules = modules;
    this.topOf = cache.memoize((folder) => this.#findTop(folder));
    this.#contents = cache.memoize((top) => {
      const found = tree.find([top], (name) => isConfigurationFile(name) || isTfvars(name));
      const paths = found.filter(({ named }) => !named).map(({ path }) => path);
      const folders = paths.filter((path) => !isTfvars(path)).map(dirname);
      return { modules: [...new Set(folders)], varFiles: paths.filter(isTfvars) };
    });
    this.#modulesWithin = cache.memoize((top) => {
      const { modules: all } = this.#contents(top);
      return memoize((level: string) => all.filter((module) => isWithin(module, level)));
    });
    this.#mentions = cache.memoize((folder) => {
      const files = unlessUnusable(() => moduleFilesIn(host, folder)) ?? [];
      return mentionsIn(files.map((file) => unlessUnusable(() => host.load(file).text)).join('\n'));
    });
    this.#outwardStepsIn = cache.memoize(
      (file) => mentionsIn(unlessUnusable(() => host.load(file).text) ?? '').outwardSteps,
    );
    this.#byLastStep = cache.memoize((top) => {
      const index = new Map<string, string[]>();
      for (const folder of this.#contents(top).modules)
        for (const step of this.#mentions(folder).lastSteps) index.get(step)?.push(folder) ?? index.set(step, [folder]);
      return index;
    });
    this.#callsFrom = cache.memoize((caller) =>
      [...modules.in(caller).calls.values()].flatMap(({ name, address = '' }) =>
        isLocalAddress(address) ? { name, caller, callee: resolve(caller, address.replaceAll('\\', '/')) } : [],
      ),
    );
    this.callsTo = cache.memoize((folder) => {
      const index = this.#byLastStep(this.topOf(folder));
      const below = ['..', '.', ''].flatMap((step) => index.get(step) ?? []).filter((path) => isWithin(path, folder));
      const callers = new Set([...(index.get(basename(folder)) ?? []), ...below]);
      callers.delete(folder);
      return [...callers].flatMap((caller) => this.#callsFrom(caller).filter(({ callee }) => callee === folder));
    });
  }

  #findTop(folder: string): string {
    const repository = this.#tree.repositoryOf(folder);
    if (repository !== undefined) return repository;
    const start = isWithin(folder, resolve()) && dirname(resolve()) !== resolve() ? resolve() : folder;
    return ancestorsOf(start).find((ancestor) => this.#modules.existsIn(ancestor)) ?? start;
  }

  modulesAround(folder: string): readonly string[] {
    return this.#contents(this.topOf(folder)).modules;
  }

  /** Those of them in or below `level`. */
  modulesAroundWithin(folder: string, level: string): readonly string[] {
    return this.#modulesWithin(this.topOf(folder))(level);
  }

  varFilesAround(folder: string): readonly string[] {
    return this.#contents(this.topOf(folder)).varFiles;
  }

  /** A root is a module that no other module calls. */
  isRoot(folder: string): boolean {
    return this.callsTo(folder).length === 0;
  }

  /** The roots from which calls lead to these modules. */
  rootsOver(folders: readonly string[]): string[] {
    const reached = new Set(folders);
    for (const folder of reached) for (const { caller } of this.callsTo(folder)) reached.add(caller);
    return [...reached].filter((folder) => this.isRoot(folder));
  }

  /** The modules that may name one of these files: they lie above it, or spell a way out to it. */
  modulesThatMayReach(files: readonly string[]): string[] {
    const namesByFolder = new Map<string, string[]>();
    for (const file of files)
      namesByFolder.get(dirname(file))?.push(basename(file)) ?? namesByFolder.set(dirname(file), [basename(file)]);
    return [...namesByFolder].flatMap(([written, names]) => {
      const folder = resolve(written);
      return this.modulesAround(folder).filter((module) => {
        if (isWithin(folder, module)) return true;
        const { outwardSteps } = this.#mentions(module);
        const firstStep = relative(module, folder)
          .split(sep)
          .find((step) => step !== '..');
        return ['*', ...(firstStep === undefined ? names : [firstStep])].some((step) => outwardSteps.has(step));
      });
    });
  }

  /** The tfvars files that spell a way out to one of these files, from whichever module they are for. */
  varFilesThatMayReach(files: readonly string[]): string[] {
    const steps = new Set(files.flatMap((file) => resolve(file).split(sep)));
    const folders = new Set(files.map((file) => dirname(file)));
    const tops = new Set([...folders].map((folder) => this.topOf(resolve(folder))));
    return [...tops]
      .flatMap((top) => this.#contents(top).varFiles)
      .filter((file) =>
        [...this.#outwardStepsIn(file)].some((step) => step === '*' || (step !== '' && steps.has(step))),
      );
  }

  /** Whether a module's own code may read a file and decode it. */
  decodesData(folder: string): boolean {
    return this.#mentions(folder).decodesData;
  }
}
