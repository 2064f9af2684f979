// The quick reader. It knows the YAML that most files keep to, and stops at anything else, or anything that needs a
// remark, so that the full reader takes over. It never decides that a file is wrong.
import { START_OF_FILE } from '@tfshape/core';
import { attempt, type Data, scalarText, stop, WideNumber } from '@tfshape/hcl';
import { retypedText } from './compose.js';
import { resolvePlainScalar } from './yaml-scalar.js';

/** Makes a value, or an outline, of what the reader finds. `Open` is a mapping that is still being read. */
export interface PlainBuilder<Node, Open> {
  scalar(value: Data, start: number, end: number, typed: string | undefined): Node;
  sequence(items: Node[], start: number, end: number): Node;
  openMapping(): Open;
  /** False if it cannot take the entry. */
  addEntry(mapping: Open, name: string, key: Node, value: Node): boolean;
  closeMapping(mapping: Open, start: number, end: number): Node;
}

const codeOf = (char: string): number => char.charCodeAt(0);
const SPACE = codeOf(' ');
const LINE_FEED = codeOf('\n');
const HASH = codeOf('#');
const COLON = codeOf(':');
const DASH = codeOf('-');

/** What the first character of a node says of it. */
const OPENS = { plain: 0, quoted: 1, collection: 2, blockScalar: 3, dash: 4, other: 5 } as const;
const OPENED_BY = new Uint8Array(128);
const OPENERS = { quoted: `"'`, collection: '[{', blockScalar: '|>', dash: '-', other: '?:,]}#&*!%@`' } as const;
for (const kind of Object.keys(OPENERS) as (keyof typeof OPENERS)[])
  for (const char of OPENERS[kind]) OPENED_BY[codeOf(char)] = OPENS[kind];

/** Tabs, lone carriage returns, and text that may need normalising. */
const UNCOMMON_CHARACTER = /[^\n -~]/;
const ENDS_IN_FLOW = '?,[]{}';
const QUOTED = /"[^"\\\r\n]*"|'[^'\r\n]*(?:''[^'\r\n]*){0,100}'/y;
const BLOCK_HEADER = /[|>]-? *\r?\n/y;
const MAX_DEPTH = 30;
/** The column of the end of the text, which closes every block. */
const END = -1;

function giveUp(): never {
  return stop(START_OF_FILE, 'This needs the full reader.');
}

/** Between lines that are not indented, one line break turns into a space, and of several the first is dropped. */
function fold(text: string): string {
  return text.replace(/^([^ \n].*)\n(\n*)(?=[^ \n])/gm, (_, line: string, breaks: string) => line + (breaks || ' '));
}

function isPlainJson(scalar: Data): boolean {
  return typeof scalar === 'number'
    ? Number.isFinite(scalar) && !Object.is(scalar, -0)
    : !(scalar instanceof WideNumber);
}

class PlainReader<Node, Open> {
  /** It ends in a line break. */
  readonly #text: string;
  readonly #isTerminated: boolean;
  readonly #build: PlainBuilder<Node, Open>;
  #at: number;
  #lineStart: number;
  #depth = 0;
  /** Where the last node ended. */
  #end = 0;
  /** The value of the last scalar. */
  #value: Data = null;

  constructor(text: string, build: PlainBuilder<Node, Open>, start: number) {
    this.#at = this.#lineStart = start;
    this.#isTerminated = text.endsWith('\n');
    this.#text = this.#isTerminated ? text : `${text}\n`;
    this.#build = build;
  }

