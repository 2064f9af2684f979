import { parentPort } from 'node:worker_threads';
import { parsePlainYaml } from '@tfshape/validator';

/** Answers each list of texts with their data, as JSON, which passes between threads faster than objects do. */
export function parseInWorker(): void {
  parentPort?.on('message', (texts: readonly (string | undefined)[]) =>
    parentPort?.postMessage(JSON.stringify(texts.map((text) => text && parsePlainYaml(text)))),
  );
}
