import { lazy, type Source } from '@tfshape/core';
import MarkdownIt, { type Token } from 'markdown-it';

export interface Heading {
  readonly level: number;
  /** Markdown, with links reduced to their text. */
  title(): string;
}

/** What the tables and the table of contents need to know of a README. */
export interface MarkdownOutline {
  /** Those at the top level, outside lists and quotes. */
  readonly headings: readonly Heading[];
  /** The content of each top-level fence, with its language. */
  readonly fences: readonly { readonly language: string; readonly content: string }[];
  /** Whether an offset is inside a code block or a code span. */
  isCode(offset: number): boolean;
}

/** Inline content is parsed only for headings. Entities stay as they are written, as in tfdoc. */
const parsers = lazy(() => ({
  blocks: new MarkdownIt('commonmark').disable(['normalize', 'inline', 'text_join']),
  inline: new MarkdownIt('commonmark').disable('entity'),
}));

function titleOf(token: Token): string {
  if (token.type === 'code_inline') return `\`${token.content}\``;
  if (/^(?:strong|em)_/.test(token.type)) return token.type.startsWith('strong') ? '**' : '*';
  return token.children?.map(titleOf).join('') ?? (token.type === 'softbreak' ? ' ' : token.content);
}

export function outlineMarkdown(source: Source): MarkdownOutline {
  const references = {};
  const tokens = parsers().blocks.parse(
    source.text.includes('\r') ? source.text.replace(/\r\n?/g, '\n') : source.text,
    references,
  );
  const codeLines = tokens.flatMap(({ type, map }) =>
    map && (type === 'fence' || type === 'code_block') ? [map] : [],
  );
  return {
    headings: tokens.flatMap(({ type, level, tag }, index) => {
      if (type !== 'heading_open' || level !== 0) return [];
      const content = tokens[index + 1]?.content ?? '';
      const title = (): string =>
        /^[A-Za-z\d ,.:/()-]*$/.test(content)
          ? content
          : parsers().inline.parseInline(content, references).map(titleOf).join('');
      return [{ level: Number(tag.slice(1)), title }];
    }),
    fences: tokens
      .filter(({ type, level }) => type === 'fence' && level === 0)
      .map(({ info, content }) => ({ language: info.trim().split(/\s/)[0] ?? '', content })),
    isCode(offset) {
      const { line } = source.position(offset);
      const ticksBefore = source.text.slice(source.lineRange(line).start, offset).match(/`+/g)?.length ?? 0;
      return ticksBefore % 2 === 1 || codeLines.some(([first, end]) => line > first && line <= end);
    },
  };
}

/** The anchor that tfdoc gives a heading. */
export function slugOf(title: string): string {
  const lower = title.toLowerCase().trim();
  return lower.replace(/^[ -~]*$/.test(lower) ? /[^\w\s-]/g : /[^\p{L}\p{N}_\s-]/gu, '').replace(/[-\s]+/g, '-');
}

/** Every heading but the first, which is the document's title. */
export function printToc({ headings }: MarkdownOutline, skip: readonly string[]): string {
  return headings
    .slice(1)
    .map(({ level, title }) => ({ level, title: title() }))
    .filter(({ title }) => !skip.includes(slugOf(title)))
    .map(({ level, title }) => `${'  '.repeat(Math.max(0, level - 2))}- [${title}](#${slugOf(title)})`)
    .join('\n');
}
