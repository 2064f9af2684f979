import { type Diagnostic, lazy, type Source } from '@tfshape/core';
import type { Facts } from './facts.js';
import { lintFacts } from './lint.js';
import { outlineMarkdown, printToc } from './markdown.js';
import { fillSection, findMarks, sectionHolds, type TableOptions } from './marks.js';
import { assertOwnTables, originIn, printOrigin, type TablesOrigin } from './origin.js';
import { printReference } from './reference-style.js';
import type { Subject } from './subject.js';
import { printSections, variablesTable } from './tfdoc-style.js';

export interface ReadmeOptions extends TableOptions {
  /** Leave the tables as they are. */
  readonly tocOnly?: boolean | undefined;
  /** The anchors of headings to leave out of the table of contents. By default, `contents`. */
  readonly tocSkip?: readonly string[] | undefined;
  /** Recorded with the tables, so that a later run finds their interface without being told. */
  readonly origin?: TablesOrigin | undefined;
  /** The text is only compared, and not written. */
  readonly isCheck?: boolean | undefined;
  /** Nobody chose the subject: it is the module that lies beside the README. Tables of another interface are then refused. */
  readonly isAssumed?: boolean | undefined;
}

export interface UpdatedReadme {
  /** The whole file. Outside the marks it is the text that came in. */
  readonly text: string;
  /** False when the only marks are examples inside code. */
  readonly isMarked: boolean;
  /** Missing descriptions, periods and types, and declarations out of order. */
  lint(): Diagnostic[];
}

function print(subject: Subject, facts: Facts, options: TableOptions): string {
  const { style = 'tfdoc', showExtra = false } = options;
  if (style === 'reference')
    return printSections(facts, printReference(subject.interface(options), facts.variables), showExtra);
  return printSections(facts, facts.variables.length > 0 ? variablesTable(facts.variables, showExtra) : '', showExtra);
}

/**
 * The facts with tfdoc's mistakes in them, if it makes any. Such a table is never written, but one
 * that tfdoc wrote is current, so that the two tools can check one repository.
 */
function asTfdocReads(facts: Facts): Facts | undefined {
  if (!facts.variables.some(({ misleadsTfdoc }) => misleadsTfdoc)) return undefined;
  const variables = facts.variables.map((variable) =>
    variable.misleadsTfdoc
      ? { ...variable, type: `${variable.type}\ndefault = ${variable.default}`, default: undefined }
      : variable,
  );
  return { ...facts, variables };
}

/** The Markdown that goes between the `TFDOC` marks. */
export function printTables(subject: Subject, options: TableOptions = {}): string {
  return print(subject, subject.facts(options, undefined), options);
}

/** The origin that an earlier run recorded with a README's tables. */
export function originOf(readme: Source): TablesOrigin | undefined {
  if (!originIn(readme.text)) return undefined;
  const section = findMarks(readme, outlineMarkdown(readme)).sections.get('TFDOC');
  return section && originIn(readme.slice(section));
}

/**
 * Fills a README's marked sections. Its `TFDOC OPTS` mark overrides `given`.
 * Throws an `InputError` for a bad mark or a `.tf` file that cannot be parsed.
 */
export function updateReadme(readme: Source, subject: () => Subject, given: ReadmeOptions = {}): UpdatedReadme {
  const outline = outlineMarkdown(readme);
  const marks = findMarks(readme, outline);
  const options = {
    ...given,
    ...marks.options,
    excludeFiles: [...(given.excludeFiles ?? []), ...(marks.options.excludeFiles ?? [])],
  };
  const documented = lazy(subject);
  const facts = lazy(() => documented().facts(options, outline));
  const tables = given.tocOnly ? undefined : marks.sections.get('TFDOC');
  let updated = readme;
  if (tables) {
    if (given.isAssumed) assertOwnTables(readme, tables, facts());
    const content = print(documented(), facts(), options);
    const misread = asTfdocReads(facts());
    const isTfdocs = misread && sectionHolds(readme, tables, print(documented(), misread, options));
    const recorded = given.origin ? `${content}\n\n${printOrigin(given.origin)}` : content;
    // Current tables that only lack the record pass a check.
    const isCurrent = isTfdocs || (given.isCheck && sectionHolds(readme, tables, content));
    if (!isCurrent) updated = fillSection(readme, tables, recorded);
  }
  if (marks.sections.has('TOC')) {
    // The tables have headings of their own, and may have moved the marks.
    const current = updated === readme ? outline : outlineMarkdown(updated);
    const toc = (updated === readme ? marks : findMarks(updated, current)).sections.get('TOC');
    if (toc) updated = fillSection(updated, toc, printToc(current, given.tocSkip ?? ['contents']));
  }
  return {
    text: updated.bom + updated.text,
    isMarked: marks.sections.size > 0,
    lint: () => (marks.sections.has('TFDOC') ? lintFacts(facts(), readme) : []),
  };
}
