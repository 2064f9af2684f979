import { on } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Source } from '@tfshape/core';
import { loadSource } from '@tfshape/core/node';
import type { Data } from '@tfshape/hcl';
import { type Document, formatOf, readYaml } from '@tfshape/validator';
import type { Job } from './jobs.js';

/** A job whose file may have been read already. */
export type ReadyJob = Job & { readonly document?: Document | undefined };

/** Starting a thread costs about as much as it saves on this many files. */
const MIN_FILES = 2000;
const BATCH_SIZE = 50;
const BATCHES_AHEAD = 20;

function isYaml({ path }: Job): boolean {
  return formatOf(path) === 'yaml';
}

/** A file that cannot be read is tried again by its job, which reports it. */
function loadYaml(job: Job): Source | undefined {
  try {
    return isYaml(job) ? loadSource(job.path) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The jobs in batches, in their order. In a large run a second thread parses YAML while this one checks.
 * That beats sharing out whole jobs, for which both threads would have to optimise all of the code.
 */
export async function* readAhead(jobs: readonly Job[]): AsyncGenerator<readonly ReadyJob[]> {
  const batches = Array.from({ length: Math.ceil(jobs.length / BATCH_SIZE) }, (_, index) =>
    jobs.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE),
  );
  if (jobs.length < MIN_FILES || availableParallelism() < 2 || jobs.filter(isYaml).length < MIN_FILES)
    return yield* batches;
  const worker = new Worker(join(__dirname, 'worker.cjs'));
  const answers = on(worker, 'message');
  const sent: (Source | undefined)[][] = [];
  try {
    for (const [index, batch] of batches.entries()) {
      for (const next of batches.slice(index + sent.length, index + BATCHES_AHEAD)) {
        const sources = next.map(loadYaml);
        worker.postMessage(sources.map((source) => source?.text));
        sent.push(sources);
      }
      const sources = sent.shift() ?? [];
      const parsed: Data[] = JSON.parse((await answers.next()).value[0]);
      yield batch.map((job, position) => {
        const source = sources[position];
        return { ...job, document: source && readYaml(source, parsed[position] || undefined) };
      });
    }
  } finally {
    void worker.terminate();
  }
}
