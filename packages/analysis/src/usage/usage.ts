import type { Location, Range } from '@tfshape/core';
import { type Data, isRecord } from '@tfshape/hcl';
import {
  type Built,
  type Computed,
  type Converted,
  EVERY,
  isListed,
  isOpen,
  type Key,
  type Merged,
  NOTHING,
  type Origin,
  ownerOf,
  readOf,
  type Site,
  type Step,
} from '@tfshape/hcl/origins';
import { holderOf } from '@tfshape/validator/internal';
import { type Acceptance, Marks } from './marks.js';

/** How a value is used, as bits. */
export const USE = {
  /** It decides a condition or a key. */
  test: 1,
  /** The code that uses it runs. */
  live: 2,
  /** It leaves the configuration, for a provider or the user. */
  escape: 4,
} as const;

/** How a key is asked for, as bits. */
export const ASK = { asked: 1, live: 2, required: 4 } as const;

const PRESENCE = 8;
const ONLY_IN_PART = 16;
const KEYS = 32;
const FALLBACK = 64;
/** The name under which a computed key is remembered. No written key has a NUL. */
const PICK = '\0';

type Overrides = (name: string) => boolean;

/** Follows each use of a value back through its origin, and marks the sites that it comes from. */
export class Usage {
  readonly #marks = new Map<Site, Marks>();
  readonly #uses = new Map<Origin, number>();
  readonly #asks = new Map<Origin, Map<string | number, number>>();
  /** For each object that is written in code, the keys that are read. `true` if it is used whole. */
  readonly #writtenReads = new Map<Range, Set<string> | true>();
  /** The files whose text is passed on as it is. */
  readonly escapedFiles = new Set<string>();

  get marks(): ReadonlyMap<Site, Marks> {
    return this.#marks;
  }

  marksOf(site: Site): Marks {
    let marks = this.#marks.get(site);
    if (!marks) {
      marks = new Marks();
      this.#marks.set(site, marks);
    }
    return marks;
  }

