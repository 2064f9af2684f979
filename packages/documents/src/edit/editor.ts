import type { Source } from '@tfshape/core';
import { type Data, formatHcl } from '@tfshape/hcl';
import { composeDocument } from '../compose.js';
import type { Format } from '../document.js';
import type { Outline } from '../outline.js';
import { Part } from './part.js';
import { isChanged, Printer } from './print.js';
import { type Replacement, replaceRanges } from './replacement.js';
import { syntaxOf } from './syntax.js';
import { type File, indentAt, lineEnd, type Node } from './tree.js';

/** Edits one value in the text of a file, so that comments, order and untouched lines survive. */
export class Editor {
  readonly root: Part;
  readonly #file: File;
  readonly #node: Node & { readonly outline: Outline };

  constructor(source: Source, format: Format, outline: Outline) {
    this.#file = { source, syntax: syntaxOf(format) };
    this.#node = { outline, data: composeDocument(source, format, outline).data as Data };
    this.root = new Part(this.#file, this.#node);
  }

  /** What to put in the place of the value's text, if anything changed. */
  replacement(): Replacement | undefined {
    const { outline, container } = this.#node;
    if (!container || !isChanged(this.#node)) return undefined;
    const { text } = this.#file.source;
    const printer = new Printer(this.#file);
    if (container.layout !== 'bare')
      return {
        start: outline.start,
        end: outline.end,
        text: printer.container(container, indentAt(text, outline.start)),
      };
    const [first = outline, last = outline] =
      outline.kind === 'mapping' ? [outline.entries[0]?.key, outline.entries.at(-1)?.value] : [];
    return {
      start: first.start - indentAt(text, first.start).length,
      end: lineEnd(text, last.end),
      text: printer.container(container, ''),
    };
  }
}

/** In a file that was in `terraform fmt` layout, lays out new lines, unless that would move an old one. */
function alignNewLines(before: string, after: string): string {
  if (formatHcl(before) !== before) return after;
  const untouched = new Set(before.split('\n'));
  const [lines, formatted] = [after.split('\n'), formatHcl(after).split('\n')];
  for (let start = 0, end = 0; start < lines.length; start = end + 1) {
    for (end = start; lines[end] !== formatted[end]; ) end++;
    const run = lines.slice(start, end);
    const isPinned = run.some(
      (line, index) => untouched.has(line) && indentAt(line, 0) === indentAt(formatted[start + index] ?? '', 0),
    );
    if (!isPinned) lines.splice(start, run.length, ...formatted.slice(start, end));
  }
  return lines.join('\n');
}

/** The whole file, byte order mark included, with replacements that do not overlap. */
export function applyReplacements(source: Source, format: Format, replacements: readonly Replacement[]): string {
  const edited = replaceRanges(source.text, replacements);
  return source.bom + (syntaxOf(format).name === 'hcl' ? alignNewLines(source.text, edited) : edited);
}
