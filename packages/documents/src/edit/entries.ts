import { memoizeWeakly, type Path, type Source } from '@tfshape/core';
import type { Entry, Mapping, Outline } from '../outline.js';
import { anyOverlap, type Replacement } from './replacement.js';
import type { Syntax } from './syntax.js';
import { indentAt, lineEnd, lineStart } from './tree.js';

/** A written mapping. `block` is YAML without braces, and `body` holds the top-level attributes of HCL. */
interface Holder {
  readonly mapping: Mapping;
  readonly style: 'block' | 'body' | 'braces';
  /** How many steps lead to it. */
  readonly depth: number;
}

/** An entry to write, which may need mappings around it. */
interface NewEntry {
  readonly keys: readonly string[];
  /** From the end of its key to the end of its value, for a key at this indentation. */
  rest(indent: string): string;
  readonly comment?: string;
}

const INDENT = '  ';
/** What may follow a value that ends its line: a comma and a comment. */
const LINE_REST = /^([ \t]*,)?([ \t]*(?:(?:#|\/\/).*)?)$/;
const COMMA = /^\s*,\s*$/;
const ANCHOR_OR_ALIAS = /(?:^|[\s,[{])[&*][\w-]/;

/** Whether a YAML block scalar takes its value from the lines after it, or from being last in the file. */
const hasFragileBlock = memoizeWeakly(
  ({ text }: Source) => /[|>]\d?\+/.test(text) || (!text.endsWith('\n') && /[|>][-\d]*[ \t]*(?:#.*)?$/m.test(text)),
);

/** Adds and moves entries, and touches no other text. Each method gives `undefined` where that is not safe. */
export class EntryEditor {
  readonly #source: Source;
  readonly #syntax: Syntax;
  readonly #root: Outline;

  constructor(source: Source, syntax: Syntax, root: Outline) {
    this.#source = source;
    this.#syntax = syntax;
    this.#root = root;
  }

  /** Adds the last name of a path with the value null. */
  add(path: Path): Replacement[] | undefined {
    const holder = this.#holderOf(path);
    if (holder?.depth !== path.length - 1) return undefined;
    return this.#append(holder, { keys: [String(path.at(-1))], rest: () => `${this.#syntax.separator}null` });
  }

  /** Moves an entry with the comment at its end, and makes the mappings that its new path lacks. */
  move(from: Path, to: Path): Replacement[] | undefined {
    const [source, target] = [this.#holderOf(from), this.#holderOf(to)];
    const entry = source?.mapping.entries.findLast(({ name }) => name === String(from.at(-1)));
    if (source?.depth !== from.length - 1 || !entry || !target || !this.#canCarry(entry, source, target))
      return undefined;
    const keys = to.slice(target.depth);
    if (!keys.every((key) => typeof key === 'string') || target.mapping.members.has(keys[0] ?? '')) return undefined;
    const moved: NewEntry = { keys, rest: (indent) => this.#restOf(entry, source, indent) };
    const { key, value } = entry;
    if (source.mapping === target.mapping)
      return [{ start: key.start, end: value.end, text: this.#print(moved, source, this.#indentOf(entry, source)) }];
    if (target.mapping.start >= key.start && target.mapping.end <= value.end) return undefined;

    const takesComment = this.#hasOwnLines(entry) && this.#endsLine(target.mapping.entries.at(-1));
    const removal = this.#remove(entry, source, takesComment);
    const addition = this.#append(target, { ...moved, comment: takesComment ? this.#lineRest(entry)?.comment : '' });
    const edits = removal && addition && [...removal, ...addition];
    return edits && !anyOverlap(edits) ? edits : undefined;
  }

  /** The innermost mapping that is written on the way to a path, unless an anchor shares it with other places. */
  #holderOf(path: Path): Holder | undefined {
    const { text } = this.#source;
    if (this.#syntax.name === 'yaml' && hasFragileBlock(this.#source)) return undefined;
    let node = this.#root;
    let inBrackets = false;
    for (const [depth, step] of path.entries()) {
      if (node.anchor !== undefined || (node.kind !== 'mapping' && node.kind !== 'sequence')) return undefined;
      const opener = text.charAt(node.start);
      inBrackets ||= opener === '{' || opener === '[';
      const entry: Entry | undefined = node.kind === 'mapping' ? node.members.get(String(step)) : undefined;
      if (node.kind === 'mapping' && (!entry || depth === path.length - 1)) {
        if (this.#syntax.name === 'hcl' && depth === 0) return { mapping: node, style: 'body', depth };
        if (opener === '{') return { mapping: node, style: 'braces', depth };
        return this.#syntax.name === 'yaml' && !inBrackets ? { mapping: node, style: 'block', depth } : undefined;
      }
      const isMerged = node.kind === 'mapping' && entry && !node.entries.includes(entry);
      const child: Outline | undefined = node.kind === 'sequence' ? node.items[Number(step)] : entry?.value;
      if (!child || isMerged) return undefined;
      node = child;
    }
    return undefined;
  }

  /** Not all that can be written in one place means the same in another. */
  #canCarry({ key, value }: Entry, from: Holder, to: Holder): boolean {
    const written = this.#source.slice({ start: key.end, end: value.end });
    if (this.#syntax.name === 'hcl')
      return !written.includes('<<') && /^\s*[=:]\s*$/.test(this.#source.slice({ start: key.end, end: value.start }));
    if (this.#syntax.name !== 'yaml') return true;
    if (ANCHOR_OR_ALIAS.test(written) || !/^: /.test(written.replace(/\r?\n/, ' '))) return false;
    return from.style !== 'block' || to.style === 'block' || /^: +(?:["'[{].*|[\w./ -]+)$/.test(written);
  }

  #restOf(entry: Entry, holder: Holder, indent: string): string {
    const { key, value } = entry;
    const written =
      this.#syntax.name === 'hcl'
        ? this.#syntax.separator + this.#source.slice(value)
        : this.#source.slice({ start: key.end, end: value.end });
    return written.replace(new RegExp(`\\n${this.#indentOf(entry, holder)}(?![\\r\\n])`, 'g'), `\n${indent}`);
  }

  #print({ keys: [key = '', ...inner], rest }: NewEntry, holder: Holder, indent: string): string {
    const { separator, name } = this.#syntax;
    const spelt = this.#syntax.key(key);
    if (inner.length === 0) return spelt + rest(indent);
    if (holder.style === 'block')
      return `${spelt}:${this.#source.newline}${indent + INDENT}${this.#print({ keys: inner, rest }, holder, indent + INDENT)}`;
    const padding = name === 'hcl' ? ' ' : '';
    return `${spelt}${separator}{${padding}${this.#print({ keys: inner, rest }, holder, indent)}${padding}}`;
  }

  #append(holder: Holder, added: NewEntry): Replacement[] | undefined {
    const { text, newline } = this.#source;
    const insert = (offset: number, inserted: string): Replacement => ({ start: offset, end: offset, text: inserted });
    const { mapping, style } = holder;
    const last = mapping.entries.at(-1);
    if (!last) return this.#fill(holder, added);
    const indent = this.#indentOf(last, holder);
    const entry = this.#print(added, holder, indent);
    const rest = this.#lineRest(last);
    if (!rest) {
      const isClosed = style === 'braces' && /^\s*,?\s*\}$/.test(text.slice(last.value.end, mapping.end));
      return isClosed ? [insert(last.value.end, `, ${entry}`)] : undefined;
    }
    const needsComma = style === 'braces' && this.#syntax.name !== 'hcl' && !rest.comma;
    const line = insert(
      lineEnd(text, last.value.end),
      `${newline}${indent}${entry}${rest.comma}${added.comment ?? ''}`,
    );
    if (!needsComma) return [line];
    return line.start === last.value.end ? [{ ...line, text: `,${line.text}` }] : [insert(last.value.end, ','), line];
  }

  /** Adds to a mapping with no entry. A `module` block's body may still hold Terraform's own arguments. */
  #fill(holder: Holder, added: NewEntry): Replacement[] | undefined {
    const { text, newline } = this.#source;
    const { mapping, style } = holder;
    const insert = (offset: number, inserted: string): Replacement[] => [
      { start: offset, end: offset, text: inserted },
    ];
    const outer = indentAt(text, mapping.start);
    if (style === 'braces') {
      const padding = this.#syntax.name === 'hcl' && mapping.end - mapping.start === 2 ? ' ' : '';
      return insert(mapping.start + 1, padding + this.#print(added, holder, outer) + padding);
    }
    if (mapping.start === 0) {
      const gap = text === '' || text.endsWith('\n') ? '' : newline;
      return insert(text.length, gap + this.#print(added, holder, '') + newline);
    }
    const closing = lineStart(text, mapping.end - 1);
    if (text.slice(closing, mapping.end).trim() !== '}') return undefined;
    return insert(closing, outer + INDENT + this.#print(added, holder, outer + INDENT) + newline);
  }

  #remove(entry: Entry, { mapping, style }: Holder, takesComment: boolean): Replacement[] | undefined {
    const { text } = this.#source;
    const cut = (start: number, end: number): Replacement => ({ start, end, text: '' });
    const { key, value } = entry;
    const index = mapping.entries.indexOf(entry);
    const [previous, next] = [mapping.entries[index - 1], mapping.entries[index + 1]];
    const rest = this.#lineRest(entry);
    const end = takesComment ? lineEnd(text, value.end) : value.end + (rest?.comma.length ?? 0);
    // A block with no entry would be null.
    if (style === 'block' && !previous && !next) return [{ start: key.start, end, text: '{}' }];
    if (this.#hasOwnLines(entry)) {
      const isLastInJson = this.#syntax.name === 'json' && previous && !next;
      const comma = isLastInJson ? text.indexOf(',', previous.value.end) : -1;
      const commaCuts = comma < 0 ? [] : [cut(comma, comma + 1)];
      if (!takesComment && rest?.comment.trim()) return [...commaCuts, cut(key.start, end)];
      // The line break before the entry goes, since what is appended to its mapping starts at the one after it.
      const [start, stop] = [lineStart(text, key.start), lineEnd(text, value.end)];
      const [before = '', after = ''] = [
        /\r?\n$/.exec(text.slice(Math.max(0, start - 2), start))?.[0],
        /^\r?\n/.exec(text.slice(stop, stop + 2))?.[0],
      ];
      return [...commaCuts, before ? cut(start - before.length, stop) : cut(start, stop + after.length)];
    }
    const toNext = next && text.slice(value.end, next.key.start);
    if (next && (COMMA.test(toNext ?? '') || toNext?.trim() === '')) return [cut(key.start, next.key.start)];
    if (previous && COMMA.test(text.slice(previous.value.end, key.start))) return [cut(previous.value.end, value.end)];
    const isAlone = !previous && !next && /^\s*,?\s*\}$/.test(text.slice(value.end, mapping.end));
    return isAlone && text.slice(mapping.start, key.start).trim() === '{'
      ? [cut(mapping.start + 1, mapping.end - 1)]
      : undefined;
  }

  #lineRest({ value }: Entry): { readonly comma: string; readonly comment: string } | undefined {
    const { text } = this.#source;
    const match = LINE_REST.exec(text.slice(value.end, lineEnd(text, value.end)));
    return match ? { comma: match[1] ?? '', comment: match[2] ?? '' } : undefined;
  }

  #endsLine(entry: Entry | undefined): boolean {
    return entry !== undefined && this.#lineRest(entry) !== undefined;
  }

  #hasOwnLines(entry: Entry): boolean {
    const { text } = this.#source;
    const { start } = entry.key;
    return lineStart(text, start) + indentAt(text, start).length === start && this.#endsLine(entry);
  }

  /** In a YAML block, the dashes before a first key count as indentation. */
  #indentOf({ key }: Entry, { style }: Holder): string {
    const { text } = this.#source;
    return style === 'block' ? ' '.repeat(key.start - lineStart(text, key.start)) : indentAt(text, key.start);
  }
}
