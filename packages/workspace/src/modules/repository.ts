import { basename, dirname, resolve, sep } from 'node:path';
import { groupBy, memoize, type Source } from '@tfshape/core';
import { isTfvars } from '@tfshape/documents';
import { isConfigurationFile, mayDecode } from '@tfshape/model';
import type { Cache } from '../cache.js';
import type { Tree } from '../files/tree.js';
import { ancestorsOf, canonical, isWithin } from '../paths.js';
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
  readonly #byLastStep: (top: string) => ReadonlyMap<string, readonly { readonly folder: string }[]>;
  readonly #callsFrom: (folder: string) => readonly LocalCall[];
  /**
   * The git repository that holds a folder. Without one, the working folder if it holds the folder, or else the folder
   * itself. If that is no module and lies inside one, the module.
   */
  readonly topOf: (folder: string) => string;
  /** Whether a module's own code may read a file and decode it. */
  readonly decodesData: (folder: string) => boolean;
  /** The text of a tfvars file. Throws an `InputError` if it cannot be loaded. */
  readonly sourceOf: (file: string) => Source;
  /** The calls that lead to a module from other modules of its repository. */
  readonly callsTo: (folder: string) => readonly LocalCall[];

  constructor(cache: Cache, tree: Tree, modules: Modules) {
    const { host } = cache;
    this.#tree = tree;
    this.#modules = modules;
    this.topOf = cache.memoize((folder) => this.#findTop(folder));
    this.#contents = cache.memoize((top) => {
      const found = tree.find([canonical(top)], (name) => isConfigurationFile(name) || isTfvars(name));
      const paths = found.filter(({ named }) => !named).map(({ path }) => path);
      const folders = new Set(paths.filter((path) => !isTfvars(path)).map(dirname));
      const absolute = (path: string): string => resolve(path);
      return { modules: [...folders].map(absolute), varFiles: paths.filter(isTfvars).map(absolute) };
    });
    this.#modulesWithin = cache.memoize((top) => {
      const { modules: all } = this.#contents(top);
      return memoize((level: string) => all.filter((module) => isWithin(module, level)));
    });
    this.#mentions = cache.memoize((folder) =>
      mentionsIn(
        modules
          .sourcesIn(folder)
          .map(({ text }) => text)
          .join('\n'),
      ),
    );
    this.decodesData = cache.memoize((folder) => {
      const sources = modules.sourcesIn(folder);
      return sources.some(mayDecode) && sources.some(({ text }) => /\b(?:template)?file\s*\(/.test(text));
    });
    this.sourceOf = cache.memoize((file) => host.load(file));
    this.#outwardStepsIn = cache.memoize(
      (file) => mentionsIn(unlessUnusable(() => this.sourceOf(file).text) ?? '').outwardSteps,
    );
    this.#byLastStep = cache.memoize((top) => {
      const mentions = this.#contents(top).modules.flatMap((folder) =>
        Array.from(this.#mentions(folder).lastSteps, (step) => ({ step, folder })),
      );
      return groupBy(mentions, ({ step }) => step);
    });
    this.#callsFrom = cache.memoize((caller) =>
      modules
        .callsIn(caller)
        .flatMap(({ name, address = '' }) =>
          isLocalAddress(address) ? { name, caller, callee: resolve(caller, address.replaceAll('\\', '/')) } : [],
        ),
    );
    this.callsTo = cache.memoize((folder) => {
      const index = this.#byLastStep(this.topOf(folder));
      const mentioning = (step: string): string[] => index.get(step)?.map((mention) => mention.folder) ?? [];
      const below = ['..', '.', ''].flatMap(mentioning).filter((path) => isWithin(path, folder));
      const callers = new Set([...mentioning(basename(folder)), ...below]);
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
    return [...groupBy(files, dirname)].flatMap(([written, paths]) => {
      const folder = resolve(written);
      const ancestors = ancestorsOf(folder);
      const stepsDown = [paths.map((path) => basename(path)), ...ancestors.map((ancestor) => [basename(ancestor)])];
      return this.modulesAround(folder).filter((module) => {
        if (isWithin(folder, module)) return true;
        const { outwardSteps } = this.#mentions(module);
        if (outwardSteps.size === 0) return false;
        const firstSteps = stepsDown[ancestors.findIndex((ancestor) => isWithin(module, ancestor))];
        return outwardSteps.has('*') || firstSteps?.some((step) => outwardSteps.has(step));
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
}
