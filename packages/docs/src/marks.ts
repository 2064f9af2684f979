import { didYouMean, findingOf, InputError, type Range, Source } from '@tfshape/core';
import type { MarkdownOutline } from './markdown.js';

export const STYLES = ['tfdoc', 'reference'] as const;

/** What a `TFDOC OPTS` mark can choose. */
export interface TableOptions {
  readonly style?: (typeof STYLES)[number] | undefined;
  readonly files?: boolean | undefined;
  readonly showExtra?: boolean | undefined;
  readonly excludeFiles?: readonly string[] | undefined;
}

const MARK = /<!-- (?:(BEGIN|END) (TFDOC|TOC)|TFDOC OPTS ([^>]*?)) -->/g;

export function hasMarks({ text }: Source): boolean {
  return /<!-- (?:BEGIN|END) (?:TFDOC|TOC) -->/.test(text);
}

function refuse(source: Source, { index, 0: mark }: RegExpExecArray, message: string, help?: string): never {
  throw InputError.at(source, { start: index, end: index + mark.length }, findingOf('invalid-readme', message, help));
}

export interface Marks {
  /** The text between each pair of marks. */
  readonly sections: ReadonlyMap<string, Range>;
  readonly options: TableOptions;
}

function readOptions(source: Source, mark: RegExpExecArray): TableOptions {
  let options: TableOptions = {};
  for (const option of (mark[3] ?? '').trim().split(/\s+/)) {
    const [, name = option, value = ''] = /^(\w+):(\S+)$/.exec(option) ?? [];
    const flag = (): boolean =>
      /^\d+$/.test(value) ? Number(value) !== 0 : refuse(source, mark, `The option ${name} takes 0 or 1.`);
    if (name === 'files') options = { ...options, files: flag() };
    else if (name === 'show_extra') options = { ...options, showExtra: flag() };
    else if (name === 'exclude') options = { ...options, excludeFiles: [...(options.excludeFiles ?? []), value] };
    else if (name === 'style')
      options = {
        ...options,
        style: STYLES.find((style) => style === value) ?? refuse(source, mark, 'The style is tfdoc or reference.'),
      };
    else
      refuse(
        source,
        mark,
        `There is no option ${name}.`,
        didYouMean(name, ['files', 'show_extra', 'exclude', 'style']),
      );
  }
  return options;
}

/** Finds the marks outside code. Throws an `InputError` if one is unpaired, repeated or nested. */
export function findMarks(source: Source, outline: MarkdownOutline): Marks {
  const sections = new Map<string, Range>();
  let options: TableOptions | undefined;
  let open: RegExpExecArray | undefined;
  for (const mark of source.text.matchAll(MARK)) {
    const [, edge, name] = mark;
    if (outline.isCode(mark.index)) continue;
    if (name === undefined) {
      if (options || open)
        refuse(
          source,
          mark,
          open ? 'The options mark cannot stand inside a generated section.' : 'This mark is repeated.',
        );
      options = readOptions(source, mark);
    } else if (sections.has(name) || (edge === 'BEGIN' && open?.[2] === name)) {
      refuse(source, mark, 'This mark is repeated.');
    } else if (edge === 'BEGIN' && !open) {
      open = mark;
    } else if (edge === 'END' && open?.[2] === name) {
      sections.set(name, { start: open.index + open[0].length, end: mark.index });
      open = undefined;
    } else {
      refuse(
        source,
        open ?? mark,
        open ? `This mark has no END ${open[2]} before the next mark.` : `This mark has no BEGIN ${name} before it.`,
      );
    }
  }
  if (open) refuse(source, open, `This mark has no END ${open[2]} after it.`);
  return { sections, options: options ?? {} };
}

/** Line endings, and blank lines next to the marks, make no difference. */
export function sectionHolds(source: Source, section: Range, content: string): boolean {
  return source.slice(section).replaceAll('\r\n', '\n').trim() === content.trim();
}

export function fillSection(source: Source, section: Range, content: string): Source {
  if (sectionHolds(source, section, content)) return source;
  const body = `\n${content}${content && '\n'}`.replaceAll(
    '\n',
    /^\r?\n/.exec(source.slice(section))?.[0] ?? source.newline,
  );
  return new Source(
    source.name,
    source.bom + source.text.slice(0, section.start) + body + source.text.slice(section.end),
  );
}
