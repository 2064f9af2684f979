import { stderr } from '../terminal.js';
import { type CheckFlags, JobChecker } from './checker.js';
import { planJobs } from './jobs.js';
import { type Outcome, Tally } from './outcome.js';
import { readAhead } from './read-ahead.js';

const PROGRESS_AFTER_MILLISECONDS = 500;

export interface Selection {
  /** Which files in a folder to look at. */
  wanted(name: string): boolean;
  onOutcome?(outcome: Outcome): void;
}

/** Checks the files at `paths`. Throws an `InputError` if what the flags name cannot be used. */
export async function checkAll(
  paths: readonly string[],
  flags: CheckFlags,
  { wanted, onOutcome }: Selection,
): Promise<Tally> {
  const checker = new JobChecker(flags);
  await checker.prepare(paths);
  const jobs = planJobs(paths, flags.merge, wanted);
  const tally = new Tally();
  const started = Date.now();
  let done = 0;
  let showsProgress = false;
  for await (const batch of readAhead(jobs)) {
    for (const job of batch) {
      const outcome = await checker.check(job);
      onOutcome?.(outcome);
      tally.add(outcome);
    }
    done += batch.length;
    // A caller that sees each outcome prints as it goes, which is progress enough.
    showsProgress ||= !onOutcome && Date.now() - started > PROGRESS_AFTER_MILLISECONDS && stderr.isTerminal;
    if (showsProgress) stderr.write(`\rChecked ${done} of ${jobs.length} files`);
  }
  if (showsProgress) stderr.write('\r\x1B[K');
  return tally;
}
