import type { Preview, PreviewChanges, PreviewedResource, ResourceChange, Side, ValueChange } from '@tfshape/analysis';
import { printPath, toPointer } from '@tfshape/core';
import { escapeMarkdown } from '@tfshape/docs';
import { type Data, printJson } from '@tfshape/hcl';
import { inert, stdout } from '../terminal.js';
import {
  argumentLines,
  closingData,
  incompleteLines,
  markdownClosing,
  markdownTable,
  NO_STATE,
  printValue,
  resourceData,
} from './preview.js';

const MOVE_ADVICE = 'Terraform destroys and creates a moved resource again, unless a moved block covers it.';

function printChange({ resource, earlier }: ResourceChange, { path, before, after }: ValueChange): string {
  const side = ({ kind }: Side, of: PreviewedResource): string =>
    kind === 'value' ? printValue(of, path) : `(${kind === 'absent' ? 'not set' : kind})`;
  return `${printPath(path)}: ${side(before, earlier)} → ${side(after, resource)}`;
}

function changeLines(change: ResourceChange): string[] {
  return change.changes.map((value) => printChange(change, value));
}

function summaryOf({ added, removed, moved, changed }: PreviewChanges, revision: string): string {
  const counts = Object.entries({ added, removed, moved, changed }).flatMap(([what, { length }]) =>
    length > 0 ? `${length} ${what}` : [],
  );
  return `Since ${revision}: ${counts.join(', ') || 'no resource changes'}.`;
}

function printText(changes: PreviewChanges, preview: Preview, revision: string): string {
  const { green, red, yellow, dim } = stdout.colours();
  const block = (sign: string, heading: string, file: string | undefined, lines: readonly string[] = []): string =>
    `${sign} ${inert(heading)}${file ? dim(`  from ${inert(file)}`) : ''}\n${lines.map((line) => `      ${inert(line)}\n`).join('')}`;
  const blocks = [
    ...changes.added.map((resource) => block(green('+'), resource.address, resource.file, argumentLines(resource))),
    ...changes.removed.map(({ address, file }) => block(red('-'), address, file)),
    ...changes.moved.map(({ from, to }) => block(yellow('>'), `${from.address} → ${to.address}`, to.file)),
    ...changes.changed.map((change) =>
      block(yellow('~'), change.resource.address, change.resource.file, changeLines(change)),
    ),
  ];
  const closing = [
    ...incompleteLines(preview),
    ...(changes.moved.length > 0 ? [MOVE_ADVICE] : []),
    `${summaryOf(changes, revision)} ${NO_STATE}`,
  ];
  return `${blocks.join('')}${blocks.length > 0 ? '\n' : ''}${closing.map(inert).join('\n')}\n`;
}

function printMarkdown(changes: PreviewChanges, preview: Preview, revision: string): string {
  const section = (
    title: string,
    headings: readonly string[],
    rows: readonly (readonly (string | readonly string[] | undefined)[])[],
  ): string => {
    const cells = rows.map((row) => row.map((cell) => [cell ?? ''].flat().map(escapeMarkdown).join('<br>')));
    return rows.length === 0 ? '' : `### ${title}\n\n${markdownTable(headings, cells)}\n`;
  };
  return [
    `**${escapeMarkdown(summaryOf(changes, revision))}**\n\n`,
    section(
      'Removed',
      ['Resource', 'File'],
      changes.removed.map(({ address, file }) => [address, file]),
    ),
    section(
      'Moved',
      ['From', 'To', 'File'],
      changes.moved.map(({ from, to }) => [from.address, to.address, to.file]),
    ),
    changes.moved.length > 0 ? `${MOVE_ADVICE}\n\n` : '',
    section(
      'Changed',
      ['Resource', 'File', 'Changes'],
      changes.changed.map((change) => [change.resource.address, change.resource.file, changeLines(change)]),
    ),
    section(
      'Added',
      ['Resource', 'File', 'Arguments'],
      changes.added.map((resource) => [resource.address, resource.file, argumentLines(resource)]),
    ),
    markdownClosing(preview),
  ].join('');
}

function sideData(side: Side): Data {
  return side.kind === 'value' ? { value: side.data } : { [side.kind]: true };
}

function printJsonChanges({ added, removed, moved, changed }: PreviewChanges, preview: Preview): string {
  const changeData = ({ resource: { address, file }, changes }: ResourceChange): Data => ({
    address,
    ...(file === undefined ? {} : { file }),
    changes: changes.map(({ path, before, after }) => ({
      pointer: toPointer(path),
      before: sideData(before),
      after: sideData(after),
    })),
  });
  const moves = moved.map(({ from, to }) => ({ from: from.address, to: to.address }));
  return `${printJson({ added: added.map(resourceData), removed: removed.map(resourceData), moved: moves, changed: changed.map(changeData), ...closingData(preview) })}\n`;
}

export const CHANGES_PRINTERS = { text: printText, markdown: printMarkdown, json: printJsonChanges };
