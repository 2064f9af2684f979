import { NOTHING, type Origin } from '@tfshape/hcl/origins';
import { resolveKey } from '@tfshape/validator/internal';
import { alternativesOf } from './usage.js';

/** The origins that a value's content was made from, leaving out the alternatives that were not taken. */
export function contentsOf(origin: Origin): readonly Origin[] {
  switch (origin.kind) {
    case 'built':
      return [...origin.members.values()];
    case 'computed':
      return origin.from;
    case 'choice':
      return origin.taken === NOTHING ? origin.others : [origin.taken];
    case 'key': {
      const key = resolveKey(origin);
      return key.kind === 'keyOfSite' ? [] : [key];
    }
    default:
      return alternativesOf(origin);
  }
}

/** The origins that code could reach by reading into a value or decoding it, in every alternative. */
export function readablePartsOf(origin: Origin): readonly Origin[] {
  if (origin.kind === 'built') return [...origin.members.values(), origin.more];
  return origin.kind === 'computed' && origin.encodes !== undefined ? origin.from : alternativesOf(origin);
}

/** A search through origins that answers once for each. */
export class Search {
  readonly #isFound: (origin: Origin) => boolean;
  readonly #partsOf: (origin: Origin) => readonly Origin[];
  readonly #answers = new Map<Origin, boolean>();

  constructor(isFound: (origin: Origin) => boolean, partsOf: (origin: Origin) => readonly Origin[]) {
    this.#isFound = isFound;
    this.#partsOf = partsOf;
  }

  reaches(origin: Origin): boolean {
    let answer = this.#answers.get(origin);
    if (answer === undefined) {
      answer = this.#isFound(origin) || this.#partsOf(origin).some((part) => this.reaches(part));
      this.#answers.set(origin, answer);
    }
    return answer;
  }
}

function isAssumedSite(origin: Origin): boolean {
  return origin.kind === 'site' && origin.isAssumed;
}

function testOf(origin: Origin): Origin[] {
  return origin.kind === 'choice' && origin.test ? [origin.test] : [];
}

/** Tells what holds only because the default of a variable was assumed. */
export class Assumptions {
  readonly #values: Search = new Search(
    (origin) => {
      if (origin.kind === 'key') return isAssumedSite(origin.of);
      if (origin.kind === 'computed' && origin.isShallow) return origin.from.some((from) => this.decideKeysOf(from));
      return isAssumedSite(origin) || (origin.kind === 'built' && this.decideKeysOf(origin));
    },
    (origin) => (origin.kind === 'computed' && origin.isShallow ? [] : [...contentsOf(origin), ...testOf(origin)]),
  );
  readonly #keys: Search = new Search(
    (origin) => {
      const deciders =
        origin.kind === 'built' ? [...(origin.keys?.values() ?? []), ...(origin.filters ?? [])] : testOf(origin);
      return (
        isAssumedSite(origin) || (origin.kind === 'computed' ? origin.from : deciders).some((part) => this.decide(part))
      );
    },
    (origin) => {
      if (origin.kind === 'built') return origin.over ?? [];
      return origin.kind === 'computed' ? [] : contentsOf(origin);
    },
  );

  /** Whether the value could be another one. */
  decide(origin: Origin): boolean {
    return this.#values.reaches(origin);
  }

  /** Whether a collection could have other members. */
  decideKeysOf(origin: Origin): boolean {
    return this.#keys.reaches(origin);
  }
}
