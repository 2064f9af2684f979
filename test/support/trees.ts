// Small repositories, each written as one text with its expected findings marked. test/cases/README.md has the format.
import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect } from 'vitest';
import { MemoryHost, Workspace } from '../../packages/workspace/dist/index.js';
import { ROOT, read } from './files.js';

const REPOSITORY = '/repo';
const SECTION = /^-- (\S+) --\n/m;
const MARK = /[ \t]*#! (silent|warning|rejected|error|unchecked|or)(?: (\S+))?$/;
const ANSWER = 'terraform.json';
const UNKNOWN = '(unknown)';

const FITS = {
  silent: ({ severity, effect }) => severity === 'error' && effect === 'silent',
  rejected: ({ severity, effect }) => severity === 'error' && effect === 'rejected',
  error: ({ severity }) => severity === 'error',
  warning: ({ severity }) => severity === 'warning',
};

export function parseTree(text) {
  const [head, ...sections] = text.split(SECTION);
  const varFiles = /^var-files: (.*)$/m.exec(head)?.[1].split(' ') ?? [];
  const tree = { title: head.split('\n')[0], varFiles, files: {}, marks: [], answer: undefined };
  for (let index = 0; index < sections.length; index += 2) {
    const [file, content] = sections.slice(index, index + 2);
    if (file === ANSWER) {
      tree.answer = JSON.parse(content);
      continue;
    }
    const lines = content.split('\n');
    for (const [before, line] of lines.entries()) {
      const [, kind, word = ''] = MARK.exec(line) ?? [];
      const place = `${file}:${before + 1}`;
      if (kind === 'or') tree.marks.at(-1).places.push(place);
      else if (kind) tree.marks.push({ kind, word, places: [place] });
    }
    tree.files[file] = lines.map((line) => line.replace(MARK, '')).join('\n');
  }
  return tree;
}

/** The trees in a folder of test/cases, as `[name, tree]`. */
export function treesOf(suite) {
  const folder = join(ROOT, 'test/cases', suite);
  return readdirSync(folder).map((name) => [name.replace(/\.txt$/, ''), parseTree(read(folder, name))]);
}

export function inRepository(name) {
  return join(REPOSITORY, name);
}

/** A workspace over a git repository in memory. */
export function workspaceWith(files, options = {}) {
  const texts = Object.entries({ '.git/HEAD': '', ...files }).map(([name, text]) => [inRepository(name), text]);
  return new Workspace({ host: new MemoryHost(Object.fromEntries(texts)), ...options });
}

function named(found) {
  return { ...found, file: relative(REPOSITORY, found.file) };
}

/** What `validate` or `lint` finds in the whole tree, with file names as the tree has them. */
export async function checkTree({ files, varFiles = [] }, { command = 'validate', ...options } = {}) {
  const workspace = workspaceWith(files, options);
  const { diagnostics, unchecked } = await (command === 'lint'
    ? workspace.lint([REPOSITORY])
    : workspace.check([REPOSITORY], varFiles.length > 0 ? { varFiles: varFiles.map(inRepository) } : {}));
  return { diagnostics: diagnostics.map(named), unchecked: unchecked.map(named) };
}

export function previewTree({ files, varFiles = [] }, options = {}) {
  return workspaceWith(files).preview(REPOSITORY, { varFiles: varFiles.map(inRepository), ...options });
}

/** Each mark has one finding, and there is no other. */
export async function expectMarks(tree, options = {}) {
  const { diagnostics, unchecked } = await checkTree(tree, options);
  const left = new Set(diagnostics.filter(({ code }) => code !== 'unchecked'));
  const missed = tree.marks.filter(({ kind, word, places }) => {
    const isThere = ({ file, line }) => places.includes(`${file}:${line}`);
    if (kind === 'unchecked') return !unchecked.some(isThere);
    const saysWord = ({ message, help = '' }) => `${message} ${help}`.includes(word);
    return !left.delete([...left].find((found) => isThere(found) && FITS[kind](found) && saysWord(found)));
  });
  const unexpected = [...left].map(
    ({ file, line, severity, effect, message, help = '' }) =>
      `${file}:${line} ${severity} ${effect}: ${message} ${help}`,
  );
  expect({ missed, unexpected }).toEqual({ missed: [], unexpected: [] });
}

/** A preview may know more than a plan does, so it is compared only where the plan knows. */
function asPlanned(data, planned, unknown, pointer) {
  const parts = planned && typeof planned === 'object' ? Object.values(planned) : [];
  if (planned === UNKNOWN || (parts.length > 0 && parts.every((part) => part === UNKNOWN))) return planned;
  if (unknown.includes(pointer)) return UNKNOWN;
  if (data === null || typeof data !== 'object') return data;
  const entries = Object.entries(data).map(([step, part]) => {
    const inner = `${pointer}/${step.replaceAll('~', '~0').replaceAll('/', '~1')}`;
    return [step, asPlanned(part, planned?.[step], unknown, inner)];
  });
  return Array.isArray(data) ? entries.map(([, part]) => part) : Object.fromEntries(entries);
}

/** The preview has the resources of the recorded plan, each with the same `input`. */
export async function expectPlanned(tree) {
  const planned = tree.answer.resources;
  const { resources } = await previewTree(tree);
  const inputs = resources.map(({ address, values, unknown }) => [
    address,
    asPlanned(values.input ?? null, planned[address], unknown, '/input'),
  ]);
  expect(Object.fromEntries(inputs)).toEqual(planned);
}

/** The findings underline exactly what stands between `«` and `»` in the files. Returns them. */
export async function expectRanges(marked, { varFiles = [], ...options } = {}) {
  const unmarked = (text) => text.replace(/[«»]/g, '');
  const files = Object.fromEntries(Object.entries(marked).map(([name, text]) => [name, unmarked(text)]));
  const { diagnostics } = await checkTree({ files, varFiles }, options);
  const underlined = Object.entries(files).map(([name, text]) => {
    const lines = text.split('\n');
    const signs = diagnostics
      .filter(({ file }) => file === name)
      .flatMap(({ line, column, endLine, endColumn }) => [
        [line, column, '«'],
        [endLine, endColumn, '»'],
      ]);
    for (const [line, column, sign] of signs.sort((a, b) => b[1] - a[1]))
      lines[line - 1] = lines[line - 1].slice(0, column - 1) + sign + lines[line - 1].slice(column - 1);
    return [name, lines.join('\n')];
  });
  expect(Object.fromEntries(underlined)).toEqual(marked);
  return diagnostics;
}
