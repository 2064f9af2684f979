import { basename, join, resolve } from 'node:path';
import { findingOf, InputError, type Source } from '@tfshape/core';
import {
  type Call,
  isConfigurationFile,
  loadModuleFrom,
  type Module,
  type ModuleInterface,
  moduleFilesIn,
  parseModule,
  skimCalls,
  skimVariables,
} from '@tfshape/model';
import { Validator } from '@tfshape/validator';
import type { Cache } from '../cache.js';
import type { Tree } from '../files/tree.js';
import { canonical } from '../paths.js';
import { unlessUnusable } from '../unusable.js';

const AUTOMATIC_VAR_FILES = [/^terraform\.tfvars(?:\.json)?$/, /\.auto\.tfvars(?:\.json)?$/];

export function isAutomaticVarFile(path: string): boolean {
  return AUTOMATIC_VAR_FILES.some((form) => form.test(basename(path)));
}

/** The names that Terraform loads unasked, in its order, from names that are sorted. */
export function automaticAmong(names: readonly string[]): string[] {
  return AUTOMATIC_VAR_FILES.flatMap((form) => names.filter((name) => form.test(name)));
}

/** What each folder holds of a module. It is read once, however its path is spelt. */
export class Modules {
  /** Whether a folder has configuration files. */
  readonly existsIn: (folder: string) => boolean;
  readonly in: (folder: string) => Module;
  /** Those of its files that can be loaded. */
  readonly sourcesIn: (folder: string) => readonly Source[];
  // A search of the repository asks these two of modules that nothing else needs, so they do not parse one whole.
  readonly variablesIn: (folder: string) => Module['variables'];
  readonly callsIn: (folder: string) => readonly Call[];
  /** Reads only what the variables need. Throws an `InputError` if there is no module, or they are invalid. */
  readonly interfaceIn: (folder: string) => ModuleInterface;
  readonly validatorIn: (folder: string) => Validator;
  /** The tfvars files that Terraform loads unasked, in its order. */
  readonly automaticVarFilesIn: (folder: string) => readonly string[];

  constructor(cache: Cache, tree: Tree) {
    const host = {
      list: tree.list,
      load: cache.memoize((path) => cache.host.load(path)),
      realPath: (path: string) => cache.host.realPath(path),
    };
    const parsed = new Set<string>();
    const byFolder = <Value>(compute: (folder: string) => Value): ((folder: string) => Value) => {
      const once = cache.memoize(compute);
      return cache.memoize((folder) => once(canonical(folder)));
    };
    this.existsIn = byFolder((folder) => tree.fileNamesIn(folder).some(isConfigurationFile));
    this.in = byFolder((folder) => {
      parsed.add(folder);
      return loadModuleFrom(host, folder);
    });
    this.sourcesIn = byFolder((folder) => {
      const files = unlessUnusable(() => moduleFilesIn(host, folder)) ?? [];
      return files.flatMap((file) => unlessUnusable(() => host.load(file)) ?? []);
    });
    this.variablesIn = byFolder((folder) =>
      parsed.has(folder) ? this.in(folder).variables : skimVariables(this.sourcesIn(folder)),
    );
    this.callsIn = byFolder((folder) => {
      const skimmed = parsed.has(folder) ? undefined : skimCalls(this.sourcesIn(folder));
      return skimmed?.every(({ address }) => address !== undefined) ? skimmed : [...this.in(folder).calls.values()];
    });
    this.interfaceIn = byFolder((folder) => {
      const sources = moduleFilesIn(host, folder).map((file) => host.load(file));
      if (sources.length > 0) return parseModule(sources, basename(resolve(folder)));
      throw InputError.in(folder, findingOf('invalid-module', `There is no .tf or .tf.json file in ${folder}.`));
    });
    this.validatorIn = byFolder((folder) => new Validator(this.interfaceIn(folder)));
    this.automaticVarFilesIn = byFolder((folder) => {
      // A link to a file that each user is meant to create adds no layer.
      const entries = this.existsIn(folder) ? tree.list(folder) : [];
      const names = entries.filter(({ kind }) => kind === 'file').map(({ name }) => name);
      return automaticAmong(names).map((name) => join(folder, name));
    });
  }
}
