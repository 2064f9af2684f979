import { type Location, printPath } from '@tfshape/core';
import type { Value } from '@tfshape/hcl';
import { NOTHING, type Origin } from '@tfshape/hcl/origins';
import { alternativesOf } from '../usage/usage.js';
import { type Findings, printPlace } from './findings.js';
import type { UnreadKey } from './unread.js';

/** A misspelt key and the failure that follows from it are one mistake, which is reported at the key. */
export class Misspellings {
  readonly #findings: Findings;
  readonly #byMeant = new Map<Origin, UnreadKey>();
  readonly #unblamed = new Set<UnreadKey>();

  constructor(findings: Findings) {
    this.#findings = findings;
  }

  /** The unread keys that explain no failure. */
  get unblamed(): UnreadKey[] {
    return [...this.#unblamed];
  }

  add(unread: readonly UnreadKey[]): void {
    for (const key of unread) {
      this.#unblamed.add(key);
      if (key.meant) this.#byMeant.set(key.meant, key);
    }
  }

  /** Blames the key that was meant to be one of these, if there is one. `at` is absent if a `try` hides the failure. */
  blame(absent: Iterable<Origin>, at?: Location): boolean {
    const unread = Array.from(absent, (origin) => this.#byMeant.get(origin)).find(Boolean);
    if (!unread?.meant) return false;
    this.#unblamed.delete(unread);
    const name = printPath([String(unread.meant.step)]);
    const message = at && `${printPlace(at)} needs ${name}, and nothing reads the key that is written here.`;
    this.#findings.add(
      unread.spot,
      message ? { ...unread.finding, severity: 'error', effect: 'rejected', message } : unread.finding,
    );
    return true;
  }

  /** Blames the key for want of which a value has fallen back to null. */
  blameForNull({ data, origin = NOTHING }: Value, at: Location): boolean {
    const origins = new Set(data === null ? [origin] : []);
    for (const part of origins) for (const alternative of alternativesOf(part)) origins.add(alternative);
    return this.blame(origins, at);
  }
}
