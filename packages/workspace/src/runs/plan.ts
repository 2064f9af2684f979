import type { Value } from '@tfshape/hcl';
import type { Context } from '../context.js';
import type { CheckOptions } from '../jobs/job.js';

/** One way in which a configuration is run. Paths here are canonical. */
export interface RunPlan {
  readonly root: string;
  /** In Terraform's order, without the automatic ones. */
  readonly varFiles?: readonly string[];
  /** Values from another place than a tfvars file. `key` tells them from the other such values for this root. */
  readonly inputs?: { readonly key: string; load(): ReadonlyMap<string, Value> };
  /** Nothing else sets a variable. */
  readonly isComplete?: boolean;
  /** Only the module's own calls are checked. No data is read, and no child is entered. */
  readonly isShallow?: boolean;
}

/** The files that a check was asked about, or has met in the folders that it was asked about. Paths are canonical. */
export interface Selection {
  readonly paths: readonly string[];
  readonly modules: readonly string[];
  files(): readonly string[];
}

/** Finds the runs that one kind of file asks for. */
export type Planner = (context: Context, selection: Selection, options: CheckOptions) => RunPlan[];

export function keyOf({ root, varFiles = [], inputs, isComplete = false, isShallow = false }: RunPlan): string {
  return JSON.stringify([root, varFiles, inputs?.key, isComplete, isShallow]);
}
