import type { Location, Range, Source } from '@tfshape/core';
import { isListed, type Origin } from '@tfshape/hcl/origins';
import { holderOf, locate } from '@tfshape/validator/internal';

/** The line of `text` around `range` as it stands within `extent` of a source, with the same part of it marked. */
function findLine(text: string, range: Range, source: Source, extent: Range): Location {
  const length = range.end - range.start;
  const at = (start: number): Location => ({ source, range: { start, end: Math.min(start + length, extent.end) } });
  const written = source.slice(extent);
  const whole = written.indexOf(text);
  if (whole >= 0) return at(extent.start + whole + range.start);
  // Templates strip spaces and heredocs their indentation, so a line is found by its content and its repeats.
  const lineEnd = text.indexOf('\n', range.start);
  const rest = text.slice(range.start, lineEnd < 0 ? undefined : lineEnd).trimEnd();
  for (const needle of [rest, text.slice(range.start, range.end)].filter(Boolean)) {
    let found = written.indexOf(needle);
    for (
      let earlier = text.indexOf(needle);
      earlier < range.start && found >= 0;
      earlier = text.indexOf(needle, earlier + 1)
    )
      found = written.indexOf(needle, found + 1);
    if (found >= 0) return at(extent.start + found);
  }
  return at(extent.start);
}

/** The file that a range stands in, of those that are elements of a list and that `join` has put together. */
function findJoined(parts: readonly Origin[], text: string, range: Range): Location | undefined {
  const elements = parts.flatMap((part) => (part.kind === 'built' && isListed(part.members) ? part.members : []));
  let end = 0;
  for (const element of elements.map(holderOf)) {
    if (element.kind !== 'text') continue;
    const start = text.indexOf(element.source.text, end);
    if (start < 0) continue;
    end = start + element.source.text.length;
    if (start <= range.start && range.start < end)
      return { source: element.source, range: { start: range.start - start, end: Math.min(range.end, end) - start } };
  }
  return undefined;
}

function traceMade(made: Origin, text: string, range: Range): Location | undefined {
  const origin = holderOf(made);
  if (origin.kind === 'text') return findLine(text, range, origin.source, { start: 0, end: origin.source.text.length });
  // The range of a template's text ends with its first line.
  if (origin.kind === 'literal')
    return (
      origin.source &&
      findLine(text, range, origin.source, { start: origin.range.start, end: origin.source.text.length })
    );
  if (origin.kind !== 'computed') return undefined;
  const own = origin.source && { source: origin.source, range: origin.range };
  if (origin.pieces?.join('') !== text) {
    const parts = origin.from.map(holderOf);
    const file = parts.find(({ kind }) => kind === 'text' || kind === 'computed');
    return findJoined(parts, text, range) ?? (file && traceMade(file, text, range)) ?? own;
  }
  let offset = 0;
  for (const [index, piece] of origin.pieces.entries()) {
    const inPiece = { start: range.start - offset, end: Math.min(range.end - offset, piece.length) };
    offset += piece.length;
    if (range.start >= offset) continue;
    // What an interpolation puts in is placed at the text before it.
    const before = origin.from.slice(0, index).findLast((part) => part.kind === 'literal');
    const beside = before?.source && {
      source: before.source,
      range: { start: before.range.end, end: before.range.end + 2 },
    };
    return traceMade(origin.from[index] as Origin, piece, inPiece) ?? beside ?? own;
  }
  return own;
}

/**
 * Where a range of a decoded text was written, when that text is no whole file: in a template, a heredoc, a file that
 * was cut up, or a string of other data. An empty range at the start stands for the whole text.
 */
export function traceText(made: Origin, text: string, range: Range): Location | undefined {
  const origin = holderOf(made);
  const isString = origin.kind === 'site' || (origin.kind === 'literal' && range.end === 0);
  if (!isString) return traceMade(origin, text, range);
  const string = locate({ origin, isKey: false });
  if (!string?.source.name) return undefined;
  const { source, range: extent } = string;
  return range.end === 0 ? { source, range: extent } : findLine(text, range, source, extent);
}
