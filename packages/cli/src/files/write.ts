import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { describeSystemError } from '@tfshape/core/node';
import writeFileAtomic from 'write-file-atomic';
import { UsageError } from '../exit.js';
import { statOf } from './find.js';

export interface FileChange {
  readonly path: string;
  readonly text: string;
}

/** Writes each file atomically, in order. If one fails, the earlier ones are put back. */
export function writeFiles(changes: readonly FileChange[]): void {
  const undo: (() => void)[] = [];
  for (const { path, text } of changes) {
    try {
      const existing = statOf(path);
      if (existing && !existing.isFile()) throw new Error('it is not a regular file');
      const before = existing && readFileSync(path);
      const created = mkdirSync(dirname(path), { recursive: true });
      if (created) undo.push(() => rmSync(created, { recursive: true }));
      writeFileAtomic.sync(path, text);
      undo.push(() => (before ? writeFileAtomic.sync(path, before) : rmSync(path)));
    } catch (error) {
      for (const step of undo.reverse()) step();
      throw new UsageError(`Cannot write ${path}: ${describeSystemError(error)}. No file was changed.`);
    }
  }
}
