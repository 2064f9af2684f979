import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export function write(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(
      join(folder, path),
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2),
    );
  }
  return folder;
}

/** A temporary folder with these files. An object is written as JSON. */
export function folderWith(files = {}) {
  folders.push(realpathSync(mkdtempSync(join(tmpdir(), 'tfshape-test-'))));
  return write(folders.at(-1), files);
}

export function read(...path) {
  return readFileSync(join(...path), 'utf8');
}

export function casesOf(name) {
  return read(ROOT, 'test/cases', `${name}.jsonl`)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
