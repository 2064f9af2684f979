import { isUtf8 } from 'node:buffer';
import { closeSync, fstatSync, openSync, readFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { InputError, obstacle, refusal } from './diagnostic.js';
import { LIMITS } from './limits.js';
import { Source } from './source.js';

/** The cause of a failed file operation, without Node's repetition of the call and the path. */
export function describeSystemError(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export function unreadable(path: string, error: unknown): InputError {
  return InputError.in(path, obstacle('unreadable-file', `Cannot read ${path}: ${describeSystemError(error)}.`));
}

/** Terraform reads only UTF-8, so anything else is refused rather than guessed at. */
export function decodeSource(name: string, bytes: Buffer, maxBytes: number = LIMITS.fileBytes): Source {
  refuseOversize(name, bytes.length, maxBytes);
  if (!isUtf8(bytes) || bytes.includes(0)) {
    const message = 'This is not UTF-8 text: it is binary, or saved as UTF-16 or in a legacy encoding.';
    throw InputError.in(name, refusal('encoding', message, 'Save the file as UTF-8.'));
  }
  return new Source(name, bytes.toString());
}

function refuseOversize(name: string, size: number, maxBytes: number): void {
  if (size <= maxBytes) return;
  throw InputError.in(
    name,
    obstacle('limit', `The file is larger than ${maxBytes / 2 ** 20} MiB, which is the limit.`),
  );
}

/** Reads a text file, or throws an `InputError` that names it. */
export function loadSource(path: string, maxBytes: number = LIMITS.fileBytes): Source {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    refuseOversize(path, fstatSync(descriptor).size, maxBytes);
    return decodeSource(path, readFileSync(descriptor), maxBytes);
  } catch (error) {
    throw error instanceof InputError ? error : unreadable(path, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
