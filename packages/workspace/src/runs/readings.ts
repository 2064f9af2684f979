import { type Reading, readingsOf } from '@tfshape/analysis';
import type { Context } from '../context.js';
import { unlessUnusable } from '../unusable.js';
import type { RunPlan } from './plan.js';
import { loadVarFiles, surroundingsOf } from './surroundings.js';

/** What one run asks of each file that it decodes. */
export function readingsOfPlan(context: Context, { root, varFiles = [] }: RunPlan): Reading[] {
  const documents = unlessUnusable(() => loadVarFiles(context, root, varFiles));
  return readingsOf(context.modules.in(root), surroundingsOf(context), { varFiles: documents });
}
