// A key is often shared by many units or runs. It is a mistake only if none of them has a use for it.
import { dirname, resolve } from 'node:path';
import {
  type Diagnostic,
  findingOf,
  type Location,
  lazy,
  memoizeWeakly,
  type Path,
  parsePointer,
  printPath,
  relatedAt,
  suggest,
  toPointer,
} from '@tfshape/core';
import { Conversion, childrenOf, type Data, dataAt, isRecord, type Value } from '@tfshape/hcl';
import { type Origin, originOf, partOf } from '@tfshape/hcl/origins';
import { type Module, typeOf } from '@tfshape/model';
import { documentOf, guessIntendedKey, resolveKey, type Written } from '@tfshape/validator/internal';
import { isWithin } from '../paths.js';
import type { Feed, Note } from './feed.js';
import { entriesOf, keyPlaceOf } from './mappings.js';

/** The key `name` of a mapping, at `path` of a module's input. */
interface Key {
  readonly id: string;
  readonly mapping: Origin;
  readonly holder: Data | undefined;
  readonly path: Path;
}

export function placeIdOf({ file, line, column }: Pick<Diagnostic, 'file' | 'line' | 'column'>): string {
  return `${file}:${line}:${column}`;
}

/** The same for one written key in every evaluation. `undefined` for a key that no file holds. */
export function keyIdOf(mapping: Origin, name: string): string | undefined {
  const key = resolveKey({ of: mapping, step: name });
  if (key.kind === 'keyOfSite') return `${documentOf(key.site)?.source.name}#${toPointer(key.site.path ?? [])}`;
  if (key.kind !== 'literal' || !key.source) return undefined;
  return placeIdOf({ file: key.source.name, ...key.source.position(key.range.start) });
}

/** A test may leave a key where it does not belong, to see the module refuse what is left. */
function isMeantToFail({ expectedFailures }: Feed, name: string | number | undefined): boolean {
  return expectedFailures?.has(`var.${name}`) ?? false;
}

/** The keys that a feed carries, sorted into those that it has a use for and those that Terraform drops. */
const keysOf = memoizeWeakly((feed: Feed) => {
  const { module, layers, inputs, reading } = feed;
  const taken = new Set(reading.readKeys);
  const dropped: Key[] = [];
  const sort = (mapping: Origin, holder: Data | undefined, path: Path, isDropped: boolean): void => {
    const id = keyIdOf(mapping, String(path.at(-1)));
    if (id !== undefined && isDropped) dropped.push({ id, mapping, holder, path });
    else if (id !== undefined) taken.add(id);
  };
  const isUseless = (name: string): boolean =>
    module !== undefined && !module.variables.has(name) && !feed.hasOtherUse(name) && name !== '$schema';
  const all = Object.fromEntries(layers.flatMap((layer) => [...entriesOf(layer).keys()].map((name) => [name, null])));
  for (const layer of layers)
    for (const name of entriesOf(layer).keys()) sort(originOf(layer), all, [name], isUseless(name));

  for (const [name, value] of inputs) {
    if (isUseless(name)) continue;
    const shape = module?.interface.attributes.get(name)?.shape;
    const conversion = new Conversion([name]);
    if (shape && !isMeantToFail(feed, name)) conversion.coerce(value.data, typeOf(shape));
    const lost = new Set(conversion.issues.filter(({ kind }) => kind === 'dropped').map(({ path }) => toPointer(path)));
    const visit = (data: Data, origin: Origin, path: Path): void => {
      for (const [step, child] of childrenOf(data)) {
        const inner = [...path, step];
        const isDropped = lost.size > 0 && lost.has(toPointer(inner));
        if (isRecord(data)) sort(origin, data, inner, isDropped);
        if (!isDropped && typeof child === 'object') visit(child, partOf(origin, step), inner);
      }
    };
    visit(value.data, originOf(value), [name]);
  }
  return { taken, dropped };
});

/** Settings are often handed over wholesale, as `inputs = local.common.locals`, for each module to take what it needs. */
function isMeantAsInput({ reading, layers }: Feed, { source, range, document }: Written): boolean {
  const isWhole = ({ origin }: Value): boolean => origin?.kind === 'site' && origin.whole === document;
  if (document) return layers.some(isWhole) || dirname(source.name) === dirname(reading.file);
  const holds = (outer: Location): boolean =>
    outer.source === source && outer.range.start <= range.start && range.end <= outer.range.end;
  return reading.inputPlaces.some(holds);
}

