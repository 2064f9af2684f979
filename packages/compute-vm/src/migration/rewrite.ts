import type { DataRecord } from '@tfshape/hcl';
import type { Part } from '@tfshape/validator/edit';
import { architectureAt, readDisks, rewriteDisks } from './attached-disks.js';
import { attachesBootDisk, rewriteBootDisk } from './boot-disk.js';
import { checkOverrides, rewriteMachine } from './machine.js';
import { type Decision, OldInput, Undecided } from './old-input.js';

/** Edits one input for v54 into one that plans the same. If it returns decisions, the edits are worthless. */
export function rewriteInput(root: Part, shared: DataRecord): readonly Decision[] {
  const input = new OldInput(root, shared);
  try {
    input.names('boot_disk');
    input.names('boot_disk', 'initialize_params');
    const attaches = attachesBootDisk(input);
    const disks = readDisks(input);
    const architecture = attaches ? null : architectureAt(input, ['boot_disk', 'initialize_params']);
    for (const disk of disks) disk.review(architecture);
    rewriteMachine(input);
    rewriteBootDisk(input, attaches);
    if (input.decisions.length > 0) return input.decisions;
    rewriteDisks(input, disks);
    checkOverrides(input);
    return input.decisions;
  } catch (thrown) {
    if (thrown instanceof Undecided) return [...input.decisions, thrown.decision];
    throw thrown;
  }
}
