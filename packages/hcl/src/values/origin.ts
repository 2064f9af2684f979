import type { Path, Range, Source } from '@tfshape/core';
import type { Data } from './data.js';
import { ANY, childType, isCollection, type Type } from './type.js';

/**
 * Where a value came from. It sits beside the data, and has the same parts. It also knows what else the value
 * could have been, so it keeps its structure where the data is unknown or the code does not run.
 */
export type Origin =
  | Site
  | Literal
  | Built
  | Merged
  | Choice
  | Computed
  | Converted
  | Key
  | { readonly kind: 'secret'; readonly inner: Origin }
  /** The whole text of a file. */
  | { readonly kind: 'text'; readonly source: Source }
  | { readonly kind: 'opaque' | 'nothing' };

/** Something that could hold anything, such as an attribute that a provider computes. */
export const OPAQUE: Origin = { kind: 'opaque' };
/** No value at all, such as an element of an empty list. */
export const NOTHING: Origin = { kind: 'nothing' };

/** The step to any member of a collection. */
export const EVERY: unique symbol = Symbol('every');
export type Step = string | number | typeof EVERY;

/** A part of an input: of a file, or of a variable. There is one for each path, even where nothing is written. */
export class Site {
  readonly kind = 'site';
  /** The input. What it is, is up to whoever made the root. */
  readonly whole: object;
  /** What the input declares here. */
  readonly type: Type;
  /** The data only stands in for what the input will hold, as the default of a variable does. */
  readonly isAssumed: boolean;
  readonly parent: Site | undefined;
  readonly step: Step;
  children: Map<Step, Site> | undefined = undefined;

  constructor(whole: object, type: Type = ANY, isAssumed: boolean = false, parent?: Site, step: Step = '') {
    this.whole = whole;
    this.type = type;
    this.isAssumed = isAssumed;
    this.parent = parent;
    this.step = step;
  }

  child(step: Step): Site {
    let child = this.children?.get(step);
    if (!child) {
      child = new Site(this.whole, typeAt(this.type, step), this.isAssumed, this, step);
      this.children ??= new Map();
      this.children.set(step, child);
    }
    return child;
  }

  get steps(): Step[] {
    return this.parent ? [...this.parent.steps, this.step] : [];
  }

  /** `undefined` when it stands for any member of a collection, and so for no one place. */
  get path(): Path | undefined {
    const { steps } = this;
    return steps.every((step) => step !== EVERY) ? steps : undefined;
  }

  isWithin(other: Site): boolean {
    return this === other || (this.parent?.isWithin(other) ?? false);
  }
}

export function typeAt(type: Type, step: Step): Type {
  if (step === EVERY) return isCollection(type) ? type.element : ANY;
  return childType(type, step) ?? ANY;
}

/** The expression that made a value. */
export interface InCode {
  readonly source: Source | undefined;
  readonly range: Range;
}

/** Alternatives share their parts, so following them takes linear time only if each answer is kept. */
export interface Remembering {
  parts?: Map<Step, Origin>;
}

export interface Literal extends InCode {
  readonly kind: 'literal';
  readonly data: Data;
}

/** A list or a mapping that code put together. */
export interface Built extends InCode, Remembering {
  readonly kind: 'built';
  readonly members: readonly Origin[] | ReadonlyMap<string, Origin>;
  /** The members that the data does not show: those that are unknown, filtered out, or in code that did not run. */
  readonly more: Origin;
  /** The keys that were computed. */
  readonly keys?: ReadonlyMap<string, Origin> | undefined;
  /** The collections that decide how many members there are. */
  readonly over?: readonly Origin[] | undefined;
  /** The conditions that let the members in. */
  readonly filters?: readonly Origin[] | undefined;
  /** The elements that were left out for being equal to earlier ones. */
  readonly repeats?: readonly Origin[];
  /** It is a copy that only leaves members out. */
  readonly isSelection?: boolean;
  /** `written` is an object or a list as it stands in the code. A `copy` has the keys of what it is over. `outputs` are a module's. */
  readonly form?: 'written' | 'copy' | 'set' | 'outputs' | undefined;
}

export interface Layer {
  readonly data: Data;
  readonly origin: Origin;
}

/** Mappings of which the later ones win. */
export interface Merged extends Remembering {
  readonly kind: 'merged';
  readonly layers: readonly Layer[];
  /** The layer that supplies each known key. */
  owners?: Map<string, Layer>;
}

/** One of several values. `taken` is `NOTHING` when only Terraform can know which. */
export interface Choice extends Remembering {
  readonly kind: 'choice';
  readonly taken: Origin;
  readonly others: readonly Origin[];
  readonly test?: Origin | undefined;
}

/** The result of an operator, a template or a function. Each part of it comes from all of `from`. */
export interface Computed extends InCode {
  readonly kind: 'computed';
  readonly from: readonly Origin[];
  readonly type: Type;
  /** It depends only on whether `from` is there and how many members it has. */
  readonly isShallow?: boolean;
  /** It finds that a key is none of some names, as any other key would be. That is no use of this one. */
  readonly isIndifferent?: boolean;
  /** Each of these is enough to make it false. */
  readonly causes?: readonly Origin[];
  /** The texts that were joined, one for each of `from`. */
  readonly pieces?: readonly string[];
  /** The data of `from`, which decoding this text gives back. */
  readonly encodes?: Data;
}

/** A value after conversion, which drops attributes and reorders sets. */
export interface Converted extends Remembering {
  readonly kind: 'converted';
  readonly inner: Origin;
  readonly type: Type;
  readonly before: Data;
  /** For each element of a set, its index before. */
  positions?: readonly number[];
}

/** The key or the index under which a member stands. */
export interface Key {
  readonly kind: 'key';
  readonly of: Origin;
  readonly step: Step;
}

export function originOf(value: { readonly origin?: Origin | undefined } | undefined): Origin {
  return value?.origin ?? OPAQUE;
}

export function originsOf(values: ReadonlyMap<string, { readonly origin?: Origin | undefined }>): Map<string, Origin> {
  const origins = new Map<string, Origin>();
  values.forEach((value, key) => void origins.set(key, originOf(value)));
  return origins;
}

export function choiceOf(taken: Origin, alternatives: readonly Origin[], test?: Origin): Origin {
  const others = alternatives.filter((other) => other !== NOTHING && other !== taken);
  if (test) return { kind: 'choice', taken, others, test };
  if (others.length === 0) return taken;
  return taken === NOTHING && others.length === 1 ? (others[0] as Origin) : { kind: 'choice', taken, others, test };
}

/** Any of these. */
export function unionOf(alternatives: readonly Origin[]): Origin {
  return choiceOf(NOTHING, alternatives.length > 2 ? [...new Set(alternatives)] : alternatives);
}

/** A value that may well not get this far, such as an element that a filter judges. */
export function perhaps(origin: Origin): Origin {
  return origin === NOTHING ? origin : { kind: 'choice', taken: NOTHING, others: [origin] };
}

export function secretOf(inner: Origin): Origin {
  return inner === NOTHING || inner.kind === 'secret' ? inner : { kind: 'secret', inner };
}

export function convertedOf(inner: Origin, type: Type, before: Data): Origin {
  return type.size === 1 || inner === NOTHING || inner === OPAQUE ? inner : { kind: 'converted', inner, type, before };
}

export function isListed(members: Built['members']): members is readonly Origin[] {
  return Array.isArray(members);
}
