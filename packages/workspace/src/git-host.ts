import { spawnSync } from 'node:child_process';
import { basename, dirname, extname, isAbsolute, join, parse, relative, resolve, sep } from 'node:path';
import { type EntryKind, type FolderEntry, findingOf, type Host, InputError, LIMITS, type Source } from '@tfshape/core';
import { decodeSource, describeSystemError, diskHost } from '@tfshape/core/node';

interface Blob {
  readonly kind: 'file' | 'link';
  readonly id: string;
  /** `NaN` when a partial clone lacks it. */
  readonly size: number;
}

/** How much to read ahead with a file, since starting git costs more than reading. */
const BATCH_BYTES = 4 * 1024 * 1024;
/** As on Linux. */
const MAX_LINKS = 40;

/** Standard output, or the reason for a failure. */
function git(folder: string, args: readonly string[], input?: string): Buffer | string {
  const env = { ...process.env, GIT_NO_LAZY_FETCH: '1', GIT_OPTIONAL_LOCKS: '0' };
  const { error, status, stdout, stderr } = spawnSync('git', ['-C', folder, ...args], {
    input,
    env,
    maxBuffer: Infinity,
  });
  if (error) return `git could not be run (${describeSystemError(error)})`;
  return status === 0 ? stdout : (/^(?:fatal|error): (.*)/m.exec(stderr.toString())?.[1] ?? 'git failed');
}

function cannotRead(name: string, reason: string, help?: string): InputError {
  return InputError.in(name, findingOf('unreadable-file', `Cannot read ${name}: ${reason}.`, help));
}

function listTree(revision: string, cwd: string): { readonly root: string; readonly listing: string } {
  const refuse = (reason: string, help?: string): InputError =>
    InputError.in(cwd, findingOf('unreadable-file', `Cannot read the git revision ${revision}: ${reason}.`, help));
  if (/^-|^$|\0/.test(revision)) throw refuse('a revision is a branch, tag or commit, and cannot start with a dash');
  const top = git(cwd, ['rev-parse', '--show-cdup']);
  if (typeof top === 'string') throw refuse(top);
  const tree = git(cwd, ['rev-parse', '--verify', '--quiet', `${revision}^{tree}`]);
  if (typeof tree === 'string')
    throw refuse(
      'the repository has no such branch, tag or commit',
      'In a shallow clone, as CI makes, fetch it first.',
    );
  const listing = git(cwd, ['ls-tree', '-r', '-t', '-l', '-z', '--full-tree', tree.toString().trim()]);
  if (typeof listing === 'string') throw refuse(listing);
  return { root: resolve(diskHost.realPath(cwd) ?? cwd, top.toString().trim()), listing: listing.toString() };
}

class GitHost implements Host {
  readonly #revision: string;
  readonly #cwd: string;
  readonly #root: string;
  /** Both by absolute path. */
  readonly #blobs = new Map<string, Blob>();
  readonly #folders = new Map<string, string[]>();
  readonly #contents = new Map<string, Buffer>();

  constructor(revision: string, cwd: string) {
    const { root, listing } = listTree(revision, cwd);
    this.#revision = revision;
    this.#cwd = diskHost.realPath(cwd) ?? cwd;
    this.#root = root;
    // Callers find the top of a repository by its `.git`.
    this.#folders.set(root, []).set(join(root, '.git'), []);
    for (const [, mode, type, id = '', size, name = ''] of listing.matchAll(/(\d+) (\w+) (\w+) +(\S+)\t([^\0]+)/g)) {
      const path = join(root, name);
      this.#folders.get(dirname(path))?.push(basename(path));
      if (type === 'blob') this.#blobs.set(path, { kind: mode === '120000' ? 'link' : 'file', id, size: Number(size) });
      else this.#folders.set(path, []);
    }
  }

  load(path: string): Source {
    return decodeSource(path, this.loadBytes(path));
  }

