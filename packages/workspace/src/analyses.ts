// What a workspace knows of a module beyond checking inputs: its preview, its lint, and the schemas of its data.
// They load on first use.
import { resolve } from 'node:path';
import { type InferredSchema, inferSchema, type Preview, previewConfiguration, type Reading } from '@tfshape/analysis';
import { findingOf, InputError } from '@tfshape/core';
import type { Module } from '@tfshape/model';
import picomatch from 'picomatch';
import type { Context } from './context.js';
import { canonical, isWithin, slashedFrom } from './paths.js';
import { plansThatMayLoad } from './runs/loaders.js';
import { readingsOfPlan } from './runs/readings.js';
import { loadVarFiles, surroundingsOf } from './runs/surroundings.js';

export { lint } from './lint.js';

export interface PreviewOptions {
  /** They come after the root's automatic files. */
  readonly varFiles?: readonly string[] | undefined;
  /** No other input exists. That is taken to be so when there are `varFiles`. */
  readonly isComplete?: boolean | undefined;
  readonly showsSensitive?: boolean | undefined;
}

function rootIn({ modules }: Context, folder: string): Module {
  if (!modules.existsIn(folder))
    throw InputError.in(folder, findingOf('invalid-module', `There is no module in ${folder}.`));
  return modules.in(folder);
}

export function preview(
  context: Context,
  folder: string,
  { varFiles = [], isComplete = varFiles.length > 0, showsSensitive }: PreviewOptions,
): Preview {
  const root = rootIn(context, folder);
  const documents = loadVarFiles(context, root.folder, varFiles.map(canonical));
  const options = {
    varFiles: documents,
    isComplete,
    showsSensitive,
    disabled: (file: string) => context.disabledIn(file),
  };
  return previewConfiguration(root, surroundingsOf(context), options);
}

/** The readings of the files that a path or a glob names, from one folder. */
function readingsAt(readings: readonly Reading[], folder: string, path: string): Reading[] {
  const { base, glob } = picomatch.scan(path);
  const start = resolve(folder, glob ? base : path);
  const matches = glob ? picomatch([glob, `${glob}/**`], { dot: true }) : () => true;
  return readings.filter(({ source }) => {
    const file = resolve(source.name);
    return isWithin(file, start) && matches(slashedFrom(start, file));
  });
}

/** The last step of a path that is no pattern, without its extension. */
function titleOf(path: string): string {
  const steps = resolve(path).split(/[\\/]/);
  return (steps.findLast((step) => !/^\.|[*?{[]/.test(step)) ?? path).replace(/\.\w+$/, '');
}

/**
 * The schema of the files that a module loads from a file, a folder or a glob. The path starts at the working folder,
 * or else at the module. Throws an `InputError` if it loads none.
 */
export function inferFromData(
  context: Context,
  folder: string,
  path: string,
  varFiles: readonly string[],
): InferredSchema {
  const root = rootIn(context, folder);
  if (root.diagnostics.length > 0) throw new InputError(root.diagnostics);
  // A run passes over a var file that cannot be loaded, and one that is named here must be there.
  for (const file of varFiles) context.loadVarFile(file);
  const readings = readingsOfPlan(context, { root: root.folder, varFiles: varFiles.map(canonical) });
  const found = ['', folder].map((start) => readingsAt(readings, start, path)).find(({ length }) => length > 0);
  if (found) return inferSchema(found, { title: titleOf(path) });
  const help = 'Put one file there, even an empty mapping. If a variable gives the path, set it with --var-file.';
  throw InputError.in(path, findingOf('no-interface', `The module in ${folder} decodes no file in ${path}.`, help));
}

/** The schema of one data file, from every configuration that loads it. */
export function inferForFile(context: Context, file: string): InferredSchema | undefined {
  const readings = plansThatMayLoad(context, [canonical(file)]).flatMap((plan) => readingsOfPlan(context, plan));
  const own = readings.filter(({ source }) => canonical(source.name) === canonical(file));
  return own.length > 0 ? inferSchema(own, { isDraft: true }) : undefined;
}