  /** document = ["---"] node */
  document(): Node {
    this.#skipBlankLines();
    if (this.#column() === 0 && this.#text.startsWith('---', this.#at)) {
      this.#at += 3;
      this.#endLine();
    }
    if (this.#column() === END || this.#isAtMarker()) giveUp();
    const root = this.#node(END, true);
    return this.#column() === END ? root : giveUp();
  }

  /**
   * node = sequence | mapping | block-scalar | flow-node
   *
   * `parent` is the column of the block around it. Each block method ends at the start of the next content.
   */
  #node(parent: number, mayBeBlock: boolean): Node {
    const start = this.#at;
    const opens = OPENED_BY[this.#text.charCodeAt(start)];
    if (opens === OPENS.blockScalar) return this.#blockScalar(parent);
    if (opens === OPENS.dash && mayBeBlock && this.#isAt(DASH)) return this.#sequence();
    const isCollection = opens === OPENS.collection;
    const node = isCollection ? this.#flowNode(parent) : this.#scalar(false);
    if (mayBeBlock && !isCollection && this.#isAt(COLON)) return this.#mapping(node, start);
    this.#endLine();
    return this.#column() > parent ? this.#wrappedScalar(parent, start) : node;
  }

  /** The further lines of a plain scalar, with nothing between them. */
  #wrappedScalar(parent: number, start: number): Node {
    const text = this.#text;
    if (parent === END || `"'[{`.includes(text.charAt(start))) giveUp();
    const lines = [text.slice(start, this.#end)];
    while (this.#column() > parent) {
      const from = this.#at;
      if (!/^ *\r?\n *$/.test(text.slice(this.#end, from))) giveUp();
      this.#at = this.#end = this.#endOfPlain(false);
      lines.push(text.slice(from, this.#end));
      this.#endLine();
    }
    const typed = lines.join(' ');
    return resolvePlainScalar(typed) === typed ? this.#build.scalar(typed, start, this.#end, typed) : giveUp();
  }

  /** sequence = {"-" [node]} */
  #sequence(): Node {
    const start = this.#at;
    const column = this.#column();
    const items: Node[] = [];
    this.#descend();
    do items.push(this.#afterIndicator(column, false));
    while (this.#column() === column && this.#isAt(DASH));
    this.#depth--;
    return this.#build.sequence(items, start, this.#end);
  }

  /** mapping = {scalar ":" [node]} */
  #mapping(firstKey: Node, start: number): Node {
    const column = start - this.#lineStart;
    const mapping = this.#build.openMapping();
    this.#descend();
    for (let key = firstKey; ; key = this.#scalar(false)) {
      const name = this.#nameOfKey();
      if (!this.#build.addEntry(mapping, name, key, this.#afterIndicator(column, true))) giveUp();
      if (this.#column() !== column) break;
    }
    this.#depth--;
    return this.#build.closeMapping(mapping, start, this.#end);
  }

  /** What follows a dash or a key's colon. A sequence may stand in the column of its key. */
  #afterIndicator(column: number, isKey: boolean): Node {
    const after = ++this.#at;
    const next = this.#skipSpaces();
    if (next > SPACE && next !== HASH) return this.#node(column, !isKey);
    this.#endLine();
    if (this.#column() > column) return this.#node(column, true);
    if (isKey && this.#column() === column && this.#isAt(DASH)) return this.#sequence();
    this.#end = after;
    return this.#build.scalar(null, after, after, undefined);
  }

  /** flow-node = "[" [flow-node {"," flow-node} [","]] "]" | "{" [flow-entry {"," flow-entry} [","]] "}" | scalar */
  #flowNode(parent: number): Node {
    const start = this.#at;
    const opener = this.#text[start];
    if (opener === '[') {
      const items: Node[] = [];
      this.#flowItems(parent, ']', () => items.push(this.#flowNode(parent)));
      return this.#build.sequence(items, start, this.#end);
    }
    if (opener !== '{') return this.#scalar(true);
    const mapping = this.#build.openMapping();
    this.#flowItems(parent, '}', () => {
      const key = this.#scalar(true);
      const name = this.#nameOfKey();
      this.#at++;
      this.#skipInFlow(parent);
      if (!this.#build.addEntry(mapping, name, key, this.#flowNode(parent))) giveUp();
    });
    return this.#build.closeMapping(mapping, start, this.#end);
  }

  #flowItems(parent: number, closer: string, readItem: () => void): void {
    this.#descend();
    do {
      this.#at++;
      if (this.#skipInFlow(parent) === closer) break;
      readItem();
    } while (this.#skipInFlow(parent) === ',');
    if (this.#text[this.#at] !== closer) giveUp();
    this.#end = ++this.#at;
    this.#depth--;
  }

  /** A scalar on one line. The spaces after it are skipped too. */
  #scalar(inFlow: boolean): Node {
    const text = this.#text;
    const start = this.#at;
    const opens = OPENED_BY[text.charCodeAt(start)];
    let typed: string | undefined;
    if (opens === OPENS.quoted) {
      this.#end = this.#endOfMatch(QUOTED);
      const content = text.slice(start + 1, this.#end - 1);
      this.#value = text[start] === "'" ? content.replaceAll("''", "'") : content;
    } else {
      if (opens !== OPENS.plain && (opens !== OPENS.dash || this.#isAt(DASH))) giveUp();
      this.#end = this.#endOfPlain(inFlow);
      typed = text.slice(start, this.#end);
      if (opens === OPENS.dash && typed === '-') giveUp();
      const value = resolvePlainScalar(typed);
      if (value !== typed && (!isPlainJson(value) || retypedText({ typed, value }) !== undefined)) giveUp();
      this.#value = value;
    }
    this.#at = this.#end;
    if (text.charCodeAt(this.#at) === SPACE) this.#skipSpaces();
    return this.#build.scalar(this.#value, start, this.#end, typed);
  }

  #endOfPlain(inFlow: boolean): number {
    const text = this.#text;
    let end = this.#at;
    for (let at = end; ; at++) {
      const code = text.charCodeAt(at);
      // Letters are most of any text.
      if (code > COLON && !inFlow) end = at + 1;
      else if (code === SPACE && text.charCodeAt(at + 1) !== HASH) continue;
      else if (code <= SPACE || (code === COLON && text.charCodeAt(at + 1) <= SPACE)) return end;
      else if (inFlow && ENDS_IN_FLOW.includes(text.charAt(at))) return text[at - 1] === ':' ? giveUp() : end;
      else end = at + 1;
    }
  }

  /** block-scalar = ("|" | ">") ["-"] line {line} */
  #blockScalar(parent: number): Node {
    const text = this.#text;
    const start = this.#at;
    this.#lineStart = this.#at = this.#endOfMatch(BLOCK_HEADER);
    if (this.#at === text.length || this.#skipSpaces() < SPACE) giveUp();
    const margin = this.#column();
    if (parent === END || margin <= parent) giveUp();
    const lines: string[] = [];
    for (this.#at = this.#lineStart; this.#at < text.length; ) {
      const isBlank = this.#skipSpaces() < SPACE;
      if (!isBlank && this.#column() < margin) break;
      if (isBlank && this.#column() > margin) giveUp();
      const lineBreak = text.indexOf('\n', this.#at);
      const line = text.slice(this.#lineStart + margin, text[lineBreak - 1] === '\r' ? lineBreak - 1 : lineBreak);
      if (!isBlank) this.#end = this.#lineStart + margin + line.trimEnd().length;
      lines.push(isBlank ? '' : line);
      this.#lineStart = this.#at = lineBreak + 1;
    }
    while (lines.at(-1) === '') lines.pop();
    const joined = lines.join('\n');
    const content = (text[start] === '>' ? fold(joined) : joined) + (text[start + 1] === '-' ? '' : '\n');
    // Terraform adds no line break at the end of the file, and may read the text as a number or a boolean.
    const isCut = this.#at === text.length && !this.#isTerminated;
    if (isCut || resolvePlainScalar(content) !== content) giveUp();
    this.#skipBlankLines();
    if (this.#isAtMarker()) giveUp();
    return this.#build.scalar(content, start, this.#end, content);
  }

  /** The last scalar as a key, which a colon must follow. */
  #nameOfKey(): string {
    const name = typeof this.#value === 'string' ? this.#value : scalarText(this.#value);
    return name === undefined || name === '<<' || !this.#isAt(COLON) ? giveUp() : name;
  }

  #descend(): void {
    if (++this.#depth > MAX_DEPTH) giveUp();
  }

  #column(): number {
    return this.#at < this.#text.length ? this.#at - this.#lineStart : END;
  }

  /** Whether this indicator comes next, with white space after it. */
  #isAt(indicator: number): boolean {
    return this.#text.charCodeAt(this.#at) === indicator && this.#text.charCodeAt(this.#at + 1) <= SPACE;
  }

  #isAtMarker(): boolean {
    if (this.#column() !== 0 || this.#text.charCodeAt(this.#at) > COLON) return false;
    return this.#text.startsWith('---', this.#at) || this.#text.startsWith('...', this.#at);
  }

  #endOfMatch(pattern: RegExp): number {
    pattern.lastIndex = this.#at;
    return pattern.test(this.#text) ? pattern.lastIndex : giveUp();
  }

  /** Returns the code of the character that it stops at. */
  #skipSpaces(): number {
    const text = this.#text;
    let at = this.#at;
    while (text.charCodeAt(at) === SPACE) at++;
    this.#at = at;
    return text.charCodeAt(at);
  }

  #skipBlankLines(): void {
    const text = this.#text;
    for (let at = this.#at; ; this.#lineStart = at) {
      let next = at < text.length ? text.charCodeAt(at) : END;
      while (next === SPACE) next = text.charCodeAt(++at);
      this.#at = at;
      if (next === END || (next > SPACE && next !== HASH)) return;
      at = (next === LINE_FEED ? at : text.indexOf('\n', at)) + 1;
    }
  }

  /** Only a comment may be left on the line. */
  #endLine(): void {
    if (this.#text.charCodeAt(this.#at) !== LINE_FEED) {
      const next = this.#skipSpaces();
      if (next > SPACE && !(next === HASH && this.#text.charCodeAt(this.#at - 1) === SPACE)) giveUp();
    }
    this.#skipBlankLines();
    if (this.#at === this.#lineStart && this.#isAtMarker()) giveUp();
  }

  /** Returns the character that it stops at. */
  #skipInFlow(parent: number): string {
    const next = this.#skipSpaces();
    if (next < SPACE || next === HASH) {
      this.#endLine();
      if (this.#column() <= parent) giveUp();
    }
    return this.#text.charAt(this.#at);
  }
}

/** Reads from the line at `start` on. `undefined` for a text that needs the full reader. */
export function readPlainYaml<Node, Open>(
  text: string,
  builder: PlainBuilder<Node, Open>,
  start: number = 0,
): Node | undefined {
  if (UNCOMMON_CHARACTER.test(text) && UNCOMMON_CHARACTER.test(text.replaceAll('\r\n', ''))) return undefined;
  return attempt(() => new PlainReader(text, builder, start).document()).result;
}
