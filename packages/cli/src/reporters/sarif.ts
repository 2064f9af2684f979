import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Diagnostic } from '@tfshape/core';
import manifest from '../../package.json' with { type: 'json' };
import { allCodes } from '../codes.js';
import { fullMessage, portablePath, type Report } from './report.js';

function uriOf(file: string): string {
  const path = portablePath(file);
  return isAbsolute(path) ? pathToFileURL(path).href : path.split('/').map(encodeURIComponent).join('/');
}

/** In a SARIF message, brackets make a link and braces a placeholder. */
function literal(text: string): string {
  return text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&');
}

function result(diagnostic: Diagnostic): object {
  const { file, line, column, endLine, endColumn, code, severity, effect, pointer } = diagnostic;
  const region = { startLine: line, startColumn: column, endLine, endColumn };
  return {
    ruleId: code,
    level: severity,
    message: { text: literal(fullMessage(diagnostic)) },
    locations: [{ physicalLocation: { artifactLocation: { uri: uriOf(file) }, region } }],
    properties: { effect, pointer },
  };
}

export function printSarif({ diagnostics }: Report): string {
  const reasons = new Map(allCodes().map(({ code, reason }) => [code, { text: literal(reason) }]));
  const rules = [...new Set(diagnostics.map(({ code }) => code))].map((id) => ({
    id,
    fullDescription: reasons.get(id),
  }));
  const run = {
    tool: { driver: { name: 'tfshape', version: manifest.version, rules } },
    columnKind: 'utf16CodeUnits',
    results: diagnostics.map(result),
  };
  return `${JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] })}\n`;
}
