import type { Finding, Host, Location } from '@tfshape/core';
import type { Value } from '@tfshape/hcl';
import type { Module } from '@tfshape/model';
import type { Reading } from './reading.js';

export interface Note {
  readonly at: Location;
  readonly finding: Finding;
}

/** The values that a Terragrunt unit, or one run of a test, gives to a module. */
export interface Feed {
  /** Tells it from every other feed. */
  readonly key: string;
  readonly reading: Reading;
  /** `undefined` if the module is not at hand. */
  readonly module?: Module | undefined;
  /** Mappings from the names of variables to values, of which the later ones win. */
  readonly layers: readonly Value[];
  /** What the module's variables get. */
  readonly inputs: ReadonlyMap<string, Value>;
  /** Whether a name has a use besides being one of the module's variables. */
  hasOtherUse(name: string): boolean;
  /** Its file could not be evaluated, so it may have a use for any key that others share. */
  readonly isUnread?: boolean | undefined;
  /** The files as the module sees them. */
  readonly host?: Host | undefined;
  readonly expectedFailures?: ReadonlySet<string> | undefined;
  /** Terraform does not get to all of the module's code, so no data is followed through it. */
  readonly isShallow?: boolean | undefined;
  /** What explains a finding at one of these places. Where the run finds nothing, `finding` is reported itself. */
  readonly remarks?: readonly Remark[] | undefined;
}

export interface Remark {
  readonly at: Location;
  readonly cause: Location;
  readonly message: string;
  readonly finding?: Finding | undefined;
}
