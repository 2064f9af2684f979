import { dirname, resolve } from 'node:path';
import { lazy, memoize } from '@tfshape/core';
import type { Module } from '@tfshape/model';
import type { Context } from '../context.js';
import { isNearTerragrunt, isTestPath, isUnitPath, mayFeed } from '../feeds/names.js';
import { type Parse, parserOver, Reading } from '../feeds/reading.js';
import { isConfigurationPath } from '../files/names.js';
import { canonical } from '../paths.js';
import type { Selection } from '../runs/plan.js';
import { readUnit, type Unit } from './unit.js';
import { WorkingFolders } from './working-folder.js';

/** It makes do with what could be parsed, since an editor asks while the file is half typed. */
export function moduleOfUnit(context: Context, file: string): Module | undefined {
  const parse = parserOver(context);
  const reading = new Reading(context, (path) => ({ ...parse(path), problems: [] }), canonical(file));
  return readUnit(reading, new WorkingFolders(context)).module;
}

/** Finds the units that a selection concerns. The rest of the repository is read only where it can matter. */
export class Units {
  readonly #files: readonly string[];
  readonly #modules: readonly string[];
  readonly #unitIn: (file: string) => Unit;
  /** Every unit of the repositories around the selection. A `terragrunt.hcl` that another includes is none. */
  readonly all: () => readonly Unit[];
  readonly #context: Context;

  constructor(context: Context, parse: Parse, selection: Selection) {
    const folders = new WorkingFolders(context);
    this.#context = context;
    this.#modules = selection.modules;
    this.#files = selection.files().filter((file) => !isTestPath(file));
    this.#unitIn = memoize((file: string) => readUnit(new Reading(context, parse, file), folders));
    this.all = lazy(() => {
      const starts = selection.paths.map((path) => (context.host.kindOf(path) === 'folder' ? path : dirname(path)));
      const tops = new Set(starts.map((folder) => context.repository.topOf(resolve(folder))));
      const others = [...tops].filter((top) => !selection.paths.includes(canonical(top)));
      const found = context.tree.find(others, isUnitPath).map(({ path }) => canonical(path));
      const units = [...new Set([...this.#files, ...found].filter(isUnitPath))].map(this.#unitIn);
      const included = new Set(units.flatMap(({ includedFiles }) => includedFiles));
      return units.filter(({ reading, includedFiles }) => includedFiles.length > 0 || !included.has(reading.file));
    });
  }

  /** The selected units, those that read a selected file, and those that complete a selected module. */
  chosen(): readonly Unit[] {
    return [...new Set([...this.#reading(), ...this.#completing()])];
  }

  /** The folders whose `.tf` files are no module by themselves, but become a part of one in a unit. */
  fragments(): Set<string> {
    return new Set([
      ...this.#reading().flatMap(({ hasSource, reading }) => (hasSource ? dirname(reading.file) : [])),
      ...this.#completing().flatMap(({ module }) => module?.folder ?? []),
    ]);
  }

  /** A module may refer to a variable that only a `generate` block, or a file of the unit, declares. */
  #completing(): readonly Unit[] {
    const faulty = this.#modules.filter((folder) => {
      const { diagnostics, unparsed } = this.#context.modules.in(folder);
      return unparsed.length === 0 && diagnostics.length > 0;
    });
    return faulty.length === 0 ? [] : this.all().filter(({ module }) => module && faulty.includes(module.folder));
  }

  #reading(): readonly Unit[] {
    const files = this.#files;
    if (files.length === 0) return [];
    if (!files.some(mayFeed) && !isNearTerragrunt(this.#context, files)) return [];
    const named = files.filter(isUnitPath).map(this.#unitIn);
    if (named.length === files.length && named.every(({ includedFiles }) => includedFiles.length > 0)) return named;
    const selected = new Set(files);
    const folders = new Set(files.filter(isConfigurationPath).map((file) => dirname(file)));
    return this.all().filter(
      ({ reading }) => folders.has(dirname(reading.file)) || [...reading.files].some((file) => selected.has(file)),
    );
  }
}
