import { type Diagnostic, type Fix, Source, spanOf } from '@tfshape/core';
import { readDocument } from '@tfshape/documents';
import { offsetAt, type Replacement, replaceRanges } from '@tfshape/documents/edit';
import { dataEquals, parseHcl } from '@tfshape/hcl';
import { canBeTurnedOff, ignoreComment } from '@tfshape/validator/internal';
import { type CodeAction, CodeActionKind, type Range } from 'vscode-languageserver/node';
import { toProtocol } from './diagnostics.js';
import type { Files, OpenFile } from './files.js';
import { languageOf } from './languages.js';

/** Inside a string of several lines, a comment would become part of the value. */
function addsOnlyAComment(source: Source, edit: Replacement): boolean {
  const syntax = languageOf(source.name)?.syntax;
  if (syntax !== 'yaml' && syntax !== 'hcl') return false;
  const edited = new Source(source.name, replaceRanges(source.text, [edit]));
  if (syntax === 'yaml') return dataEquals(readDocument(edited).data, readDocument(source).data);
  const added = edit.start + edit.text.search(/\S/);
  return parseHcl(edited.text).comments.some(({ start, end }) => start <= added && added < end);
}

function ignoreFix(source: Source, diagnostic: Diagnostic): Fix[] {
  const edit = canBeTurnedOff(diagnostic) && ignoreComment(source, diagnostic.line, diagnostic.code);
  if (!edit || !addsOnlyAComment(source, edit)) return [];
  const edits = [{ ...spanOf(source, edit), text: edit.text }];
  return [{ title: `Ignore ${diagnostic.code} on this line`, isCertain: false, edits }];
}

/** The fixes of the diagnostics on the lines of `range`, with those at the cursor first. */
export function quickFixes(files: Files, file: OpenFile, found: readonly Diagnostic[], range: Range): CodeAction[] {
  const source = file.source();
  const cursor = file.offsetAt(range.start);
  const distanceOf = ({ line, column, endLine, endColumn }: Diagnostic): number =>
    Math.max(offsetAt(source, line, column) - cursor, cursor - offsetAt(source, endLine, endColumn), 0);
  const near = found
    .filter(({ line, endLine }) => line - 1 <= range.end.line && endLine - 1 >= range.start.line)
    .sort((a, b) => distanceOf(a) - distanceOf(b));
  const actionFor = (diagnostic: Diagnostic, { title, isCertain, edits }: Fix): CodeAction => ({
    title,
    kind: CodeActionKind.QuickFix,
    isPreferred: isCertain,
    diagnostics: [toProtocol(files, diagnostic)],
    edit: { changes: { [file.uri]: edits.map((edit) => ({ range: file.rangeOf(edit), newText: edit.text })) } },
  });
  // Trying a comment out reads the whole file again, so a selection of many lines gets only that of its first.
  const ignorable = new Map(near.filter(({ line }) => line === near[0]?.line).map((one) => [one.code, one]));
  return [
    ...near.flatMap((one) => one.fixes?.map((fix) => actionFor(one, fix)) ?? []),
    ...[...ignorable.values()].flatMap((one) => ignoreFix(source, one).map((fix) => actionFor(one, fix))),
  ];
}
