import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { stderr } from '../terminal.js';
import { BATCH_SIZE, checkBatches, type Work } from './batches.js';
import { type CheckFlags, JobChecker } from './checker.js';
import { isValuesOrCallsFile, planJobs } from './jobs.js';
import { joinTallies, type Tally } from './outcome.js';
import { STANDARD_INPUT } from './standard-input.js';

/** A thread has to load and warm up its own code, so it pays only when it gets this many jobs. */
const JOBS_PER_THREAD = Number(process.env.JPT ?? 2500);
const MAX_THREADS = 4;
const PROGRESS_AFTER_MILLISECONDS = 500;

function workersFor({ jobs, flags }: Work): number {
  // Threads would each fetch a remote schema, and cannot share standard input.
  if (jobs.length < 2 * JOBS_PER_THREAD || flags.allowRemote || jobs.some(({ path }) => path === STANDARD_INPUT))
    return 0;
  return Math.min(availableParallelism(), MAX_THREADS, Math.floor(jobs.length / JOBS_PER_THREAD)) - 1;
}

/** Checks every job, on several threads if there are many. The result is the same either way. */
export async function checkAll(paths: readonly string[], flags: CheckFlags): Promise<Tally> {
  const jobs = planJobs(paths, flags.merge, isValuesOrCallsFile);
  const work: Work = { flags, jobs, next: new Int32Array(new SharedArrayBuffer(4)) };
  const tallies: Tally[] = new Array(Math.ceil(jobs.length / BATCH_SIZE));
  const workers = Array.from(
    { length: workersFor(work) },
    () => new Worker(join(__dirname, 'worker.cjs'), { workerData: work }),
  );
  const started = Date.now();
  let showsProgress = false;
  try {
    await new Promise<void>((resolve, reject) => {
      let left = tallies.length;
      const done = (index: number, tally: Tally): void => {
        tallies[index] = tally;
        if (--left === 0) resolve();
        showsProgress ||= Date.now() - started > PROGRESS_AFTER_MILLISECONDS && stderr.isTerminal;
        if (showsProgress)
          stderr.write(
            `\rChecking ${Math.min(jobs.length, Atomics.load(work.next, 0) * BATCH_SIZE)} of ${jobs.length} files`,
          );
      };
      for (const worker of workers) worker.on('message', ([index, tally]) => done(index, tally)).on('error', reject);
      const checker = new JobChecker(flags);
      checker
        .prepare(paths)
        .then(() => (left === 0 ? resolve() : checkBatches(work, checker, done)))
        .catch(reject);
    });
  } finally {
    if (showsProgress) stderr.write('\r\x1B[K');
    for (const worker of workers) void worker.terminate();
  }
  return joinTallies(tallies);
}
