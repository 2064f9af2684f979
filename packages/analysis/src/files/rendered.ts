import { countBefore, type Location, memoize, memoizeWeakly, type Range, type Source } from '@tfshape/core';
import { type Computed, isListed, type Origin } from '@tfshape/hcl/origins';
import { holderOf, locate } from '@tfshape/validator/internal';
import { Occurrences } from './occurrences.js';

const MAX_COMPARED = 200;

// Every key of a text may be traced, so what takes a pass over the whole text is done once.
const offsetIn = memoizeWeakly((source: Source) =>
  memoize((start: number) => memoize((text: string) => source.text.indexOf(text, start))),
);
const occurrencesBeside = memoizeWeakly((_: Source) => memoize((text: string) => new Occurrences(text)));

/** Where each piece starts. `undefined` if a function has changed the text since they were joined. */
const startsOfPieces = memoizeWeakly(({ pieces }: Computed) =>
  memoize((text: string): number[] | undefined => {
    if (pieces?.join('') !== text) return undefined;
    const starts = [0];
    for (const { length } of pieces) starts.push((starts.at(-1) ?? 0) + length);
    return starts;
  }),
);

/** The files that are elements of a list which `join` has put together, and where each starts. */
const joinedFiles = memoizeWeakly(({ from }: Computed) =>
  memoize((text: string) => {
    const elements = from
      .map(holderOf)
      .flatMap((part) => (part.kind === 'built' && isListed(part.members) ? part.members : []));
    const found = { sources: [] as Source[], starts: [] as number[] };
    let end = 0;
    for (const element of elements.map(holderOf)) {
      const start = element.kind === 'text' ? text.indexOf(element.source.text, end) : -1;
      if (element.kind !== 'text' || start < 0) continue;
      found.sources.push(element.source);
      found.starts.push(start);
      end = start + element.source.text.length;
    }
    return found;
  }),
);

/** The line of `text` around `range` as it stands within `extent` of a source, with the same part of it marked. */
function findLine(text: string, range: Range, source: Source, extent: Range): Location {
  const length = range.end - range.start;
  const at = (start: number): Location => ({ source, range: { start, end: Math.min(start + length, extent.end) } });
  const whole = offsetIn(source)(extent.start)(text);
  if (whole >= 0 && whole + text.length <= extent.end) return at(whole + range.start);
  // Templates strip spaces and heredocs their indentation, so a line is found by its content and its repeats.
  const [line = ''] = text.slice(range.start, range.start + MAX_COMPARED).split('\n', 1);
  for (const needle of [line.trimEnd(), text.slice(range.start, range.end)]) {
    const made = occurrencesBeside(source)(text).of(needle);
    const written = occurrencesBeside(source)(source.text).of(needle);
    const found = written[countBefore(written, extent.start) + countBefore(made, range.start)];
    if (found !== undefined && found + needle.length <= extent.end) return at(found);
  }
  return at(extent.start);
}

function findJoined(origin: Computed, text: string, range: Range): Location | undefined {
  const { sources, starts } = joinedFiles(origin)(text);
  const index = countBefore(starts, range.start + 1) - 1;
  const [source, start = 0] = [sources[index], starts[index]];
  if (!source || range.start >= start + source.text.length) return undefined;
  return { source, range: { start: range.start - start, end: Math.min(range.end - start, source.text.length) } };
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
  const starts = startsOfPieces(origin)(text);
  if (!starts) {
    const file = origin.from.map(holderOf).find(({ kind }) => kind === 'text' || kind === 'computed');
    return findJoined(origin, text, range) ?? (file && traceMade(file, text, range)) ?? own;
  }
  const index = countBefore(starts, range.start + 1) - 1;
  const [piece, offset = 0] = [origin.pieces?.[index], starts[index]];
  if (piece === undefined) return own;
  const inPiece = { start: range.start - offset, end: Math.min(range.end - offset, piece.length) };
  const traced = traceMade(origin.from[index] as Origin, piece, inPiece);
  if (traced) return traced;
  // What an interpolation puts in is placed at the text before it.
  const before = origin.from.slice(0, index).findLast((part) => part.kind === 'literal');
  return before?.source
    ? { source: before.source, range: { start: before.range.end, end: before.range.end + 2 } }
    : own;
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