interface Candidate extends Note {
  /** It is a slip for a name that the module takes. */
  readonly isNearMiss: boolean;
}

function describe(feed: Feed, module: Module, key: Key): Candidate | undefined {
  const { mapping, path, holder } = key;
  const name = String(path.at(-1));
  const at = keyPlaceOf(mapping, name);
  if (!at?.source.name) return undefined;
  const { help, remedy } = guessIntendedKey(module.interface, {}, path, holder);
  const rename = remedy?.kind === 'rename' ? remedy : undefined;
  const isNearMiss =
    rename !== undefined && suggest(name, [rename.to]) !== undefined && dataAt(holder, [rename.to]) === undefined;
  if (path.length === 1 && !isNearMiss && !isMeantAsInput(feed, at)) return undefined;
  const subject = at.source.name === feed.reading.file ? 'The module has no' : 'No module that gets this has a';
  const message =
    path.length === 1
      ? `${subject} variable ${printPath(path)}, so setting it has no effect.`
      : `${printPath(path.slice(0, -1))} has no attribute ${printPath([name])}, so Terraform drops it.`;
  const [first] = module.variables.values();
  const related = first && [relatedAt({ source: first.source, range: first.header }, 'These are the variables.')];
  const finding = { ...findingOf('unknown-attribute', message, help), remedy: rename, related };
  return { at, isNearMiss, finding: { ...finding, path: at.document ? at.path : path } };
}

/** Weighs the keys of some feeds against all the feeds that may share them. */
export class SharedKeys {
  readonly #feeds: readonly Feed[];
  readonly #takenHere: () => ReadonlySet<string>;
  readonly #takenAnywhere: () => ReadonlySet<string>;
  readonly #unread: () => readonly string[];

  /** `others` is asked for only when a key stands in a file that can be shared. */
  constructor(feeds: readonly Feed[], others: () => readonly Feed[]) {
    const takenBy = (some: readonly Feed[]): Set<string> => new Set(some.flatMap((feed) => [...keysOf(feed).taken]));
    this.#feeds = feeds;
    this.#takenHere = lazy(() => takenBy(feeds));
    this.#takenAnywhere = lazy(() => takenBy(others()));
    this.#unread = lazy(() =>
      [...feeds, ...others()].filter(({ isUnread }) => isUnread).map(({ reading }) => reading.file),
    );
  }

  /** Whether a key that the run of a feed reports as dropped has a use after all. */
  hasUse(feed: Feed, found: Diagnostic): boolean {
    const id = placeIdOf(found);
    if (feed.reading.readKeys.has(id) || isMeantToFail(feed, parsePointer(found.pointer)?.[0])) return true;
    // Its own variable takes the key, and a module further down drops it. That is so for every feed alike.
    return !keysOf(feed).taken.has(id) && this.#isTaken(feed, id, found.file);
  }

  /** One note for each key that no feed has a use for. */
  unused(): Note[] {
    const best = new Map<string, Candidate>();
    for (const feed of this.#feeds)
      for (const key of keysOf(feed).dropped) {
        if (!feed.module || this.#takenHere().has(key.id) || best.get(key.id)?.isNearMiss) continue;
        if (best.size > MAX_JUDGED) break;
        const candidate = describe(feed, feed.module, key);
        const isBetter = candidate && (candidate.isNearMiss || !best.has(key.id));
        if (isBetter && !this.#isTaken(feed, key.id, candidate.at.source.name)) best.set(key.id, candidate);
      }
    return [...best.values()];
  }

  #isTaken({ reading }: Feed, id: string, file: string): boolean {
    if (this.#takenHere().has(id)) return true;
    if (file === reading.file) return false;
    const mayShare = (other: string): boolean => isWithin(resolve(other), resolve(dirname(file)));
    return this.#takenAnywhere().has(id) || this.#unread().some(mayShare);
  }
}

/** Advice takes a search for each key, and no report shows this many. */
const MAX_JUDGED = 5000;
