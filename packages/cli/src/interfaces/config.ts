import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { InputError, lazy, memoize } from '@tfshape/core';
import { loadSource } from '@tfshape/core/node';
import { type SchemaObject, schemaDocument } from '@tfshape/model';
import schema from '@tfshape/schemas/tfshape.schema.json' with { type: 'json' };
import { Validator } from '@tfshape/validator';
import picomatch from 'picomatch';
import precompiled from './config-constraints.cjs';
import { type Reference, referenceOf } from './load.js';

export const CONFIG_NAME = 'tfshape.yaml';

interface WrittenGroup {
  readonly files: string | readonly string[];
  readonly schema?: string;
  readonly module?: string;
  readonly defaults?: string;
  readonly each?: string;
  readonly partial?: boolean;
  readonly disable?: readonly string[];
}

interface WrittenConfig {
  readonly disable?: readonly string[];
  readonly inputs?: readonly WrittenGroup[];
}

/** What `tfshape.yaml` says of one file. Paths start at the working folder. */
export interface FileSettings {
  readonly reference?: Reference | undefined;
  readonly defaults?: string | undefined;
  readonly each?: string | undefined;
  readonly partial?: boolean | undefined;
  readonly disable?: ReadonlySet<string> | undefined;
  /** It is the defaults file of a group, and so only part of an input. */
  readonly isDefaults?: boolean;
}

const validator = lazy(
  () => new Validator<WrittenConfig | null>(schemaDocument(schema as SchemaObject, CONFIG_NAME), { precompiled }),
);

function readConfig(path: string): WrittenConfig {
  const { text } = loadSource(path);
  // `yamldecode` refuses a file of comments alone, but Terraform never reads this one.
  if (!/^\s*[^\s#]/m.test(text)) return {};
  const result = validator().validate(text, { file: path });
  if (!result.ok)
    throw new InputError(result.diagnostics.map((found) => ({ ...found, code: 'invalid-config', effect: 'schema' })));
  return result.values ?? {};
}

function matcherOf(files: WrittenGroup['files']): (path: string) => boolean {
  const globs = [files].flat();
  const ignore = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  return picomatch(
    globs.filter((glob) => !glob.startsWith('!')),
    { dot: true, ignore: ignore.filter(Boolean) },
  );
}

/** One `tfshape.yaml`, as a function of a file's absolute path. */
function loadConfig(folder: string): (file: string) => FileSettings {
  const { disable = [], inputs = [] } = readConfig(relative('', join(folder, CONFIG_NAME)));
  const groups = inputs.map((group) => {
    const defaults = group.defaults === undefined ? undefined : resolve(folder, group.defaults);
    const settings: FileSettings = {
      reference: referenceOf(group, folder),
      defaults: defaults && relative('', defaults),
      each: group.each,
      partial: group.partial,
      disable: new Set([...disable, ...(group.disable ?? [])]),
    };
    return { matches: matcherOf(group.files), defaults, settings };
  });
  const others: FileSettings = { disable: new Set(disable) };
  const start = join(folder, '_').length - 1;
  return (file) => {
    const served = groups.find(({ defaults }) => defaults === file);
    if (served) return { ...served.settings, isDefaults: true };
    const inside = file.slice(start).replaceAll(sep, '/');
    return groups.find(({ matches }) => matches(inside))?.settings ?? others;
  };
}

const nearestConfig: (folder: string) => ((file: string) => FileSettings) | undefined = memoize((folder: string) => {
  if (existsSync(join(folder, CONFIG_NAME))) return loadConfig(folder);
  return dirname(folder) === folder ? undefined : nearestConfig(dirname(folder));
});

const absolute = memoize((folder: string) => resolve(folder));

/** The settings from the nearest `tfshape.yaml` at or above a file. Throws an `InputError` if that is invalid. */
export function settingsFor(path: string): FileSettings {
  return nearestConfig(absolute(dirname(path)))?.(resolve(path)) ?? {};
}
