import { countBefore } from './sorted.js';

/** Offsets count UTF-16 code units from the start of `Source.text`. `end` is exclusive. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** Lines and columns start at 1. Columns count UTF-16 code units, as editors do. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** A range of one file. */
export interface Location {
  readonly source: Source;
  readonly range: Range;
}

const BYTE_ORDER_MARK = '\uFEFF';

/** A named text, and the one place where offsets become lines and columns. */
export class Source {
  readonly name: string;
  /** The content without its byte order mark. */
  readonly text: string;
  /** The byte order mark, or an empty string. A rewrite puts it back. */
  readonly bom: string;
  #lineStarts: number[] | undefined;

  constructor(name: string, content: string) {
    this.name = name;
    this.bom = content.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
    this.text = content.slice(this.bom.length);
  }

  /** The line ending for text that is added to this file. */
  get newline(): string {
    return /\r\n?|\n/.exec(this.text)?.[0] ?? '\n';
  }

  slice(range: Range): string {
    return this.text.slice(range.start, range.end);
  }

  position(offset: number): Position {
    const starts = this.#starts();
    const line = Math.max(1, countBefore(starts, offset + 1));
    return { line, column: offset - (starts[line - 1] ?? 0) + 1 };
  }

  /** The extent of a line, without its ending. */
  lineRange(line: number): Range {
    const starts = this.#starts();
    const start = starts[line - 1] ?? this.text.length;
    const next = starts[line];
    if (next === undefined) return { start, end: this.text.length };
    return { start, end: next - (this.text.startsWith('\r\n', next - 2) ? 2 : 1) };
  }

  #starts(): number[] {
    if (!this.#lineStarts) {
      this.#lineStarts = [0];
      const text = this.text.includes('\r') ? this.text.replace(/\r(?!\n)/g, '\n') : this.text;
      for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) this.#lineStarts.push(end + 1);
    }
    return this.#lineStarts;
  }
}

export const START_OF_FILE: Range = { start: 0, end: 0 };
