import { type Diagnostic, type Excerpt, isError } from '@tfshape/core';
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

/** Each diagnostic with its excerpt, its advice and a blank line. */
export function printDiagnostics(diagnostics: readonly Diagnostic[], output: Output): string {
  if (diagnostics.length === 0) return '';
  const { bold, cyan, dim, red, yellow } = output.colours();
  const print = (diagnostic: Diagnostic): string => {
    const { file, line, column, severity, code, message, help, excerpt } = diagnostic;
    const paint = isError(diagnostic) ? red : yellow;
    const head = `${bold(`${inert(file)}:${line}:${column}:`)} ${paint(`${severity}:`)} ${inert(message)} ${dim(`[${inert(code)}]`)}\n`;
    return `${head}${excerpt ? printExcerpt(excerpt, line, paint, dim) : ''}${help ? `  ${cyan('help:')} ${inert(help)}\n` : ''}\n`;
  };
  return diagnostics.map(print).join('');
}

export function printPretty(report: Report): string {
  return `${printDiagnostics(report.diagnostics, stdout)}${summarize(report)}\n`;
}
