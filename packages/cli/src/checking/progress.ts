import { stderr } from '../terminal.js';

const QUIET_MILLISECONDS = 500;
/** This much work is sure to be long, and its first step may be the run of a whole configuration. */
const MANY_STEPS = 5000;
const REFRESH_MILLISECONDS = 100;

/** Shows a terminal how far long work has come, and wipes that when it ends. */
export async function withProgress<Result>(
  work: (onProgress: (done: number, total: number) => void) => Promise<Result>,
): Promise<Result> {
  const quietUntil = Date.now() + QUIET_MILLISECONDS;
  let next = 0;
  let isShown = false;
  try {
    return await work((done, total) => {
      if (Date.now() < (total < MANY_STEPS ? Math.max(next, quietUntil) : next)) return;
      next = Date.now() + REFRESH_MILLISECONDS;
      isShown = stderr.isTerminal;
      if (isShown) stderr.write(`\rChecked ${done} of ${total}\x1B[K`);
    });
  } finally {
    if (isShown) stderr.write('\r\x1B[K');
  }
}
