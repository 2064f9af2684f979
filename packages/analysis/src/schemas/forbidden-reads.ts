import type { Path } from '@tfshape/core';
import { dataAt } from '@tfshape/hcl';
import type { Origin, Site } from '@tfshape/hcl/origins';
import { EACH, type SchemaObject } from '@tfshape/model';
import { isIndex, type Read } from '../lint/reads.js';
import { KeyFinder } from '../usage/may-have.js';
import { alternativesOf } from '../usage/usage.js';
import { type Reading, topOf } from './readings.js';
import { Description } from './subschemas.js';

/** Code asks a file for a key that its schema does not let it have. */
export interface ForbiddenRead {
  readonly read: Read;
  readonly reading: Reading;
  /** The closed mapping in the schema. */
  readonly path: Path;
  /** Where a file would have the key. */
  readonly place: Path;
}

function holdersOf(origin: Origin): readonly Origin[] {
  return origin.kind === 'built' && origin.form === 'copy' ? (origin.over ?? []) : alternativesOf(origin);
}

/** The values that a read may be asking, with the layers and alternatives of each. */
function askedBy({ targets }: Read): Origin[] {
  const found = new Set(targets);
  for (const origin of found) for (const holder of holdersOf(origin)) found.add(holder);
  return [...found];
}

/** Judges reads by the schemas of the files that they ask. */
class Judge {
  readonly #readings: ReadonlyMap<Site, Reading>;
  readonly #schemaOf: (reading: Reading) => SchemaObject | undefined;
  readonly #descriptions = new Map<Site, Description | undefined>();
  readonly #keys = new KeyFinder();

  constructor(readings: readonly Reading[], schemaOf: (reading: Reading) => SchemaObject | undefined) {
    this.#readings = new Map(readings.map((reading) => [reading.site, reading]));
    this.#schemaOf = schemaOf;
  }

  /** Code that serves several kinds of file, or several layers, asks each for the keys of the others. */
  judge(read: Read): ForbiddenRead[] {
    const { name } = read;
    const asked = askedBy(read);
    const sites = asked.filter((origin) => origin.kind === 'site');
    if (sites.some((site) => this.#mayHave(site, name))) return [];
    const forbidden = sites.flatMap((site) => this.#forbiddenAt(site, read));
    return asked.some((origin) => this.#isAddedByCode(origin, name)) ? [] : forbidden.slice(0, 1);
  }

  #forbiddenAt(site: Site, read: Read): ForbiddenRead[] {
    const [reading, forbidder] = [this.#readings.get(topOf(site)), this.#describe(site)?.forbidderOf(read.name)];
    if (!reading || !forbidder) return [];
    return [{ read, reading, path: forbidder.path, place: [...this.#placeOf(site), read.name] }];
  }

  /** The names that one file gives its entries are no part of the mistake. */
  #placeOf({ parent, step }: Site): Path {
    if (!parent) return [];
    const isDeclared = typeof step === 'string' && this.#describe(parent)?.names.includes(step);
    return [...this.#placeOf(parent), isDeclared ? step : EACH];
  }

  /** A file that names no schema shows by itself what it may have. */
  #mayHave(site: Site, name: string): boolean {
    const description = this.#describe(site);
    if (description) return description.allows(name);
    const [reading, path] = [this.#readings.get(topOf(site)), site.path];
    return reading !== undefined && path !== undefined && dataAt(reading.data, [...path, name]) !== undefined;
  }

  #isAddedByCode(origin: Origin, name: string): boolean {
    return origin.kind === 'merged' && this.#keys.of(origin).names.has(name);
  }

  #describe(site: Site): Description | undefined {
    if (!this.#descriptions.has(site)) this.#descriptions.set(site, this.#findDescription(site));
    return this.#descriptions.get(site);
  }

  #findDescription(site: Site): Description | undefined {
    if (site.parent) return this.#describe(site.parent)?.at(site.step);
    const reading = this.#readings.get(site);
    const schema = reading && this.#schemaOf(reading);
    return schema && new Description(schema);
  }
}

export function findForbiddenReads(
  readings: readonly Reading[],
  schemaOf: (reading: Reading) => SchemaObject | undefined,
): ForbiddenRead[] {
  const judge = new Judge(readings, schemaOf);
  const runs = new Set(readings.filter(schemaOf).map(({ run }) => run));
  return [...runs].flatMap(({ reads }) => reads.flatMap((read) => (isIndex(read) ? [] : judge.judge(read))));
}
