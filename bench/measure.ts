import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export interface Contender {
  readonly name: string;
  readonly command: readonly string[];
  readonly cwd?: string;
  /** The exit code of a run that did its job. */
  readonly status?: number;
  /** Undoes what a run changes. It comes before each run, and is not timed. */
  readonly reset?: () => void;
  /** The peak memory that it must stay under. */
  readonly maxMegabytes?: number;
}

/** A contender that stays running, and times one piece of its work in seconds. */
export interface Resident {
  readonly name: string;
  time(): Promise<number>;
  stop(): void;
}

export interface Measurement {
  readonly seconds: number;
  /** Known where GNU time is installed. */
  readonly megabytes: number | undefined;
}

const SECONDS_PER_CONTENDER = 4;
const [MIN_ROUNDS, MAX_ROUNDS] = [3, 31];

/** The extra certificates would add 40 ms to every start of Node. */
export const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, CHECKPOINT_DISABLE: '1' };

export function onPath(program: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}

/** Runs a whole process, and returns its seconds. A run that fails must not pass for a fast one. */
export function runOnce({ name, command: [program = '', ...args], cwd, status = 0, reset }: Contender): number {
  reset?.();
  const start = performance.now();
  const done = spawnSync(program, args, { cwd, env, stdio: ['ignore', 'ignore', 'pipe'], maxBuffer: 2 ** 28 });
  if (done.status !== status)
    throw new Error(`${name} exited with ${done.status}: ${done.error ?? done.stderr.subarray(-500)}`);
  return (performance.now() - start) / 1000;
}

function peakMegabytes(contender: Contender, scratch: string): number | undefined {
  const [time, report] = [onPath('time'), join(scratch, 'peak.txt')];
  runOnce(time ? { ...contender, command: [time, '-q', '-f', '%M', '-o', report, ...contender.command] } : contender);
  return time ? Number(readFileSync(report, 'utf8')) / 1024 : undefined;
}

/** One run that warms the caches, and measures the memory of a whole process. */
async function warmUp(contender: Contender | Resident, scratch: string): Promise<number | undefined> {
  if ('command' in contender) return peakMegabytes(contender, scratch);
  await contender.time();
  return undefined;
}

/** The median time of each contender. They take turns, after each has warmed up. */
export async function race(contenders: readonly (Contender | Resident)[], scratch: string): Promise<Measurement[]> {
  const results = [];
  for (const contender of contenders)
    results.push({ contender, megabytes: await warmUp(contender, scratch), times: [] as number[] });
  for (
    let round = 0, spent = 0;
    round < MAX_ROUNDS && (round < MIN_ROUNDS || spent < SECONDS_PER_CONTENDER * contenders.length || round % 2 === 0);
    round++
  ) {
    for (const { contender, times } of results) {
      times.push('command' in contender ? runOnce(contender) : await contender.time());
      spent += times.at(-1) as number;
    }
  }
  return results.map(({ megabytes, times }) => ({
    megabytes,
    seconds: times.sort((a, b) => a - b)[times.length >> 1] as number,
  }));
}
