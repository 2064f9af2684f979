import { isUtf8 } from 'node:buffer';
import { closeSync, openSync, readSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { InputError, obstacle, refusal } from './diagnostic.js';
import { LIMITS } from './limits.js';
import { Source } from './source.js';

/** Most files fit in here, which saves a `stat` and an allocation for each. */
const SMALL_FILE = Buffer.allocUnsafe(128 * 1024);

/** The cause of a failed file operation, without Node's repetition of the call and the path. */
export function describeSystemError(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export function unreadable(path: string, error: unknown): InputError {
  return InputError.in(path, obstacle('unreadable-file', `Cannot read ${path}: ${describeSystemError(error)}.`));
}

/** Memory goes by values and not by bytes. In every format, a value comes with one of these characters. */
function hasMoreItemsThan(bytes: Buffer, limit: number): boolean {
  let count = 0;
  for (const char of bytes.length > limit ? '\n,[{' : '')
    for (let at = bytes.indexOf(char); at >= 0 && count <= limit; at = bytes.indexOf(char, at + 1)) count++;
  return count > limit;
}

/** Terraform reads only UTF-8, so anything else is refused rather than guessed at. */
export function decodeSource(name: string, bytes: Buffer, maxBytes: number = LIMITS.fileBytes): Source {
  if (bytes.length > maxBytes)
    throw InputError.in(
      name,
      obstacle('limit', `The file is larger than ${maxBytes / 2 ** 20} MiB, which is the limit.`),
    );
  if (hasMoreItemsThan(bytes, maxBytes / LIMITS.bytesPerItem)) {
    const message = `The file has more than ${maxBytes / LIMITS.bytesPerItem} lines, commas and opening brackets, which is the limit.`;
    throw InputError.in(name, obstacle('limit', message));
  }
  const text = bytes.toString();
  if (!isUtf8(bytes) || text.includes('\0')) {
    const message = 'This is not UTF-8 text: it is binary, or saved as UTF-16 or in a legacy encoding.';
    throw InputError.in(name, refusal('encoding', message, 'Save the file as UTF-8.'));
  }
  return new Source(name, text);
}

/** Stops just past `maxBytes`, since a pipe or a device has no size to ask for. The next call overwrites the result. */
function readBounded(descriptor: number, maxBytes: number): Buffer {
  let buffer = SMALL_FILE;
  for (let length = 0; ; ) {
    const count = readSync(descriptor, buffer, length, buffer.length - length, null);
    length += count;
    if (count === 0 || length > maxBytes) return buffer.subarray(0, length);
    if (length === buffer.length) buffer = Buffer.concat([buffer], Math.min(4 * length, maxBytes + 1));
  }
}

/** Reads a text file, or throws an `InputError` that names it. */
export function loadSource(path: string, maxBytes: number = LIMITS.fileBytes): Source {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    return decodeSource(path, readBounded(descriptor, maxBytes), maxBytes);
  } catch (error) {
    throw error instanceof InputError ? error : unreadable(path, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
