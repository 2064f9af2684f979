import { existsSync } from 'node:fs';
import { loadSource } from '@tfshape/core/node';
import { EXIT, type ExitCode, UsageError } from '../exit.js';
import { printPatch } from '../reporters/patch.js';
import { stderr, stdout } from '../terminal.js';
import { statOf } from './find.js';
import { writeFiles } from './write.js';

export interface OutputFlags {
  readonly out?: string;
  readonly check?: boolean;
}

/** Prints a generator's result, writes it to `--out`, or compares it with what is there. */
export function emit(text: string, { out, check }: OutputFlags): ExitCode {
  if (out === undefined) {
    if (check) throw new UsageError('--check needs --out, the file to compare with.');
    stdout.write(text);
    return EXIT.ok;
  }
  // Git may have checked the file out with other line endings.
  const current = statOf(out)?.isFile() ? loadSource(out, Infinity).text.replaceAll('\r\n', '\n') : undefined;
  if (current === text) return EXIT.ok;
  if (!check) {
    writeFiles([{ path: out, text }]);
    return EXIT.ok;
  }
  if (current !== undefined) stdout.write(printPatch(out, current, text));
  stderr.line(`${out} is ${existsSync(out) ? 'stale' : 'missing'}. Run the command without --check.`);
  return EXIT.found;
}