  hasEscaped(text: Origin): boolean {
    return text.kind === 'text'
      ? this.escapedFiles.has(text.source.name)
      : ((this.#uses.get(text) ?? 0) & USE.escape) !== 0;
  }

  readsWritten(object: Built, name: string): boolean {
    const reads = this.#writtenReads.get(object.range);
    return reads === true || Boolean(reads?.has(name));
  }

  noteWritten(object: Built, name: string): void {
    const reads = this.#writtenReads.get(object.range) ?? new Set();
    if (reads !== true) this.#writtenReads.set(object.range, reads.add(name));
  }

  accept(site: Site, acceptance: Acceptance): void {
    const marks = this.marksOf(site);
    marks.acceptances ??= [];
    const isKnown = marks.acceptances.some(
      ({ shape, isIdle, isFollowed, overrides }) =>
        shape === acceptance.shape &&
        isIdle === acceptance.isIdle &&
        isFollowed === acceptance.isFollowed &&
        !overrides,
    );
    if (!isKnown && marks.acceptances.length < MAX_ACCEPTANCES) marks.acceptances.push(acceptance);
  }

  /** The value is used with all of its parts, but those that a `merge` overrides. */
  use(origin: Origin, how: number, overrides?: Overrides): void {
    switch (origin.kind) {
      case 'site':
        return void this.#useSite(origin, how, overrides);
      case 'text':
        if (how & USE.escape) this.escapedFiles.add(origin.source.name);
        return;
      case 'literal':
      case 'opaque':
      case 'nothing':
        return;
      case 'key':
        return void this.#useKey(origin, how);
      case 'secret':
        return void this.use(origin.inner, how, overrides);
    }
    // Following it again is quicker than remembering it. Only a text must be known to have escaped.
    if (origin.kind === 'computed' && !(origin.pieces && how & USE.escape) && origin.from.every(isLeaf))
      return void this.#useComputed(origin, how);
    const before = this.#uses.get(origin) ?? 0;
    if ((before & how) === how) return;
    // A second use in part counts as a whole one, so that no origin is walked more than twice.
    const without = before & ONLY_IN_PART ? undefined : overrides;
    this.#uses.set(origin, before | (without ? ONLY_IN_PART : how));
    switch (origin.kind) {
      case 'built':
        return void this.#useBuilt(origin, how, without);
      case 'converted':
        return void this.#useConverted(origin, how, without);
      case 'merged':
        for (const layer of origin.layers) {
          const isOverridden = (name: string): boolean =>
            (isLater(origin.layers, ownerOf(origin, name), layer) || without?.(name)) ?? false;
          this.use(layer.origin, how, layer === origin.layers.at(-1) ? without : isOverridden);
        }
        return;
      case 'choice':
        this.use(origin.taken, how, without);
        for (const other of origin.others) this.use(other, origin.taken === NOTHING ? how : idle(how), without);
        return;
      case 'computed':
        this.#useComputed(origin, how);
    }
  }

  /** Something depends on whether the value is there, or on how many members it has. */
  test(origin: Origin): void {
    if (origin.kind === 'site') this.marksOf(origin).isTested = true;
    else if (origin.kind === 'computed' || origin.kind === 'key') this.use(origin, USE.test);
    else if (dependsOnOthers(origin) && this.#isFirst(origin, PRESENCE))
      for (const part of origin.kind === 'built' ? (origin.over ?? []) : alternativesOf(origin)) this.test(part);
  }

  /** Code asks a value for a key or an index by name. */
  ask(origin: Origin, step: string | number, how: number, at?: Location): void {
    if (origin.kind === 'site') return void this.#askSite(origin, step, how, at);
    if (origin.kind === 'built') {
      if (origin.form === 'written')
        return void (step === PICK
          ? this.#writtenReads.set(origin.range, true)
          : this.noteWritten(origin, String(step)));
      this.test(origin);
      if (origin.form === 'copy' && origin.over?.[0]) this.ask(origin.over[0], step, how, at);
      return;
    }
    if (origin.kind === 'key' && origin.step === EVERY)
      return void this.ask(readOf(origin.of, EVERY), step, ASK.asked, at);
    // The type has asked for its attributes already.
    if (origin.kind === 'converted' && origin.type.kind === 'object') return;
    if (origin.kind !== 'choice' && origin.kind !== 'merged' && origin.kind !== 'converted' && origin.kind !== 'secret')
      return;
    const asks = this.#asks.get(origin) ?? new Map<string | number, number>();
    const before = asks.get(step) ?? 0;
    if ((before & how) === how) return;
    this.#asks.set(origin, asks.set(step, before | how));
    const parts = origin.kind === 'merged' ? layersAskedFor(origin, String(step)) : alternativesOf(origin);
    const taken = origin.kind === 'choice' ? origin.taken : undefined;
    const isSole = origin.kind === 'converted' || origin.kind === 'secret';
    for (const part of parts) {
      const isLive = taken === undefined || part === taken;
      this.ask(part, step, how & (ASK.asked | (isLive ? ASK.live : 0) | (isSole ? ASK.required : 0)), at);
    }
  }

  /** `try` or `lookup` gives this data in place of the value. */
  fallBack(origin: Origin, data: Data): void {
    if (origin.kind === 'choice' || origin.kind === 'secret') {
      if (this.#isFirst(origin, FALLBACK)) for (const part of alternativesOf(origin)) this.fallBack(part, data);
    } else if (origin.kind === 'site') {
      const marks = this.marksOf(origin);
      marks.fallbacks = [...(marks.fallbacks ?? []), data];
    }
  }

  /** Code asks a value for a computed key, which could be any. */
  pick(origin: Origin): void {
    this.ask(origin, PICK, ASK.asked);
  }

  #askSite(site: Site, step: string | number, how: number, at: Location | undefined): void {
    const marks = this.marksOf(site);
    if (step === PICK) marks.isTable = true;
    else if (typeof step === 'number') marks.isIndexed = true;
    else {
      marks.asked ??= new Map();
      const ask = marks.asked.get(step) ?? { at, isLive: false, isRequired: false };
      ask.isLive ||= (how & ASK.live) !== 0;
      ask.isRequired ||= (how & ASK.required) !== 0;
      marks.asked.set(step, ask);
    }
  }

  #isFirst(origin: Origin, how: number): boolean {
    const before = this.#uses.get(origin) ?? 0;
    if ((before & how) === how) return false;
    this.#uses.set(origin, before | how);
    return true;
  }

  #useSite(site: Site, how: number, overrides: Overrides | undefined): void {
    const marks = this.marksOf(site);
    marks.takesEffect ||= (how & USE.live) !== 0;
    if (marks.isUsed) return;
    marks.usedBut ??= overrides && [];
    if (overrides && marks.usedBut && marks.usedBut.length < MAX_ACCEPTANCES) marks.usedBut.push(overrides);
    else marks.isUsed = true;
  }

  #useComputed({ from, isShallow, isIndifferent }: Computed, how: number): void {
    if (isIndifferent && how === USE.test) return;
    for (const part of from)
      if (isShallow) this.test(part);
      else this.use(part, how);
  }

