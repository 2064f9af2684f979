// What a workspace knows of a module beyond checking inputs: its preview, its lint, and the schemas of its data.
import { basename, resolve } from 'node:path';
import {
  findDrift,
  type InferredSchema,
  inferSchema,
  lintModule,
  type Preview,
  previewConfiguration,
  type Reading,
  readingsOf,
} from '@tfshape/analysis';
import { findingOf, InputError } from '@tfshape/core';
import type { Module } from '@tfshape/model';
import type { Context } from './context.js';
import { schemaNamedBy } from './interfaces/declared.js';
import type { InterfaceAddress } from './interfaces/interfaces.js';
import { isExcused } from './jobs/job.js';
import { canonical, isWithin } from './paths.js';
import { loadsData, plansThatMayLoad } from './runs/loaders.js';
import type { RunPlan } from './runs/plan.js';
import { loadVarFiles, surroundingsOf } from './runs/surroundings.js';
import { type CheckResult, Tally } from './tally.js';
import { unlessUnusable } from './unusable.js';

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

function readingsOfPlan(context: Context, { root, varFiles = [] }: RunPlan): readonly Reading[] {
  const documents = unlessUnusable(() => loadVarFiles(context, root, varFiles));
  return readingsOf(context.modules.in(root), surroundingsOf(context), { varFiles: documents });
}

/** The schema of the files that a module loads from a file or a folder. Throws an `InputError` if it loads none. */
export function inferFromData(
  context: Context,
  folder: string,
  path: string,
  varFiles: readonly string[],
): InferredSchema {
  const root = rootIn(context, folder);
  if (root.diagnostics.length > 0) throw new InputError(root.diagnostics);
  for (const file of varFiles) context.loadVarFile(file);
  const readings = readingsOfPlan(context, { root: root.folder, varFiles: varFiles.map(canonical) });
  const places = [path, resolve(folder, path)].map((place) => resolve(place));
  const [found] = places
    .map((place) => readings.filter(({ source }) => isWithin(resolve(source.name), place)))
    .filter(({ length }) => length > 0);
  if (found) return inferSchema(found, basename(path).replace(/\.\w+$/, ''));
  const help = 'Put one file there, even an empty mapping. If a variable gives the path, set it with --var-file.';
  throw InputError.in(path, findingOf('no-interface', `The module in ${folder} decodes no file in ${path}.`, help));
}

/** The schema of one data file, from every configuration that loads it. */
export function inferForFile(context: Context, file: string): InferredSchema | undefined {
  const readings = plansThatMayLoad(context, [canonical(file)]).flatMap((plan) => readingsOfPlan(context, plan));
  const own = readings.filter(({ source }) => canonical(source.name) === canonical(file));
  return own.length > 0 ? inferSchema(own) : undefined;
}

/** Compares each schema that the roots' data files name with what the roots read. */
async function lintSchemas(context: Context, modules: readonly Module[], tally: Tally): Promise<void> {
  const bySchema = new Map<string, { address: InterfaceAddress; readings: Reading[] }>();
  const roots = modules.filter(({ folder, diagnostics }) => diagnostics.length === 0 && loadsData(context, folder));
  for (const reading of roots.flatMap(({ folder }) => readingsOfPlan(context, { root: folder }))) {
    const address = schemaNamedBy(reading.source, context)?.address;
    const key = JSON.stringify(address);
    if (address && !bySchema.get(key)?.readings.push(reading)) bySchema.set(key, { address, readings: [reading] });
  }
  for (const { address, readings } of bySchema.values()) {
    // A schema that cannot be loaded is reported by validate, and one that is not local cannot be mended here.
    const schema = await context.interfaces
      .load(address)
      .catch((error) => (error instanceof InputError ? undefined : Promise.reject(error)));
    if (!schema || !('schema' in schema) || !context.host.kindOf(schema.source.name)) continue;
    tally.add({
      status: 'checked',
      files: [schema.source.name],
      diagnostics: findDrift(schema, readings, { disabled: (file) => context.disabledIn(file) }),
    });
  }
}

export async function lint(
  context: Context,
  paths: readonly string[],
  modules: readonly Module[],
): Promise<CheckResult> {
  const tally = new Tally(paths);
  for (const path of paths)
    if (!context.host.kindOf(path))
      throw InputError.in(path, findingOf('unreadable-file', `Cannot read ${path}: no such file or directory.`));
  for (const module of modules) {
    const { diagnostics, unchecked } = lintModule(module, surroundingsOf(context), {
      disabled: (file) => context.disabledIn(file),
    });
    const listed = unchecked.filter(({ file, line }) => {
      const source = module.sources.find(({ name }) => name === file);
      return source && !isExcused(source, line, context.disabledIn(file));
    });
    const sorted = diagnostics.toSorted((a, b) => a.file.localeCompare(b.file));
    tally.add({
      status: 'checked',
      files: module.sources.map(({ name }) => name),
      diagnostics: sorted,
      unchecked: listed,
    });
  }
  await lintSchemas(context, modules, tally);
  return tally.result();
}
