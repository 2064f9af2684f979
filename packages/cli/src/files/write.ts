import { randomUUID } from 'node:crypto';
import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describeSystemError } from '@tfshape/core/node';
import { UsageError } from '../exit.js';

export interface FileChange {
  readonly path: string;
  readonly text: string;
  /**
   * What the file held when it was read, with its byte order mark, or null if there was no file. The write is refused
   * if that is no longer so. Leave it out only to replace whatever is there.
   */
  readonly before?: string | null | undefined;
}

const ANY_WRITE_BIT = 0o222;
const PERMISSION_BITS = 0o7777;

/** Writing follows a link, even one to a file that does not exist yet. */
function targetOf(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  if (!lstatSync(path, { throwIfNoEntry: false })) return resolve(path);
  return targetOf(resolve(realpathSync.native(dirname(path)), readlinkSync(path)));
}

function contentOf(path: string): Buffer | undefined {
  return statSync(path, { throwIfNoEntry: false }) && readFileSync(path);
}

/** A rename needs no right to the file that it replaces, so that right is asked for here. */
function assertWritable(path: string, stats: Stats): void {
  if (!stats.isFile()) throw new Error('it is not a regular file');
  if ((stats.mode & ANY_WRITE_BIT) === 0) throw new Error('it is read-only');
  accessSync(path, constants.W_OK);
}

/** Only root can give a file away. For anyone else, a file that they rewrite becomes theirs. */
function keepOwner(descriptor: number, { uid, gid }: Stats): void {
  try {
    fchownSync(descriptor, process.getuid?.() === 0 ? uid : -1, gid);
  } catch (error) {
    if (!['EPERM', 'EINVAL', 'ENOSYS', 'ENOTSUP'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}

/** One file's new content, which lies whole on the disk beside it before it takes its place. */
class Replacement {
  readonly change: FileChange;
  readonly #target: string;
  readonly #draft: string;
  readonly #stats: Stats | undefined;
  readonly #previous: Buffer | undefined;
  #createdFolder: string | undefined;
  #state: 'planned' | 'drafted' | 'done' = 'planned';

  constructor(change: FileChange) {
    this.change = change;
    this.#target = targetOf(change.path);
    this.#draft = join(dirname(this.#target), `.tfshape-${randomUUID()}`);
    this.#stats = statSync(this.#target, { throwIfNoEntry: false });
    if (this.#stats) assertWritable(this.#target, this.#stats);
    this.#previous = contentOf(this.#target);
  }

  draft(): void {
    this.#createdFolder = mkdirSync(dirname(this.#target), { recursive: true });
    this.#state = 'drafted';
    this.#writeDraft(this.change.text);
  }

  assertUnchanged(): void {
    const { before } = this.change;
    if (before !== undefined && (contentOf(this.#target)?.toString() ?? null) !== before)
      throw new Error('it has changed since it was read');
  }

  commit(): void {
    renameSync(this.#draft, this.#target);
    this.#state = 'done';
  }

  undo(): void {
    if (this.#state === 'drafted') rmSync(this.#draft, { force: true });
    if (this.#state === 'done' && !this.#previous) rmSync(this.#target, { force: true });
    if (this.#state === 'done' && this.#previous) {
      this.#writeDraft(this.#previous);
      this.commit();
    }
    if (this.#createdFolder) rmSync(this.#createdFolder, { recursive: true, force: true });
  }

  #writeDraft(content: string | Buffer): void {
    const descriptor = openSync(this.#draft, 'wx', this.#stats?.mode);
    try {
      // Unlike `writeSync`, this goes on after a short write, and so meets the error behind it.
      writeFileSync(descriptor, content);
      if (this.#stats) keepOwner(descriptor, this.#stats);
      if (this.#stats) fchmodSync(descriptor, this.#stats.mode & PERMISSION_BITS);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  }
}

function attempt<T>({ path }: FileChange, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${describeSystemError(error)}. No file was changed.`);
  }
}

/**
 * Writes all of the files whole and in order, or none. Modes, owners and symbolic links stay.
 * Throws a `UsageError` for a file that is read-only, has changed since it was read, or does not fit on the disk.
 */
export function writeFiles(changes: readonly FileChange[]): void {
  const replacements = changes.map((change) => attempt(change, () => new Replacement(change)));
  try {
    for (const step of ['draft', 'assertUnchanged', 'commit'] as const)
      for (const replacement of replacements) attempt(replacement.change, () => replacement[step]());
  } catch (error) {
    for (const replacement of replacements.toReversed()) replacement.undo();
    throw error;
  }
}
