import type { FunctionTable } from '@tfshape/hcl';
import { readModule } from '@tfshape/model';
import { Context } from './run/context.js';
import type { Surroundings } from './surroundings.js';

/** Terraform's functions for code that is no part of a module, such as a Terragrunt file or a test. */
export interface Library {
  readonly functions: FunctionTable;
  /** Whether a configuration may read this path. */
  isInReach(path: string): boolean;
}

/** Relative paths start at `folder`. */
export function libraryIn(folder: string, surroundings: Surroundings): Library {
  const { functions, files } = new Context(readModule(folder, []), surroundings, {}, {});
  return { functions, isInReach: (path) => files.isInReach(path) };
}
