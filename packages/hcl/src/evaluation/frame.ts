import type { Range, Source } from '@tfshape/core';
import type { Expression } from '../syntax/ast.js';
import { type Computed, originOf } from '../values/origin.js';
import type { Value } from '../values/value.js';
import type { Observer, Reach } from './observer.js';
import { type Outcome, withOrigin } from './outcome.js';

/** The names that enclosing `for` expressions bind, innermost first. */
export interface Bindings {
  readonly name: string | undefined;
  readonly value: Value;
  readonly outer: Bindings | undefined;
}

/** What all the frames of one evaluator share. */
export interface Machine {
  readonly observer: Observer | undefined;
  run(node: Expression, frame: Frame): Outcome;
  spend(steps: number, at: Range): void;
}

export interface FrameOptions extends Partial<Reach> {
  /** Only the bound names exist, as in a template. */
  readonly isSealed?: boolean;
}

/** Where an expression is evaluated: in which file, with which names, and whether it runs at all. */
export class Frame implements Reach {
  readonly #machine: Machine;
  readonly observer: Observer | undefined;
  readonly bindings: Bindings | undefined;
  readonly source: Source | undefined;
  readonly isIdle: boolean;
  readonly isGuarded: boolean;
  readonly isCaught: boolean;
  readonly isSealed: boolean;

  constructor(machine: Machine, bindings: Bindings | undefined, options: FrameOptions) {
    this.#machine = machine;
    this.observer = machine.observer;
    this.bindings = bindings;
    this.source = options.source;
    this.isIdle = options.isIdle ?? false;
    this.isGuarded = options.isGuarded ?? false;
    this.isCaught = options.isCaught ?? false;
    this.isSealed = options.isSealed ?? false;
  }

  value(node: Expression): Outcome {
    return this.#machine.run(node, this);
  }

  spend(steps: number, at: Range): void {
    this.#machine.spend(steps, at);
  }

  bound(name: string): Value | undefined {
    for (let link = this.bindings; link; link = link.outer) if (link.name === name) return link.value;
    return undefined;
  }

  with(bindings: Bindings): Frame {
    return new Frame(this.#machine, bindings, this);
  }

  idle(): Frame {
    return this.isIdle || !this.observer ? this : this.#changed(true, this.isGuarded, this.isCaught);
  }

  guarded(): Frame {
    return this.isGuarded || !this.observer ? this : this.#changed(this.isIdle, true, this.isCaught);
  }

  caught(): Frame {
    return this.isCaught || !this.observer ? this : this.#changed(this.isIdle, true, true);
  }

  #changed(isIdle: boolean, isGuarded: boolean, isCaught: boolean): Frame {
    return new Frame(this.#machine, this.bindings, {
      source: this.source,
      isIdle,
      isGuarded,
      isCaught,
      isSealed: this.isSealed,
    });
  }

  /** Evaluates a template of another file, which sees only its own variables. */
  render(template: Expression, source: Source | undefined, variables: Bindings | undefined): Outcome {
    const { isIdle, isGuarded, isCaught } = this;
    const frame = new Frame(this.#machine, variables, { source, isIdle, isGuarded, isCaught, isSealed: true });
    return frame.placing(frame.value(template));
  }

  /** Gives the failures that have no file yet this one. */
  placing(outcome: Outcome): Outcome {
    if (!outcome.failure) return outcome;
    outcome.failure.source ??= this.source;
    for (const other of outcome.failure.others ?? []) other.source ??= this.source;
    return outcome;
  }

  /** The result with an origin that says that it was computed from these values. */
  computed(result: Outcome, range: Range, from: readonly Value[], details?: Partial<Computed>): Outcome {
    if (!this.observer) return result;
    const origin: Computed = {
      kind: 'computed',
      source: this.source,
      range,
      from: from.map(originOf),
      type: result.type,
    };
    return withOrigin(result, details ? Object.assign(origin, details) : origin);
  }

  /** Notes that a value decides something. */
  tests({ origin }: Value): void {
    if (origin) this.observer?.test?.(origin, this);
  }

  /** Notes that a value was converted. */
  converts(before: Value, after: Value): void {
    if (before.data !== after.data && before.origin) this.observer?.convert?.(before, after.data, this);
  }
}
