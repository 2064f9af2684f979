import { parentPort, workerData } from 'node:worker_threads';
import { checkBatches, type Work } from './batches.js';
import { JobChecker } from './checker.js';

export function checkInWorker(): Promise<void> {
  const work: Work = workerData;
  return checkBatches(work, new JobChecker(work.flags), (index, tally) => parentPort?.postMessage([index, tally]));
}
