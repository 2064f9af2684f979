import { type Diagnostic, groupBy, isError } from '@tfshape/core';
import { inert } from '../terminal.js';
import { fullMessage, type Report, uncheckedAsDiagnostics } from './report.js';

/** XML has no way to write control characters, lone surrogates or these two non-characters. */
function xml(text: string): string {
  return inert(text)
    .replace(/[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[<>&"]/g, (char) => `&#${char.charCodeAt(0)};`);
}

function listing(diagnostics: readonly Diagnostic[]): string {
  return diagnostics
    .map((found) =>
      xml(`${found.file}:${found.line}:${found.column}: ${found.severity}: ${fullMessage(found)} [${found.code}]`),
    )
    .join('\n');
}

function skippedCase({ file, line, message }: Diagnostic): string {
  const names = `classname="tfshape" name="${xml(`${file}:${line}`)}" file="${xml(file)}"`;
  return `    <testcase ${names}><skipped message="${xml(message)}"/></testcase>\n`;
}

/** One test case for each file. Warnings that do not fail it are its output. What was not checked is skipped, or fails. */
export function printJunit(report: Report): string {
  const { files, strict } = report;
  const unchecked = uncheckedAsDiagnostics(report);
  const diagnostics = strict ? [...report.diagnostics, ...unchecked] : report.diagnostics;
  const skipped = strict ? [] : unchecked.map(skippedCase);
  const withoutFindings = files.map((file): [string, Diagnostic[]] => [file, []]);
  const byFile = new Map([...withoutFindings, ...groupBy(diagnostics, ({ file }) => file)]);
  const fails = (found: Diagnostic): boolean => strict || isError(found);
  const cases = [...byFile].map(([file, found]) => {
    const first = found.find(fails);
    const open = `    <testcase classname="tfshape" name="${xml(file)}" file="${xml(file)}"`;
    if (found.length === 0) return `${open}/>\n`;
    const body = first
      ? `<failure type="${xml(first.code)}" message="${xml(first.message)}">${listing(found)}</failure>`
      : `<system-out>${listing(found)}</system-out>`;
    return `${open}>${body}</testcase>\n`;
  });
  const counts = `name="tfshape" tests="${byFile.size + skipped.length}" failures="${[...byFile.values()].filter((found) => found.some(fails)).length}" errors="0"`;
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${counts}>\n  <testsuite ${counts} skipped="${skipped.length}">\n${[...cases, ...skipped].join('')}  </testsuite>\n</testsuites>\n`;
}
