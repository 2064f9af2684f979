import { type Diagnostic, type Excerpt, isError } from '@tfshape/core';
import type { Unchecked } from '@tfshape/workspace';
import { type Colours, inert, type Output, stdout, widthOf } from '../terminal.js';
import { type Report, summarize } from './report.js';

function printExcerpt(
  { text, underline: { start, end } }: Excerpt,
  line: number,
  paint: Colours['red'],
  dim: Colours['dim'],
): string {
  const shown = inert(text).replaceAll('\t', ' ');
  const margin = ' '.repeat(String(line).length);
  const carets = '^'.repeat(Math.max(1, widthOf(shown.slice(start, end))));
  return `  ${dim(`${line} |`)} ${shown.trimEnd()}\n  ${dim(`${margin} |`)} ${' '.repeat(widthOf(shown.slice(0, start)))}${paint(carets)}\n`;
}

/** The summary gives this many reasons. `--verbose` gives all. */
const REASONS_SHOWN = 5;

/** Each diagnostic with its excerpt, its advice, its related places and a blank line. */
export function printDiagnostics(diagnostics: readonly Diagnostic[], output: Output): string {
  if (diagnostics.length === 0) return '';
  const { bold, cyan, dim, red, yellow } = output.colours();
  const remark = (label: string, text: string): string => `  ${cyan(`${label}:`)} ${inert(text)}\n`;
  const print = (diagnostic: Diagnostic): string => {
    const { file, line, column, severity, code, message, help, excerpt, related = [], fixes = [] } = diagnostic;
    const paint = isError(diagnostic) ? red : yellow;
    let text = `${bold(`${inert(file)}:${line}:${column}:`)} ${paint(`${severity}:`)} ${inert(message)} ${dim(`[${inert(code)}]`)}\n`;
    if (excerpt) text += printExcerpt(excerpt, line, paint, dim);
    if (help) text += remark('help', help);
    for (const place of related) text += remark('see', `${place.file}:${place.line}:${place.column}: ${place.message}`);
    for (const { title } of fixes) text += remark('fix', title);
    return `${text}\n`;
  };
  return diagnostics.map(print).join('');
}

/** One line for each. */
export function printUnchecked(unchecked: readonly Unchecked[], output: Output): string {
  if (unchecked.length === 0) return '';
  const { bold, yellow } = output.colours();
  const print = ({ file, line, reason }: Unchecked): string =>
    `${bold(`${inert(file)}:${line}:`)} ${yellow('not checked:')} ${inert(reason)}\n`;
  return `${unchecked.map(print).join('')}\n`;
}

/** The most common reasons, each with its count. */
export function printReasons(unchecked: readonly Unchecked[]): string {
  if (unchecked.length === 0) return '';
  const counts = new Map<string, number>();
  for (const { reason } of unchecked) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  const common = [...counts].sort(([, a], [, b]) => b - a).slice(0, REASONS_SHOWN);
  const lines = common.map(([reason, count]) => `  ${count} not checked: ${inert(reason)}\n`);
  return `${lines.join('')}  Pass --verbose to list each.\n`;
}

export function printPretty(report: Report): string {
  const { diagnostics, unchecked, strict, verbose } = report;
  const found = printDiagnostics(diagnostics, stdout);
  if (strict || verbose) return `${found}${printUnchecked(unchecked, stdout)}${summarize(report)}\n`;
  return `${found}${summarize(report)}\n${printReasons(unchecked)}`;
}
