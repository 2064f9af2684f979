import type { Range, Source } from '@tfshape/core';
import type { Data } from '../values/data.js';
import type { Origin } from '../values/origin.js';
import type { Value } from '../values/value.js';
import type { Failure } from './outcome.js';

/** How sure it is that a piece of code runs. */
export interface Reach {
  readonly source: Source | undefined;
  /** It does not run, or only selects: a branch not taken, the body of an empty loop, a filter. */
  readonly isIdle: boolean;
  /** It may fail unseen, or runs only under a condition. */
  readonly isGuarded: boolean;
  /** `try`, `can` or `lookup` would catch its failure. */
  readonly isCaught: boolean;
}

/** Watches an evaluation. With one, values have origins, and code that does not run is walked too. */
export interface Observer {
  /** Code asks a value for a key or an index that is written at `at`. */
  read?(target: Origin, step: string | number, at: Range, reach: Reach): void;
  /** Code asks a value for a key that it has computed. */
  pick?(target: Value, key: Value): void;
  /** A value decides a condition, a filter or a key. */
  test?(origin: Origin, reach: Reach): void;
  /** A conversion has changed a value, perhaps into text. */
  convert?(before: Value, after: Data, at: Reach): void;
  /** `try` has caught a failure, and gives `result` instead. */
  recover?(failure: Failure, result: Value): void;
  /** `try` or `lookup` gives `fallback` when the value of this origin is absent. */
  fallBack?(origin: Origin, fallback: Value): void;
  /** A list of mappings is merged into one. */
  spread?(mappings: readonly Value[], at: Range, reach: Reach): void;
  /** Takes over the walk of a loop's body that does not run, and that no input reaches. It gives the body's origin. */
  readonly postpone?: ((walk: () => Origin) => void) | undefined;
  /** `contains` does not find a value in a list that is written in the code. */
  miss?(wanted: Value, list: Value, at: Range, reach: Reach): void;
  /** An object is written with one key twice. */
  repeat?(key: Range, earlier: Range, reach: Reach): void;
  /** A value is declared sensitive. */
  hide?(origin: Origin): void;
}
