import { on } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { YamlThread } from '@tfshape/workspace/internal';

/** `undefined` on a machine with one core. */
export function startYamlThread(): YamlThread | undefined {
  if (availableParallelism() < 2) return undefined;
  const worker = new Worker(join(__dirname, 'worker.cjs'));
  const answers = on(worker, 'message');
  return {
    send: (texts) => worker.postMessage(texts),
    receive: async () => JSON.parse((await answers.next()).value[0]),
    stop: () => void worker.terminate(),
  };
}
