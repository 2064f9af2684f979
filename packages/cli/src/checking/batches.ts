import type { CheckFlags, JobChecker } from './checker.js';
import type { Job } from './jobs.js';
import { addOutcome, emptyTally, type Tally } from './outcome.js';

export const BATCH_SIZE = 100;

/** What the threads of one run share. */
export interface Work {
  readonly flags: CheckFlags;
  readonly jobs: readonly Job[];
  /** The index of the next batch that nobody has taken, in shared memory. */
  readonly next: Int32Array;
}

/** Takes batches until none is left, and hands on the tally of each with its index. */
export async function checkBatches(
  { jobs, next }: Work,
  checker: JobChecker,
  done: (index: number, tally: Tally) => void,
): Promise<void> {
  for (let index = Atomics.add(next, 0, 1); index * BATCH_SIZE < jobs.length; index = Atomics.add(next, 0, 1)) {
    const tally = emptyTally();
    for (const job of jobs.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE))
      addOutcome(tally, await checker.check(job));
    done(index, tally);
  }
}
