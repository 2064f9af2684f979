// A run is costly, and most modules load no data until a caller names some. This rules them out without one.
import { memoize } from '@tfshape/core';
import { formatOf } from '@tfshape/documents';
import type { Module } from '@tfshape/model';
import type { Context } from '../context.js';
import { schemaNamedBy } from '../interfaces/declared.js';
import { unlessUnusable } from '../unusable.js';
import { loadsData } from './loaders.js';

/** A quoted path that leaves its folder, other than the source of a module. */
const OUTWARD_PATH = /^(?!\s*(?:source\s*=|#|\/\/)).*(?:["/]\.\.["/]|\bdirname\((?:abspath\()?path\.)/m;

function holdsDescribedData(context: Context, folder: string): boolean {
  const namesLocalSchema = (path: string): boolean => {
    const { address } = schemaNamedBy(context.host.load(path), context) ?? {};
    return address !== undefined && 'schema' in address && address.schema.startsWith('file:');
  };
  const files = context.tree.find([folder], (name) => formatOf(name) !== undefined);
  return files.some(({ path }) => unlessUnusable(() => namesLocalSchema(path)));
}

function spellsWayOut(context: Context, { folder, sources }: Module): boolean {
  const varFiles = context.modules.automaticVarFilesIn(folder);
  const texts = varFiles.map((path) => unlessUnusable(() => context.host.load(path).text) ?? '');
  return [...sources.map(({ text }) => text), ...texts].some((text) => OUTWARD_PATH.test(text));
}

/** The modules that, run as roots, may decode a file that names a schema of the repository. */
export function loadersOfDescribedData(context: Context, modules: readonly Module[]): Module[] {
  const isNearData = memoize(
    (module: Module) => holdsDescribedData(context, module.folder) || spellsWayOut(context, module),
  );
  const calleesOf = (root: Module): Module[] =>
    [...root.calls.values()].flatMap((call) => context.callees.of(call, root, root, [call.name]).module ?? []);
  return modules.filter((root) => [root, ...calleesOf(root)].some(isNearData) && loadsData(context, root.folder));
}
