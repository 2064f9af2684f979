import type { Range, Source } from '@tfshape/core';
import type { Data } from '@tfshape/hcl';
import type { Mapping, Outline, Sequence } from '../outline.js';
import type { Syntax } from './syntax.js';

/** Thrown when an edit cannot be made without changing more than was asked. */
export class Uneditable extends Error {
  readonly range: Range;

  constructor(range: Range, message: string) {
    super(message);
    this.range = range;
  }
}

export interface File {
  readonly source: Source;
  readonly syntax: Syntax;
}

/** A comment or a blank line above an item, with its line ending. */
export interface Line {
  readonly text: string;
  /** It follows the indentation of its item. Otherwise `text` has its own. */
  readonly follows: boolean;
}

/** An entry of a mapping or an element of a list, with the comments that belong to it. */
export interface Item {
  name: string | undefined;
  /** The key as it is spelt. Empty for an element. */
  key: string;
  /** From the key, or a YAML dash, up to the value. */
  separator: string;
  value: Node;
  /** The indentation that its text was written for. */
  indent: string;
  above: Line[];
  comma: string;
  /** The rest of its last line. */
  trailing: string;
  ending: string;
  /** YAML's `<<`. */
  readonly merges?: boolean | undefined;
}

/** `bare` has no brackets: block YAML, or the top of a tfvars file. */
export type Layout = 'bare' | 'lines' | 'inline';

export interface Container {
  isList: boolean;
  layout: Layout;
  items: Item[];
  /** What follows the opening bracket on its line. */
  afterOpener: string;
  /** Comments after the last item. */
  below: Line[];
  /** How much deeper than their owner the items are, if the text says. */
  step: string | undefined;
  /** Space inside the brackets of an inline container. */
  padding: string;
  changed: boolean;
}

/** A value. It stays a slice of the text until something inside it has to change. */
export interface Node {
  readonly outline?: Outline;
  /** For a value that an edit made. */
  readonly text?: string;
  readonly data: Data;
  container?: Container;
}

const COMMENT = /(?:#|\/\/).*|\/\*[\s\S]*?\*\//g;

export function commentsIn(text: string): string[] {
  return text.match(COMMENT) ?? [];
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

export function lineEnd(text: string, offset: number): number {
  const pattern = /\r?\n|$/g;
  pattern.lastIndex = offset;
  return pattern.exec(text)?.index ?? text.length;
}

export function indentAt(text: string, offset: number): string {
  const pattern = /[ \t]*/y;
  pattern.lastIndex = lineStart(text, offset);
  return pattern.exec(text)?.[0] ?? '';
}

export function isBare({ source, syntax }: File, node: Outline | undefined): boolean {
  if (node?.kind !== 'mapping' && node?.kind !== 'sequence') return false;
  return syntax.name === 'hcl'
    ? node.start === 0 && node.end === source.text.length
    : !'[{'.includes(source.text.charAt(node.start));
}

/** The whole lines in a gap between items. The first and the last part of it belong to other lines. */
function linesOf(gap: string, indent: string): Line[] {
  return (gap.match(/[^\n]*\n/g) ?? []).slice(1).map((line) => {
    const text = line.replace(/^([ \t]*),/, '$1');
    const follows = text.trim() !== '' && text.startsWith(indent);
    return { text: follows ? text.slice(indent.length) : text, follows };
  });
}

interface Span extends Range {
  readonly name: string | undefined;
  readonly keyEnd: number;
  readonly value: Outline;
  readonly merges?: boolean | undefined;
}

function spansOf(text: string, node: Mapping | Sequence, bare: boolean): Span[] {
  if (node.kind === 'mapping')
    return node.entries.map(({ name, key, value, merges }) => ({
      name,
      start: key.start,
      keyEnd: key.end,
      end: value.end,
      value,
      merges,
    }));
  let previous = node.start;
  return node.items.map((value) => {
    const dash = /^[ \t]*-/m.exec(text.slice(previous, value.start));
    const start = bare && dash ? previous + dash.index + dash[0].length - 1 : value.start;
    previous = lineEnd(text, value.end);
    return { name: undefined, start, keyEnd: start, end: value.end, value };
  });
}

/** Splits a written mapping or list into items. `owner` is the item that it is the value of. */
export function readContainer(file: File, node: Mapping | Sequence, data: Data, owner: Item | undefined): Container {
  const { text, newline } = file.source;
  const bare = isBare(file, node);
  const spans = spansOf(text, node, bare);
  const [open, close] = bare
    ? [spans[0]?.start ?? node.start, lineEnd(text, spans.at(-1)?.end ?? node.end)]
    : [node.start + 1, node.end - 1];
  const gaps = [...spans, { start: close }].map(({ start }, index) => text.slice(spans[index - 1]?.end ?? open, start));
  if (gaps.some((gap) => /[^\s,]/.test(gap.replace(COMMENT, ''))))
    throw new Uneditable(node, 'This is written in a form that cannot be edited safely.');
  const layout = bare ? 'bare' : gaps.every((gap) => gap.includes('\n')) ? 'lines' : 'inline';

  const items = spans.map((span, index): Item => {
    const indent =
      bare && file.syntax.name === 'yaml'
        ? ' '.repeat(span.start - lineStart(text, span.start))
        : indentAt(text, span.start);
    const [before = '', after = ''] = gaps.slice(index, index + 2);
    const [, comma = '', trailing = '', ending = newline] = /^([ \t]*,)?([^\r\n]*)(\r?\n)?/.exec(after) ?? [];
    const loose = commentsIn(layout === 'inline' ? before : before.slice(before.lastIndexOf('\n') + 1));
    return {
      name: span.name,
      key: text.slice(span.start, span.keyEnd),
      separator: text.slice(span.keyEnd, span.value.start),
      value: {
        outline: span.value,
        data: (span.merges ? null : (data as Record<string, Data>)[span.name ?? index]) as Data,
      },
      indent,
      above: [
        ...(layout === 'inline' ? [] : linesOf(index === 0 && bare ? (owner?.separator ?? '') : before, indent)),
        ...loose.map((comment) => ({ text: comment + newline, follows: true })),
      ],
      comma,
      trailing: layout === 'inline' ? '' : trailing,
      ending,
      merges: span.merges,
    };
  });
  const indent = items[0]?.indent ?? '';
  const outerIndent = owner?.indent ?? (bare ? '' : indentAt(text, node.start));
  const last = gaps.at(-1) ?? '';
  return {
    isList: node.kind === 'sequence',
    layout,
    items,
    afterOpener: layout === 'lines' ? (/^[^\r\n]*/.exec(gaps[0] ?? '')?.[0] ?? '') : '',
    below:
      layout === 'inline'
        ? commentsIn(last).map((comment) => ({ text: comment + newline, follows: true }))
        : linesOf(last, indent),
    step: layout === 'inline' || items.length === 0 ? undefined : indent.slice(outerIndent.length),
    padding: spans.length > 0 && gaps[0] === '' ? '' : ' ',
    changed: false,
  };
}
