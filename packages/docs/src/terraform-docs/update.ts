import { findingOf, InputError, type Range, type Source } from '@tfshape/core';
import { outlineMarkdown } from '../markdown.js';
import { type DocumentedModule, printContent } from './content.js';
import { inStyleOf, saysTheSame, settingsShownBy } from './existing.js';
import type { DocsConfig, Settings } from './settings.js';
import { fillTemplate } from './template.js';

type MarkPair = readonly [begin: string, end: string];

const USUAL_MARKS: MarkPair = ['<!-- BEGIN_TF_DOCS -->', '<!-- END_TF_DOCS -->'];
const OLDER_MARKS: MarkPair = [
  '<!-- BEGINNING OF PRE-COMMIT-TERRAFORM DOCS HOOK -->',
  '<!-- END OF PRE-COMMIT-TERRAFORM DOCS HOOK -->',
];
const COMMENT = /^(?:<!--.*-->|\[[^\]]*\]: # .*|\/\/.*)$/;

export interface TerraformDocsOptions {
  readonly config?: DocsConfig | undefined;
  /** These win over the configuration. */
  readonly overrides?: Partial<Settings> | undefined;
  /** The configuration names this very file as its output. Without this, only what stands between marks is changed. */
  readonly isOutput?: boolean | undefined;
}

/** The first and the last line of `output.template`, if they are comments. */
function configuredMarks(config: DocsConfig | undefined): MarkPair | undefined {
  const template = config?.outputTemplate;
  if (!template) return USUAL_MARKS;
  const lines = template.text
    .trim()
    .split('\n')
    .map((line) => line.trim());
  const [begin = '', end = ''] = [lines[0], lines.at(-1)];
  return lines.length > 2 && COMMENT.test(begin) && COMMENT.test(end) ? [begin, end] : undefined;
}

function knownMarks(config: DocsConfig | undefined): MarkPair[] {
  return [configuredMarks(config) ?? USUAL_MARKS, USUAL_MARKS, OLDER_MARKS];
}

export function hasTerraformDocsMarks({ text }: Source, config?: DocsConfig): boolean {
  return knownMarks(config).some((pair) => pair.some((mark) => text.includes(mark)));
}

/** The section with its marks. A mark in code is an example, but generated text may leave a fence open before the last. */
function findSection(readme: Source, [begin, end]: MarkPair): Range | undefined {
  const offsetsOf = (mark: string): number[] => {
    const offsets: number[] = [];
    for (let at = readme.text.indexOf(mark); at >= 0; at = readme.text.indexOf(mark, at + mark.length))
      offsets.push(at);
    return offsets;
  };
  const [allBegins, allEnds] = [offsetsOf(begin), offsetsOf(end)];
  if (allBegins.length + allEnds.length === 0) return undefined;
  const refuse = (start: number, mark: string, message: string): never => {
    throw InputError.at(readme, { start, end: start + mark.length }, findingOf('invalid-readme', message));
  };
  const before = readme.text.slice(0, allBegins[0]);
  const isPlain = allBegins.length === 1 && allEnds.length === 1 && !/`|~~~|(?: {4}|\t)$/.test(before);
  const { isCode } = isPlain ? { isCode: () => false } : outlineMarkdown(readme);
  const [start, repeated] = allBegins.filter((at) => !isCode(at));
  const ends = allEnds.filter((at) => !isCode(at));
  if (repeated !== undefined) refuse(repeated, begin, 'This mark is repeated.');
  if (ends[1] !== undefined) refuse(ends[1], end, 'This mark is repeated.');
  if (ends[0] !== undefined && (start === undefined || ends[0] < start))
    refuse(ends[0], end, `This mark has no ${begin} before it.`);
  if (start === undefined) return undefined;
  const [onlyEnd, another] = allEnds.filter((at) => at > start);
  const last =
    ends[0] ??
    (another === undefined ? onlyEnd : undefined) ??
    refuse(start, begin, `This mark has no ${end} after it.`);
  return { start, end: last + end.length };
}

/** A mark within generated text would end the section on the next run. */
function defuse(content: string, marks: readonly string[]): string {
  return marks.reduce((text, mark) => text.replaceAll(mark, `&#${mark.charCodeAt(0)};${mark.slice(1)}`), content);
}

function wrap(content: string, config: DocsConfig | undefined, marks: MarkPair | undefined): string {
  const template = config?.outputTemplate;
  if (!template || marks?.[0] !== configuredMarks(config)?.[0]) return [marks?.[0], content, marks?.[1]].join('\n');
  if (!template.text.includes('.Content')) template.refuse('output.template must hold {{ .Content }}.');
  return fillTemplate(template, new Map([['.Content', () => content]]));
}

/**
 * A README's text with its terraform-docs section filled. `undefined` if it has no such section, and is to get none.
 * Throws an `InputError` for a bad mark, or for a configuration that asks for what tfshape lacks.
 */
export function updateTerraformDocs(
  readme: Source,
  documented: () => DocumentedModule,
  { config, overrides, isOutput }: TerraformDocsOptions = {},
): string | undefined {
  const { text, bom, newline } = readme;
  const replacesFile = isOutput && config?.replacesFile;
  let marks = configuredMarks(config);
  let section: Range | undefined = replacesFile ? { start: 0, end: text.length } : undefined;
  for (const pair of knownMarks(config)) {
    if (section) break;
    section = findSection(readme, pair);
    if (section) marks = pair;
  }
  if (!section && !isOutput) return undefined;
  if (!marks && !replacesFile)
    config?.outputTemplate?.refuse('To inject, output.template must begin and end with a line that is a comment.');

  const existing = section ? readme.slice(section) : '';
  const shown = settingsShownBy(existing.replace(marks?.[0] ?? '', ''));
  const content = printContent(documented(), { ...(config?.settings(shown.formatter) ?? shown), ...overrides });
  const filled = wrap(defuse(content, knownMarks(config).flat()), config, marks);
  if (section && saysTheSame(existing, filled)) return bom + text;
  const styled = inStyleOf(existing, filled);
  if (replacesFile)
    return bom + (text.endsWith('\n') && !styled.endsWith('\n') ? `${styled}\n` : styled).replaceAll('\n', newline);
  const generated = styled.trim().replaceAll('\n', newline);
  if (section) return bom + text.slice(0, section.start) + generated + text.slice(section.end);
  return bom + text + (text === '' ? '' : newline) + generated + newline;
}
