// The YAML thread's own side. It answers in JSON, which passes between threads faster than objects do.
import { parentPort } from 'node:worker_threads';
import { parsePlainYaml } from '@tfshape/documents';

parentPort?.on('message', (texts: readonly string[]) =>
  parentPort?.postMessage(JSON.stringify(texts.map((text) => parsePlainYaml(text)))),
);
