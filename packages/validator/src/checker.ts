import type { Data } from '@tfshape/hcl';
import type { Input, Problem } from './input.js';
import type { Secrets } from './report/secrets.js';

export interface CheckOptions {
  /** Required variables may be absent. */
  readonly partial?: boolean | undefined;
}

export interface Judgement {
  readonly problems: readonly Problem[];
  /** What the module receives. It shares parts with the interface's defaults. */
  values(): Data;
}

/** Judges one input by one interface. It knows paths, and nothing of positions. */
export interface Checker {
  check(input: Input, options: CheckOptions): Judgement;
  /** Whether a value of this name is used. Terraform does not evaluate the others. */
  declares(name: string): boolean;
  secrets(): Secrets;
}
