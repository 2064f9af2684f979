import { type Finding, type Fix, isError, type Path, printPath, type Range, type Source, spanOf } from '@tfshape/core';
import { dataAt } from '@tfshape/hcl';
import type { Document } from '../document.js';
import { placeOf, rangeOf } from '../outline.js';
import { inputsAround } from './code-inputs.js';
import { EntryEditor } from './entries.js';
import { inOrder, type Replacement } from './replacement.js';
import { CSV, type Syntax, syntaxOf } from './syntax.js';
import { hasAnchor, quoteScalar, renameKey } from './tokens.js';

/** The file of a finding. Renaming and quoting need no outline. */
export type Fixable = Pick<Document, 'source' | 'format' | 'header'> & Partial<Pick<Document, 'data' | 'outline'>>;

interface Plan extends Omit<Fix, 'edits'> {
  readonly replacements: readonly Replacement[] | undefined;
}

/** Adding and moving search lines, which can be as long as the file. A longer file than this is not written by hand. */
const MAX_RESTRUCTURED = 500_000;

function syntaxFor({ source, format }: Fixable): Syntax {
  if (/\.csv$/i.test(source.name)) return CSV;
  return syntaxOf(/\.json$/i.test(source.name) && format === 'module-call' ? 'json' : format);
}

/** `undefined` unless the path leads to the reported range, as it does not for a value that came through an expression. */
function entryEditorAt(file: Fixable, range: Range, path: Path): EntryEditor | undefined {
  if (file.source.text.length > MAX_RESTRUCTURED) return undefined;
  const own = { root: file.outline?.(), header: file.header };
  const isCode = !own.root && file.format === 'module-call';
  const { root, header } = (isCode && inputsAround(file.source, range)) || own;
  const place = root && placeOf(root, path, header);
  // In code, an object that lacks a key may be underlined whole.
  const isThere = place && [rangeOf(place, 'key').start, place.node.start].includes(range.start);
  return isThere ? new EntryEditor(file.source, syntaxFor(file), root) : undefined;
}

function planFor(file: Fixable, range: Range, finding: Finding): Plan | undefined {
  const { source } = file;
  const { remedy, path = [] } = finding;
  switch (remedy?.kind) {
    case 'rename':
      return {
        title: `Rename to ${printPath([remedy.to])}`,
        isCertain: remedy.isCertain && dataAt(file.data, [...path.slice(0, -1), remedy.to]) === undefined,
        replacements: renameKey(source, syntaxFor(file), range, remedy.to),
      };
    case 'quote':
      return {
        title: 'Put in double quotes',
        // A warning means that the value may be as its author meant.
        isCertain: isError(finding) && !hasAnchor(source, range),
        replacements: quoteScalar(source, syntaxFor(file), range),
      };
    case 'move':
      return {
        title: `Move to ${printPath(remedy.to)}`,
        isCertain: false,
        replacements: entryEditorAt(file, range, path)?.move(path, remedy.to),
      };
    case 'add':
      return {
        title: `Add ${printPath([remedy.name])}`,
        isCertain: false,
        replacements: entryEditorAt(file, range, path)?.add(path),
      };
    default:
      return undefined;
  }
}

/**
 * The smallest edits that carry out a finding's remedy, or `undefined` if it has none or the text does not allow it.
 * `range` is what the finding underlines, and its path starts at the root of the file.
 */
export function fixFor(file: Fixable, range: Range, finding: Finding): Fix | undefined {
  const plan = planFor(file, range, finding);
  if (!plan?.replacements) return undefined;
  const edits = inOrder(plan.replacements).map((edit) => Object.assign(spanOf(file.source, edit), { text: edit.text }));
  return { title: plan.title, isCertain: plan.isCertain, edits };
}

export function offsetAt(source: Source, line: number, column: number): number {
  return source.lineRange(line).start + column - 1;
}

/** The edits of a fix, as offsets into the text that it was made for. */
export function replacementsOf(source: Source, { edits }: Fix): Replacement[] {
  return edits.map(({ line, column, endLine, endColumn, text }) => ({
    start: offsetAt(source, line, column),
    end: offsetAt(source, endLine, endColumn),
    text,
  }));
}
