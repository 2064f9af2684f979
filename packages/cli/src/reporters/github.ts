import type { Diagnostic } from '@tfshape/core';
import { inert } from '../terminal.js';
import { printReasons } from './pretty.js';
import { fullMessage, type Report, summarize, uncheckedAsDiagnostics } from './report.js';
import { repositoryPaths } from './repository-paths.js';

const IN_MESSAGE = /[%\r\n]/g;
const IN_PROPERTY = /[%\r\n:,]/g;

function encode(text: string, special: RegExp): string {
  return inert(text.replace(special, encodeURIComponent));
}

function annotation(diagnostic: Diagnostic, pathOf: (file: string) => string): string {
  const { severity, file, line, endLine, column, endColumn, code, related = [] } = diagnostic;
  // GitHub takes columns only within one line.
  const columns = line === endLine ? { col: column, endColumn } : {};
  const properties = Object.entries({ file: pathOf(file), line, endLine, ...columns, title: code });
  const listed = properties.map(([name, value]) => `${name}=${encode(String(value), IN_PROPERTY)}`).join(',');
  const places = related.map((place) => `${pathOf(place.file)}:${place.line}: ${place.message}`);
  return `::${severity} ${listed}::${encode([fullMessage(diagnostic), ...places].join('\n'), IN_MESSAGE)}\n`;
}

/** Workflow commands, which GitHub Actions shows as annotations. */
export function printGithub(report: Report): string {
  const pathOf = repositoryPaths();
  // GitHub shows few annotations, so what was not checked takes their place only when it is asked for.
  const listsUnchecked = report.strict || report.verbose;
  const listed = [...report.diagnostics, ...(listsUnchecked ? uncheckedAsDiagnostics(report) : [])];
  const reasons = listsUnchecked ? '' : printReasons(report.unchecked);
  return `${listed.map((diagnostic) => annotation(diagnostic, pathOf)).join('')}${summarize(report)}\n${reasons}`;
}
