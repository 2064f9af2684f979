import { fstatSync, writeFileSync } from 'node:fs';
import { lazy } from '@tfshape/core';
import { describeSystemError } from '@tfshape/core/node';
import picocolors from 'picocolors';
import stringWidth from 'string-width';
import { EXIT, UsageError } from './exit.js';

export type Colours = ReturnType<typeof picocolors.createColors>;

function isPlainAscii(text: string): boolean {
  return /^[ -~]*$/.test(text);
}

/** Users' text cannot move the cursor, start a line or turn the direction of writing. It keeps its length. */
export function inert(text: string): string {
  if (isPlainAscii(text)) return text;
  return text.replace(/[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu, (char) => (char === '\t' ? char : '\uFFFD'));
}

export function widthOf(text: string): number {
  return isPlainAscii(text) ? text.length : stringWidth(text);
}

/** Rows with their columns aligned. */
export function printTable(rows: readonly (readonly string[])[], indent: string = ''): string {
  const cells = rows.map((row) => row.map(inert));
  const widths: number[] = [];
  for (const row of cells)
    for (const [index, cell] of row.entries()) widths[index] = Math.max(widths[index] ?? 0, widthOf(cell));
  const pad = (cell: string, index: number): string => cell + ' '.repeat((widths[index] ?? 0) - widthOf(cell));
  return cells.map((row) => `${(indent + row.map(pad).join('  ')).trimEnd()}\n`).join('');
}

const STDOUT = 1;

/** Node's own stream for a file takes a short write for a whole one, so a full disk would go unnoticed. */
function writeRedirected(text: string): void {
  try {
    writeFileSync(STDOUT, text);
  } catch (error) {
    throw new UsageError(`Cannot write to standard output: ${describeSystemError(error)}.`);
  }
}

export class Output {
  readonly #stream: () => NodeJS.WriteStream;
  readonly #isRedirected: () => boolean;

  constructor(name: 'stdout' | 'stderr') {
    this.#isRedirected = lazy(() => name === 'stdout' && fstatSync(STDOUT).isFile());
    this.#stream = lazy(() =>
      // A reader that has had enough, such as `head`, does not change the verdict.
      process[name].on('error', ({ code }: NodeJS.ErrnoException) => code === 'EPIPE' || process.exit(EXIT.failed)),
    );
  }

  get isTerminal(): boolean {
    return Boolean(this.#stream().isTTY) && process.env.TERM !== 'dumb';
  }

  readonly colours: () => Colours = lazy(() => {
    const { NO_COLOR, FORCE_COLOR } = process.env;
    return picocolors.createColors(!NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : this.isTerminal));
  });

  write(text: string): void {
    if (!text) return;
    if (this.#isRedirected()) writeRedirected(text);
    else this.#stream().write(text);
  }

  /** One line, which may hold users' text. */
  line(text: string): void {
    this.write(`${inert(text)}\n`);
  }
}

export const stdout = new Output('stdout');
export const stderr = new Output('stderr');
