import { parentPort, workerData } from 'node:worker_threads';
import { checkBatches, type Work } from './batches.js';
import { JobChecker } from './checker.js';

const work: Work = workerData;

void checkBatches(work, new JobChecker(work.flags), (index, tally) => parentPort?.postMessage([index, tally]));
