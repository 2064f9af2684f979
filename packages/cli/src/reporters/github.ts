import type { Diagnostic } from '@tfshape/core';
import { inert } from '../terminal.js';
import { fullMessage, portablePath, type Report, summarize } from './report.js';

const IN_MESSAGE = /[%\r\n]/g;
const IN_PROPERTY = /[%\r\n:,]/g;

function encode(text: string, special: RegExp): string {
  return inert(text.replace(special, encodeURIComponent));
}

function annotation(diagnostic: Diagnostic): string {
  const { severity, file, line, endLine, column, endColumn, code } = diagnostic;
  // GitHub takes columns only within one line.
  const columns = line === endLine ? { col: column, endColumn } : {};
  const properties = Object.entries({ file: portablePath(file), line, endLine, ...columns, title: code });
  const listed = properties.map(([name, value]) => `${name}=${encode(String(value), IN_PROPERTY)}`).join(',');
  return `::${severity} ${listed}::${encode(fullMessage(diagnostic), IN_MESSAGE)}\n`;
}

/** Workflow commands, which GitHub Actions shows as annotations. */
export function printGithub(report: Report): string {
  return `${report.diagnostics.map(annotation).join('')}${summarize(report)}\n`;
}