  loadBytes(path: string): Buffer {
    const real = this.realPath(path) ?? '';
    const blob = this.#blobs.get(real);
    if (!blob) throw cannotRead(path, `there is no such file at ${this.#revision}`);
    if (blob.size > LIMITS.fileBytes) {
      const message = `The file is larger than ${LIMITS.fileBytes / 2 ** 20} MiB, which is the limit.`;
      throw InputError.in(path, findingOf('limit', message));
    }
    const content = this.#content(real, blob);
    if (!content) throw cannotRead(path, `this clone lacks its content at ${this.#revision}`, 'Use a full clone.');
    return content;
  }

  list(folder: string): FolderEntry[] {
    const real = this.realPath(folder) ?? '';
    const names = this.#folders.get(real);
    if (!names) throw cannotRead(folder, `there is no such folder at ${this.#revision}`);
    return names.map((name) => {
      const path = join(real, name);
      const blob = this.#blobs.get(path);
      if (blob?.kind === 'link') return { name, kind: this.kindOf(path), isLink: true };
      return { name, kind: blob ? 'file' : 'folder', isLink: false };
    });
  }

  kindOf(path: string): EntryKind | undefined {
    const real = this.realPath(path) ?? '';
    if (this.#folders.has(real)) return 'folder';
    return this.#blobs.has(real) ? 'file' : undefined;
  }

  realPath(path: string): string | undefined {
    const stepsOf = (text: string): string[] =>
      text
        .slice(parse(text).root.length)
        .split(sep === '/' ? '/' : /[/\\]/)
        .reverse();
    const pending = stepsOf(path);
    let current = isAbsolute(path) ? parse(path).root : this.#cwd;
    let links = 0;
    for (let step = pending.pop(); step !== undefined; step = pending.pop()) {
      const next = join(current, step);
      const blob = this.#blobs.get(next);
      if (blob?.kind === 'link') {
        const target = this.#content(next, blob)?.toString();
        if (target === undefined || ++links > MAX_LINKS) return undefined;
        pending.push(...stepsOf(target));
        if (isAbsolute(target)) current = parse(target).root;
      } else if (blob || this.#folders.has(next)) {
        current = next;
      } else {
        // The way to the repository may lead through links on the disk.
        const outside = this.#isInside(next) ? undefined : diskHost.realPath(next);
        if (outside === undefined) return undefined;
        current = outside;
      }
    }
    return this.#blobs.has(current) || this.#folders.has(current) ? current : undefined;
  }

  #isInside(path: string): boolean {
    const way = relative(this.#root, path);
    return way.split(sep)[0] !== '..' && !isAbsolute(way);
  }

  #content(path: string, blob: Blob): Buffer | undefined {
    if (!this.#contents.has(blob.id) && !Number.isNaN(blob.size)) this.#read(this.#batchWith(path, blob));
    return this.#contents.get(blob.id);
  }

  /** The blob, and unread ones of its sort from the folders around it. */
  #batchWith(path: string, wanted: Blob): Set<string> {
    const ids = new Set([wanted.id]);
    const [near, extension] = [dirname(dirname(path)), extname(path)];
    let bytes = wanted.size;
    for (const [other, { kind, id, size }] of this.#blobs) {
      const isAlike = kind === wanted.kind && other.endsWith(extension) && other.startsWith(near);
      if (!isAlike || this.#contents.has(id) || !(bytes + size <= BATCH_BYTES)) continue;
      ids.add(id);
      bytes += size;
    }
    return ids;
  }

  #read(ids: ReadonlySet<string>): void {
    const output = git(this.#root, ['cat-file', '--batch'], `${[...ids].join('\n')}\n`);
    if (typeof output === 'string') throw cannotRead(this.#revision, output);
    for (let at = 0; at < output.length; ) {
      const start = output.indexOf('\n', at) + 1;
      const [id = '', , size] = output.toString('latin1', at, start - 1).split(' ');
      if (size !== undefined) this.#contents.set(id, output.subarray(start, start + Number(size)));
      at = size === undefined ? start : start + Number(size) + 1;
    }
  }
}

/**
 * The files of a git revision, under the paths that they have in the working tree. Relative paths start at `cwd`,
 * which lies in the repository. What git does not track leads nowhere, and a submodule is an empty folder.
 * Throws an `InputError` if there is no such repository or revision.
 */
export function gitHost(revision: string, cwd: string = '.'): Host {
  return new GitHost(revision, cwd);
}
