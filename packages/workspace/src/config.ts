import { dirname, join, resolve, sep } from 'node:path';
import { type Diagnostic, findingOf, InputError, lazy, type Source, START_OF_FILE } from '@tfshape/core';
import { placeOf, rangeOf, readDocument } from '@tfshape/documents';
import { type SchemaObject, schemaDocument } from '@tfshape/model';
import schema from '@tfshape/schemas/tfshape.schema.json' with { type: 'json' };
import { reportNotes, Validator } from '@tfshape/validator';
import picomatch from 'picomatch';
import type { Cache } from './cache.js';
import precompiled from './config-constraints.cjs';
import { CONFIG_NAME } from './files/names.js';
import type { Tree } from './files/tree.js';
import { hasContent } from './interfaces/declared.js';
import type { InterfaceAddress, Interfaces } from './interfaces/interfaces.js';
import { canonical } from './paths.js';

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
  readonly sources?: Readonly<Record<string, string>>;
}

/** What `tfshape.yaml` says of one file. Paths start at the working folder. */
export interface FileSettings {
  readonly address?: InterfaceAddress | undefined;
  readonly defaults?: string | undefined;
  readonly each?: string | undefined;
  readonly partial?: boolean | undefined;
  readonly disable?: ReadonlySet<string> | undefined;
  /** It is the defaults file of a group, and so only part of an input. */
  readonly isDefaults?: boolean;
}

interface Group {
  readonly globs: readonly string[];
  /** Both take an absolute path. */
  matches(file: string): boolean;
  hasDefaults(file: string): boolean;
  readonly settings: FileSettings;
}

/** One `tfshape.yaml`. */
interface Config {
  readonly source: Source;
  readonly groups: readonly Group[];
  /** For the files of no group. */
  readonly settings: FileSettings;
  readonly sources: Readonly<Record<string, string>>;
}

function matcherOf(globs: readonly string[], folder: string): (file: string) => boolean {
  const ignore = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const matches = picomatch(
    globs.filter((glob) => !glob.startsWith('!')),
    { dot: true, ignore: ignore.filter(Boolean) },
  );
  const start = join(folder, '_').length - 1;
  return (file) => matches(file.slice(start).replaceAll(sep, '/'));
}

/** The `tfshape.yaml` files. Each method throws an `InputError` if the one that it needs is invalid. */
export class Configs {
  readonly #tree: Tree;
  readonly #interfaces: Interfaces;
  readonly #nearest: (folder: string) => Config | undefined;
  readonly #validator = lazy(
    () => new Validator<WrittenConfig | null>(schemaDocument(schema as SchemaObject, CONFIG_NAME), { precompiled }),
  );

  constructor(cache: Cache, tree: Tree, interfaces: Interfaces) {
    this.#tree = tree;
    this.#interfaces = interfaces;
    this.#nearest = cache.memoize((folder) => {
      if (folder !== resolve(folder)) return this.#nearest(resolve(folder));
      const path = join(folder, CONFIG_NAME);
      if (cache.host.kindOf(path)) return this.#read(cache.host.load(canonical(path)), folder);
      return dirname(folder) === folder ? undefined : this.#nearest(dirname(folder));
    });
  }

  /** The settings from the nearest `tfshape.yaml` at or above a file. */
  settingsOf(path: string): FileSettings {
    const config = this.#nearest(dirname(path));
    if (!config) return {};
    const file = resolve(path);
    const served = config.groups.find((group) => group.hasDefaults(file));
    if (served) return { ...served.settings, isDefaults: true };
    return config.groups.find((group) => group.matches(file))?.settings ?? config.settings;
  }

  /** The folders that stand in for remote modules, by address, for the calls in a folder. */
  sourcesFor(folder: string): Readonly<Record<string, string>> {
    return this.#nearest(folder)?.sources ?? {};
  }

  /** A warning for each group that matches no file, in the `tfshape.yaml` that applies to a folder. */
  findEmptyGroups(folder: string): Diagnostic[] {
    const config = this.#nearest(folder);
    if (!config?.groups.length) return [];
    const { source, groups, settings } = config;
    const files = this.#tree.find([dirname(source.name)], (name) => name !== CONFIG_NAME);
    const notes = groups.flatMap(({ globs, matches }, index) => {
      if (files.some(({ path }) => matches(resolve(path)))) return [];
      const path = ['inputs', index, 'files'];
      const outline = readDocument(source).outline();
      const finding = findingOf(
        'empty-group',
        `No file matches ${globs.join(', ')}, so this group checks nothing.`,
        `A glob starts at the folder of ${CONFIG_NAME}, and passes over what git ignores.`,
      );
      return {
        range: outline ? rangeOf(placeOf(outline, path), 'value') : START_OF_FILE,
        finding: { ...finding, path },
      };
    });
    return reportNotes(source, notes, settings.disable);
  }

  #read(source: Source, folder: string): Config {
    const { disable = [], inputs = [], sources = {} } = this.#parse(source);
    const groups = inputs.map((group): Group => {
      const globs = [group.files].flat();
      const defaults = group.defaults === undefined ? undefined : resolve(folder, group.defaults);
      const settings: FileSettings = {
        address: this.#interfaces.addressOf(group, folder),
        defaults: defaults && canonical(defaults),
        each: group.each,
        partial: group.partial,
        disable: new Set([...disable, ...(group.disable ?? [])]),
      };
      return { globs, matches: matcherOf(globs, folder), hasDefaults: (file) => file === defaults, settings };
    });
    const folders = Object.entries(sources).map(([address, path]) => [address, canonical(resolve(folder, path))]);
    return { source, groups, settings: { disable: new Set(disable) }, sources: Object.fromEntries(folders) };
  }

  #parse(source: Source): WrittenConfig {
    // `yamldecode` refuses a file of comments alone, but Terraform never reads this one.
    if (!hasContent(source)) return {};
    const result = this.#validator().validate(source.text, { file: source.name });
    if (result.ok) return result.values ?? {};
    throw new InputError(result.diagnostics.map((found) => ({ ...found, code: 'invalid-config', effect: 'schema' })));
  }
}
