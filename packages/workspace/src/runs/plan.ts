import type { Context } from '../context.js';
import type { Feed } from '../feeds/feed.js';
import type { CheckOptions } from '../jobs/job.js';

/** One way in which a configuration is run. Paths here are canonical. */
export interface RunPlan {
  readonly root: string;
  /** In Terraform's order, without the automatic ones. */
  readonly varFiles?: readonly string[];
  /** The Terragrunt unit or the run of a test that gives the module and its inputs, in place of any var file. */
  readonly feed?: Feed;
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

export function keyOf({ root, varFiles = [], feed, isComplete = false, isShallow = false }: RunPlan): string {
  return JSON.stringify([root, varFiles, feed?.key, isComplete, isShallow]);
}