  #useBuilt(built: Built, how: number, overrides: Overrides | undefined): void {
    const { members, keys, more, over, form } = built;
    if (isListed(members)) for (const member of members) this.use(member, how);
    else members.forEach((member, name) => void (overrides?.(name) || this.use(member, how)));
    if (form === 'written' && !isListed(members)) this.#writtenReads.set(built.range, true);
    if (keys) for (const key of keys.values()) this.use(key, how);
    if (over) for (const collection of over) this.test(collection);
    if (more === NOTHING) return;
    this.use(more, idle(how));
    if (form === 'copy' && over?.[0]) this.#useKey({ of: over[0], step: EVERY }, idle(how));
  }

  /** What the type has dropped is not used. */
  #useConverted(converted: Converted, how: number, overrides: Overrides | undefined): void {
    const { type, inner, before } = converted;
    if ('element' in type && type.element.size === 1) return void this.use(inner, how, overrides);
    const isKnown = (isRecord(before) && !isOpen(before)) || Array.isArray(before);
    let steps: Iterable<Step> = [EVERY];
    if (Array.isArray(before)) steps = before.keys();
    else if (isKnown) steps = Object.keys(before as object);
    else if (type.kind === 'object') steps = type.attributes.keys();
    for (const step of steps) if (!overrides?.(step.toString())) this.use(readOf(converted, step), how);
  }

  #useKey({ of, step }: Pick<Key, 'of' | 'step'>, how: number): void {
    if (of.kind === 'site') {
      this.marksOf(of.child(step)).isKeyUsed = true;
      if (of.type.kind === 'set') this.use(of, how);
    } else if (of.kind === 'built') {
      if (step === EVERY && !this.#isFirst(of, KEYS)) return;
      if (step === EVERY) of.keys?.forEach((key) => void this.use(key, how));
      else this.use(of.keys?.get(String(step)) ?? NOTHING, how);
      this.test(of);
      if (of.form === 'set') this.use(of, how);
      if (of.form === 'copy' && step === EVERY && of.over?.[0]) this.#useKey({ of: of.over[0], step }, how);
    } else if (of.kind === 'opaque') {
      return;
    } else if (of.kind === 'computed') {
      this.use(of, how);
    } else if (step === EVERY) {
      if (this.#isFirst(of, KEYS)) for (const part of alternativesOf(of)) this.#useKey({ of: part, step }, how);
    } else if (of.kind === 'merged') {
      this.#useKey({ of: ownerOf(of, String(step))?.origin ?? NOTHING, step }, how);
    } else {
      const first = of.kind === 'choice' ? of.taken : (alternativesOf(of)[0] ?? NOTHING);
      if (first !== NOTHING) this.#useKey({ of: first, step }, how);
    }
  }
}

/** A site that meets more shapes than this is shared by many instances, which repeat them. */
const MAX_ACCEPTANCES = 64;

function dependsOnOthers(origin: Origin): boolean {
  return origin.kind === 'built'
    ? origin.over !== undefined
    : origin.kind !== 'literal' && origin.kind !== 'opaque' && origin.kind !== 'nothing';
}

function isLeaf({ kind }: Origin): boolean {
  return kind === 'site' || kind === 'literal' || kind === 'opaque';
}

function idle(how: number): number {
  return (how & ~USE.live) | USE.test;
}

function isSetByCode(mapping: Origin, name: string): boolean {
  const holder = holderOf(mapping);
  return holder.kind === 'merged'
    ? isSetByCode(ownerOf(holder, name)?.origin ?? NOTHING, name)
    : holder.kind === 'built';
}

/** A key that later code adds is not asked of the layers that lack it. One that a later file sets is, as its default. */
function layersAskedFor(merged: Merged, name: string): Origin[] {
  const owner = ownerOf(merged, name);
  const first = owner && isSetByCode(owner.origin, name) ? merged.layers.lastIndexOf(owner) : 0;
  return merged.layers
    .filter(({ data }, index) => index >= first || (isRecord(data) && Object.hasOwn(data, name)))
    .map(({ origin }) => origin);
}

function isLater<T>(items: readonly T[], item: T | undefined, other: T): boolean {
  return item !== undefined && item !== other && items.lastIndexOf(item) > items.lastIndexOf(other);
}

/** The origins that hold what this one holds, at the same level. The one that is taken comes first. */
export function alternativesOf(origin: Origin): readonly Origin[] {
  switch (origin.kind) {
    case 'choice':
      return [origin.taken].concat(origin.others);
    case 'merged':
      return origin.layers.map((layer) => layer.origin);
    case 'converted':
    case 'secret':
      return [origin.inner];
    default:
      return [];
  }
}
