import { isUtf8 } from 'node:buffer';
import { execFileSync } from 'node:child_process';
import { closeSync, type Dirent, openSync, readdirSync, readSync, realpathSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { findingOf, InputError } from './diagnostic.js';
import type { EntryKind, FolderEntry, Host } from './host.js';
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
  return InputError.in(path, findingOf('unreadable-file', `Cannot read ${path}: ${describeSystemError(error)}.`));
}

/** Memory goes by values and not by bytes. In every format, a value comes with one of these characters. */
function hasMoreItemsThan(bytes: Buffer, limit: number): boolean {
  let count = 0;
  for (const char of bytes.length > limit ? '\n,[{' : '')
    for (let at = bytes.indexOf(char); at >= 0 && count <= limit; at = bytes.indexOf(char, at + 1)) count++;
  return count > limit;
}

function refuseLarge(name: string, bytes: Buffer, maxBytes: number): void {
  if (bytes.length > maxBytes)
    throw InputError.in(
      name,
      findingOf('limit', `The file is larger than ${maxBytes / 2 ** 20} MiB, which is the limit.`),
    );
}

/** Terraform reads only UTF-8, so anything else is refused rather than guessed at. */
export function decodeSource(name: string, content: Uint8Array, maxBytes: number = LIMITS.fileBytes): Source {
  const bytes = Buffer.isBuffer(content) ? content : Buffer.from(content);
  refuseLarge(name, bytes, maxBytes);
  if (hasMoreItemsThan(bytes, maxBytes / LIMITS.bytesPerItem)) {
    const message = `The file has more than ${maxBytes / LIMITS.bytesPerItem} lines, commas and opening brackets, which is the limit.`;
    throw InputError.in(name, findingOf('limit', message));
  }
  const text = bytes.toString();
  if ((text.includes('\uFFFD') && !isUtf8(bytes)) || text.includes('\0')) {
    const message = 'This is not UTF-8 text: it is binary, or saved as UTF-16 or in a legacy encoding.';
    throw InputError.in(name, findingOf('encoding', message, 'Save the file as UTF-8.'));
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

function withBytes<T>(path: string, maxBytes: number, use: (bytes: Buffer) => T): T {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    return use(readBounded(descriptor, maxBytes));
  } catch (error) {
    throw error instanceof InputError ? error : unreadable(path, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Reads a text file, or throws an `InputError` that names it. */
export function loadSource(path: string, maxBytes: number = LIMITS.fileBytes): Source {
  return withBytes(path, maxBytes, (bytes) => decodeSource(path, bytes, maxBytes));
}

/** `undefined` for a path that leads nowhere, in a circle, or out of reach. */
function ifReachable<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

function kindOfEntry(entry: Stats | Dirent | undefined): EntryKind | undefined {
  if (entry?.isDirectory()) return 'folder';
  return entry?.isFile() ? 'file' : undefined;
}

function trackedFiles(repository: string): string[] | undefined {
  const gitFolder = join(repository, '.git');
  if (diskHost.kindOf(gitFolder) === 'folder' && !diskHost.kindOf(join(gitFolder, 'index'))) return [];
  // A repository's own settings could name a monitor, which git would run.
  const args = ['-C', repository, '-c', 'core.fsmonitor=false', 'ls-files', '-z'];
  return ifReachable(() =>
    execFileSync('git', args, { encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity }).split('\0'),
  );
}

export const diskHost: Host = {
  load: (path) => loadSource(path),
  loadBytes: (path) =>
    withBytes(path, LIMITS.fileBytes, (bytes) => {
      refuseLarge(path, bytes, LIMITS.fileBytes);
      return Buffer.from(bytes);
    }),
  list(folder): FolderEntry[] {
    try {
      return readdirSync(folder, { withFileTypes: true }).map((entry) => {
        const isLink = entry.isSymbolicLink();
        return {
          name: entry.name,
          kind: isLink ? diskHost.kindOf(join(folder, entry.name)) : kindOfEntry(entry),
          isLink,
        };
      });
    } catch (error) {
      throw unreadable(folder, error);
    }
  },
  kindOf: (path) => kindOfEntry(ifReachable(() => statSync(path, { throwIfNoEntry: false }))),
  realPath: (path) => ifReachable(() => realpathSync.native(path)),
  trackedFiles,
};
