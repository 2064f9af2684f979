import { memoizeWeakly } from '@tfshape/core';
import type { Type } from '@tfshape/hcl';
import {
  type Built,
  EVERY,
  isCollection,
  isListed,
  isScalar,
  NOTHING,
  type Origin,
  type Site,
} from '@tfshape/hcl/origins';
import { alternativesOf } from './usage.js';

/** The keys that a value can have, whatever the inputs are. */
export interface Keys {
  readonly names: ReadonlySet<string>;
  /** It may have any other key too. */
  readonly isOpen: boolean;
  /** It may be a list. */
  readonly isList: boolean;
  /** It is only ever null or empty, as a placeholder is. */
  readonly isEmpty: boolean;
}

const NONE: Keys = { names: new Set(), isOpen: false, isList: false, isEmpty: true };
const ANYTHING: Keys = { ...NONE, isOpen: true, isList: true, isEmpty: false };
const OPEN: Keys = { ...NONE, isOpen: true, isEmpty: false };
const LIST: Keys = { ...NONE, isList: true, isEmpty: false };
const SCALAR: Keys = { ...NONE, isEmpty: false };

const keysOfType = memoizeWeakly((type: Type): Keys => {
  if (type.kind === 'any') return ANYTHING;
  if (type.kind === 'map') return OPEN;
  if (type.kind === 'object') return { ...NONE, names: new Set(type.attributes.keys()), isEmpty: false };
  return isScalar(type) ? SCALAR : LIST;
});

/** A site that its type rules out, as after a read that cannot succeed. */
function isImpossible({ parent, step }: Site): boolean {
  if (!parent) return false;
  if (parent.type.kind === 'any') return isImpossible(parent);
  if (parent.type.kind === 'object') return step !== EVERY && !parent.type.attributes.has(String(step));
  return !isCollection(parent.type) && parent.type.kind !== 'tuple';
}

/** The keys of a value that may be any of these. */
export function anyOf(all: readonly Keys[]): Keys {
  const possible = all.filter(({ isEmpty }) => !isEmpty);
  if (possible.length < 2) return possible[0] ?? NONE;
  return {
    names: new Set(possible.flatMap(({ names }) => [...names])),
    isOpen: possible.some(({ isOpen }) => isOpen),
    isList: possible.some(({ isList }) => isList),
    isEmpty: false,
  };
}

/** Works out the keys that values can have from their origins alone. */
export class KeyFinder {
  readonly #found = new Map<Origin, Keys>();

  of(origin: Origin): Keys {
    let keys = this.#found.get(origin);
    if (!keys) {
      keys = this.#find(origin);
      this.#found.set(origin, keys);
    }
    return keys;
  }

  #find(origin: Origin): Keys {
    switch (origin.kind) {
      case 'nothing':
        return NONE;
      case 'site':
        return isImpossible(origin) ? NONE : keysOfType(origin.type);
      case 'literal':
        return origin.data === null ? NONE : SCALAR;
      case 'converted':
        return keysOfType(origin.type);
      case 'computed':
        return isScalar(origin.type) ? SCALAR : ANYTHING;
      case 'built':
        return this.#ofBuilt(origin);
      case 'choice':
      case 'merged':
      case 'secret':
        return anyOf(alternativesOf(origin).map((part) => this.of(part)));
      default:
        return ANYTHING;
    }
  }

  #ofBuilt({ members, more, form, keys, over }: Built): Keys {
    if (isListed(members)) return members.length === 0 && more === NOTHING ? NONE : LIST;
    if (form === 'copy' && over?.[0]) {
      const copied = this.of(over[0]);
      return copied.isList ? OPEN : copied;
    }
    const hasFixedKeys = more === NOTHING && !keys && !over;
    return hasFixedKeys ? { ...NONE, names: new Set(members.keys()), isEmpty: members.size === 0 } : OPEN;
  }
}
