import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { loadSource } from '@tfshape/core/node';
import { type Data, dataEquals } from '@tfshape/hcl';
import {
  type Bump,
  diffInterfaces,
  isAtLeast,
  isTerraformSchema,
  limitedTo,
  mapConstraints,
  parseSchema,
  printSchema,
  printShapePath,
  readSchema,
  requiredBump,
  type SchemaObject,
  schemaDocument,
  toJsonSchema,
  withDefaultNotes,
  withoutKeywords,
  withoutSensitiveDefaults,
} from '@tfshape/model';
import semver from 'semver';
import type { FileChange } from '../files/write.js';
import { loadCatalog, withEntry } from './catalog.js';

export interface Release {
  readonly version: string;
  readonly schema: SchemaObject;
  /** It comes from a module, so its patterns only repeat its conditions. */
  readonly isFromModule: boolean;
  readonly fileMatch?: readonly string[] | undefined;
}

const SUFFIX = '.schema.json';
const MAX_LISTED_CHANGES = 10;

/** A version can never be taken back, so it holds no secret. Applying this twice changes nothing more. */
export function asPublished(schema: SchemaObject): SchemaObject {
  return withDefaultNotes(withoutSensitiveDefaults(schema));
}

/** What the published one does not know, such as the outputs that 0.1.0 never stored, is no difference. */
function isSameContent(published: SchemaObject, offered: SchemaObject): boolean {
  const [before, after] = [published, limitedTo(offered, published)].map(
    (side) => withoutKeywords(side, ['$id']) as Data,
  );
  return dataEquals(before, after);
}

/** Which conditions also become patterns, and how those are spelt, may change between releases of tfshape. */
function withoutPatterns(schema: SchemaObject): SchemaObject {
  if (!isTerraformSchema(schema)) return schema;
  const module = mapConstraints(readSchema(schemaDocument(schema)), ({ constraints }) =>
    constraints.filter(({ keywords, effect }) => effect || !JSON.stringify(keywords).includes('"pattern":"')),
  );
  return toJsonSchema(module);
}

function textAt(path: string): string | null {
  if (!existsSync(path)) return null;
  const { bom, text } = loadSource(path);
  return bom + text;
}

function bumpBetween(from: string, to: string): Bump {
  if (semver.major(from) !== semver.major(to)) return 'major';
  return semver.minor(from) === semver.minor(to) ? 'patch' : 'minor';
}

function isStable(version: string): boolean {
  return semver.prerelease(version) === null;
}

/** One schema's part of a static registry. The version files are the truth; `latest` and the catalog follow from them. */
export class RegistryEntry {
  readonly #root: string;
  readonly #name: string;
  readonly #baseUrl: string;
  /** Oldest first. */
  readonly #published: readonly string[];

  constructor(root: string, name: string, baseUrl: string) {
    this.#root = root;
    this.#name = name;
    this.#baseUrl = baseUrl.replace(/\/+$/, '');
    const files = existsSync(join(root, name)) ? readdirSync(join(root, name)) : [];
    const versions = files.filter((file) => file.endsWith(SUFFIX)).map((file) => file.slice(0, -SUFFIX.length));
    this.#published = versions.filter((version) => semver.valid(version)).sort(semver.compare);
  }

  urlOf(version: string): string {
    return `${this.#baseUrl}/${this.#name}/${version}${SUFFIX}`;
  }

  has(version: string): boolean {
    return this.#published.includes(version);
  }

  /** Why the release cannot be published, as lines. Empty if it can. */
  objections({ version, schema: offered, isFromModule }: Release): string[] {
    const comparable = (side: SchemaObject): SchemaObject => (isFromModule ? withoutPatterns(side) : side);
    const load = (published: string): SchemaObject => comparable(this.#load(published));
    const schema = comparable(offered);
    if (this.has(version)) {
      return isSameContent(load(version), schema)
        ? []
        : [`${this.#name} ${version} is published with other content, and a published version never changes.`];
    }
    const stable = this.#published.filter(isStable);
    const [previous, next] = [
      stable.findLast((other) => semver.lt(other, version)),
      stable.find((other) => semver.gt(other, version)),
    ];
    const objections = previous ? this.#understatement(previous, load(previous), version, schema) : [];
    // A fix to an old line may add nothing that the next version in its major would take away.
    const breaksNext =
      next && isStable(version) && bumpBetween(version, next) !== 'major'
        ? this.#understatement(version, schema, next, load(next), 'major')
        : [];
    return [...objections, ...breaksNext];
  }

  /** In an order that leaves the registry valid after each: nothing refers to a file before it exists. */
  filesFor({ version, schema, fileMatch }: Release): FileChange[] {
    const versions = [...new Set([...this.#published, version])].sort(semver.compare);
    const latest = versions.findLast(isStable) ?? (versions.at(-1) as string);
    const { $schema, ...rest } = withoutKeywords(schema, ['$id']);
    const text = this.has(version)
      ? this.#text(version)
      : printSchema({ ...($schema && { $schema }), $id: this.urlOf(version), ...rest });
    const { description = `The inputs of ${this.#name}.` } = latest === version ? schema : this.#load(latest);
    const catalogPath = join(this.#root, 'catalog.json');
    const catalogBefore = textAt(catalogPath);
    const catalog = withEntry(loadCatalog(catalogPath), {
      name: this.#name,
      description,
      url: this.urlOf('latest'),
      fileMatch,
      versions: Object.fromEntries(versions.map((each) => [each, this.urlOf(each)])),
    });
    const files = [
      { path: this.#path(version), text, before: this.has(version) ? text : null },
      {
        path: this.#path('latest'),
        text: latest === version ? text : this.#text(latest),
        before: textAt(this.#path('latest')),
      },
      { path: catalogPath, text: `${JSON.stringify(catalog, null, 2)}\n`, before: catalogBefore },
    ];
    return files.filter(({ text, before }) => text !== before);
  }

  #understatement(
    from: string,
    before: SchemaObject,
    to: string,
    after: SchemaObject,
    least: Bump = 'minor',
  ): string[] {
    const changes = diffInterfaces(
      readSchema(schemaDocument(before, this.#path(from))),
      readSchema(schemaDocument(after, this.#path(to))),
    );
    const needed = requiredBump(changes);
    if (isAtLeast(bumpBetween(from, to), needed) || !isAtLeast(needed, least)) return [];
    const reasons = changes
      .filter(({ bump }) => bump === needed)
      .map(({ path, message }) => `  ${printShapePath(path)}: ${message}`);
    return [
      `From ${from} to ${to} is a ${bumpBetween(from, to)} bump, and these changes need a ${needed} one:`,
      ...reasons.slice(0, MAX_LISTED_CHANGES),
    ];
  }

  #path(version: string): string {
    return join(this.#root, this.#name, version + SUFFIX);
  }

  #text(version: string): string {
    return loadSource(this.#path(version)).text;
  }

  /** A version as it would be published today: one that 0.1.0 wrote may hold sensitive defaults. */
  #load(version: string): SchemaObject {
    return asPublished(parseSchema(loadSource(this.#path(version))) as SchemaObject);
  }
}
