import { type Container, type File, type Item, isBare, type Line, type Node } from './tree.js';

export function isChanged({ container }: Node): boolean {
  return container !== undefined && (container.changed || container.items.some(({ value }) => isChanged(value)));
}

/** Prints edited containers. Whatever did not change is copied, and indented anew only if it moved. */
export class Printer {
  readonly #file: File;
  /** One level of indentation in this file. */
  readonly #unit: string;

  constructor(file: File) {
    this.#file = file;
    this.#unit = /^([ \t]+)[^\s#*]/m.exec(file.source.text)?.[1] ?? '  ';
  }

  /** The text from the first item, or the opening bracket, to the end of the last. */
  container(container: Container, indent: string): string {
    const { items, layout, isList, below, afterOpener } = container;
    const { newline } = this.#file.source;
    const inner = indent + (container.step ?? this.#unit);
    const [opener, closer] = isList ? '[]' : '{}';
    const hasComments =
      below.length > 0 || items.some(({ above, trailing }) => above.length > 0 || trailing.trim() !== '');
    if (layout === 'inline' && !hasComments) {
      const padding = items.length > 0 && !isList ? container.padding : '';
      return opener + padding + items.map((item) => this.#item(item, indent)).join(', ') + padding + closer;
    }
    const needsCommas = layout !== 'bare' && (isList || this.#file.syntax.name !== 'hcl');
    const lines = items.map((item, index) => {
      const isLast = index === items.length - 1;
      const keepsComma = needsCommas ? this.#file.syntax.name !== 'json' : layout === 'lines';
      const written = keepsComma ? item.comma : '';
      const comma = needsCommas && !isLast ? item.comma || ',' : written;
      const trailing = isChanged(item.value) && item.value.container?.layout === 'bare' ? '' : item.trailing;
      return this.#lines(item.above, inner) + inner + this.#item(item, inner) + comma + trailing + item.ending;
    });
    const body = lines.join('') + this.#lines(below, inner);
    if (layout === 'bare') return body.replace(/\r?\n$/, '');
    return body === '' && afterOpener.trim() === ''
      ? `${opener}${closer}`
      : `${opener}${afterOpener}${newline}${body}${indent}${closer}`;
  }

  #lines(lines: readonly Line[], indent: string): string {
    return lines.map(({ text, follows }) => (follows ? indent + text : text)).join('');
  }

  #item(item: Item, indent: string): string {
    const { key, separator, value } = item;
    const { source } = this.#file;
    if (!value.container || !isChanged(value)) {
      const text = value.text ?? (value.outline ? source.slice(value.outline) : '');
      return this.#shift(key + separator + text, item.indent, indent);
    }
    const body = this.container(value.container, indent);
    if (value.container.layout !== 'bare') return this.#shift(key + separator, item.indent, indent) + body;
    // What stood on further lines of the separator now belongs to the first item.
    const head =
      isBare(this.#file, value.outline) || separator.includes('\n') ? (separator.split(/\r?\n/)[0] ?? '') : separator;
    if (value.container.items.length === 0)
      return `${key}${head.trimEnd().replace(/\s+#.*|$/, (comment) => ` {}${comment}`)}${body && source.newline}${body}`;
    const sharesLine = key === '' && !separator.includes('\n') && value.container.items[0]?.above.length === 0;
    return sharesLine
      ? head + body.trimStart()
      : key + (separator.includes('\n') ? head : head.trimEnd()) + source.newline + body;
  }

  /** The lines of a heredoc are its value, so they stay where they are. */
  #shift(text: string, from: string, to: string): string {
    if (from === to) return text;
    const pattern =
      this.#file.syntax.name === 'hcl'
        ? /<<-?([\w-]+)\r?\n(?:[\s\S]*?\n)?[ \t]*\1(?=\r?$)|\n[ \t]*(?=\S)/gm
        : /\n[ \t]*(?=\S)/g;
    return text.replace(pattern, (match) =>
      match.startsWith(`\n${from}`) ? `\n${to}${match.slice(from.length + 1)}` : match,
    );
  }
}
