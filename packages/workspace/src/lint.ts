import { resolve } from 'node:path';
import { findDrift, type GeneratedCode, lintModule, type Reading } from '@tfshape/analysis';
import { compareText, findingOf, InputError, lazy, memoize } from '@tfshape/core';
import type { Module, SchemaDocument } from '@tfshape/model';
import type { Context } from './context.js';
import { schemaNamedBy } from './interfaces/declared.js';
import { isExcused, type JobResult } from './jobs/job.js';
import type { Progress } from './progress.js';
import { loadersOfDescribedData } from './runs/described-data.js';
import { plansThatMayLoad } from './runs/loaders.js';
import { readingsOfPlan } from './runs/readings.js';
import { surroundingsOf } from './runs/surroundings.js';
import { type CheckResult, Tally } from './tally.js';
import { unlessUnusable } from './unusable.js';

const GENERATES = /^\s*generate(?:_hcl)?\s*["={]/m;
const VARIABLE = /\bvar\.([\w-]+)/g;

/** What the `generate` blocks of Terragrunt and Terramate hold is text to them, so it is searched as text. */
function generatedCodeIn({ tree, host }: Context, top: string): GeneratedCode | undefined {
  const texts = tree
    .find([top], (name) => name.endsWith('.hcl') && name !== '.terraform.lock.hcl')
    .map(({ path }) => unlessUnusable(() => host.load(path).text) ?? '')
    .filter((text) => GENERATES.test(text));
  const names = texts.flatMap((text) => Array.from(text.matchAll(VARIABLE), ([, name = '']) => name));
  return texts.length > 0 ? { variables: new Set(names) } : undefined;
}

function lintCode(context: Context, module: Module, generatedCode: () => GeneratedCode | undefined): JobResult {
  const disabled = (file: string): ReadonlySet<string> | undefined => context.disabledIn(file);
  const { diagnostics, unchecked } = lintModule(module, surroundingsOf(context), { disabled, generatedCode });
  return {
    status: 'checked',
    files: module.sources.map(({ name }) => name),
    diagnostics: diagnostics.toSorted((a, b) => compareText(a.file, b.file)),
    unchecked: unchecked.filter(({ file, line }) => {
      const source = module.sources.find(({ name }) => name === file);
      return source && !isExcused(source, line, disabled(file));
    }),
  };
}

/** A schema that cannot be loaded is reported by `validate`, and one that is not a local file cannot be mended here. */
async function localSchemaOf(context: Context, { source }: Reading): Promise<SchemaDocument | undefined> {
  try {
    const address = schemaNamedBy(source, context)?.address;
    const found = address && (await context.interfaces.load(address));
    return found && 'schema' in found && context.host.kindOf(found.source.name) ? found : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Compares each schema that the modules' data files name with what the code reads. */
async function lintSchemas(context: Context, modules: readonly Module[]): Promise<JobResult> {
  const readable = modules.filter(({ diagnostics }) => diagnostics.length === 0);
  const roots = loadersOfDescribedData(context, readable).map(({ folder }) => folder);
  const readings = roots.flatMap((root) => readingsOfPlan(context, { root }));
  const schemas = new Map<Reading, SchemaDocument>();
  for (const reading of readings) {
    const schema = await localSchemaOf(context, reading);
    if (schema) schemas.set(reading, schema);
  }
  const furtherReadings = lazy(() =>
    plansThatMayLoad(context, [...new Set([...schemas.keys()].map(({ source }) => source.name))])
      .filter(({ root }) => !roots.includes(root))
      .flatMap((plan) => readingsOfPlan(context, plan)),
  );
  const diagnostics = findDrift(readings, {
    schemaOf: (reading) => schemas.get(reading),
    furtherReadings,
    disabled: (file) => context.disabledIn(file),
  });
  const files = [...new Set([...schemas.values()].map(({ source }) => source.name))];
  return { status: files.length > 0 ? 'checked' : 'skipped', files, diagnostics };
}

/** Checks the code of modules, which were found at `paths`. */
export async function lint(
  context: Context,
  paths: readonly string[],
  modules: readonly Module[],
  progress: Progress,
): Promise<CheckResult> {
  const missing = paths.find((path) => !context.host.kindOf(path));
  if (missing !== undefined)
    throw InputError.in(missing, findingOf('unreadable-file', `Cannot read ${missing}: no such file or directory.`));
  const tally = new Tally(paths);
  const generatedCodeUnder = memoize((top: string) => lazy(() => generatedCodeIn(context, top)));
  progress.expect(modules.length + 1);
  for (const module of modules) {
    tally.add(lintCode(context, module, () => generatedCodeUnder(context.repository.topOf(resolve(module.folder)))()));
    progress.advance();
  }
  tally.add(await lintSchemas(context, modules));
  progress.advance();
  return tally.result();
}
