import { createHash } from 'node:crypto';
import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Diagnostic, Span } from '@tfshape/core';
import manifest from '../../package.json' with { type: 'json' };
import { allCodes } from '../codes.js';
import { fullMessage, type Report, uncheckedAsDiagnostics } from './report.js';
import { repositoryPaths } from './repository-paths.js';

function uriOf(path: string): string {
  if (/^https?:\/\//.test(path)) return path;
  return isAbsolute(path) ? pathToFileURL(path).href : path.split('/').map(encodeURIComponent).join('/');
}

/** In a SARIF message, brackets make a link and braces a placeholder. */
function literal(text: string): string {
  return text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&');
}

/** GitHub requires all three texts of every rule. A schema can bring codes that no catalogue describes. */
function ruleOf({ code, severity }: Diagnostic, reason: string = `A value breaks the constraint ${code}.`): object {
  return {
    id: code,
    shortDescription: { text: literal(reason.replace(/(?<=\.) .*/s, '')) },
    fullDescription: { text: literal(reason) },
    help: { text: literal(reason) },
    defaultConfiguration: { level: severity },
  };
}

class Results {
  readonly #pathOf = repositoryPaths();
  readonly #occurrences = new Map<string, number>();

  of(diagnostic: Diagnostic): object {
    const { code, severity, effect, pointer, related = [] } = diagnostic;
    // GitHub shows a related location only where the message links to it.
    const links = related.map(({ message }, index) => `[${literal(message)}](${index + 1})`);
    const relatedLocations = related.map((place, index) => ({
      id: index + 1,
      ...this.#location(place),
      message: { text: literal(place.message) },
    }));
    return {
      ruleId: code,
      level: severity,
      message: { text: [literal(fullMessage(diagnostic)), ...links].join(' ') },
      locations: [this.#location(diagnostic)],
      relatedLocations: related.length > 0 ? relatedLocations : undefined,
      partialFingerprints: { 'tfshape/v1': this.#fingerprint(diagnostic) },
      properties: { effect, pointer },
    };
  }

  notification(diagnostic: Diagnostic): object {
    return { level: 'note', message: { text: literal(diagnostic.message) }, locations: [this.#location(diagnostic)] };
  }

  #location({ file, line, column, endLine, endColumn }: Span & { readonly file: string }): object {
    const region = { startLine: line, startColumn: column, endLine, endColumn };
    return { physicalLocation: { artifactLocation: { uri: uriOf(this.#pathOf(file)) }, region } };
  }

  /** It holds no line, so an alert stays the same one when text is added above it. */
  #fingerprint({ file, code, pointer }: Diagnostic): string {
    const hash = createHash('sha256')
      .update(JSON.stringify([this.#pathOf(file), code, pointer]))
      .digest('hex')
      .slice(0, 16);
    const occurrence = (this.#occurrences.get(hash) ?? 0) + 1;
    this.#occurrences.set(hash, occurrence);
    return `${hash}:${occurrence}`;
  }
}

export function printSarif(report: Report): string {
  // What was not checked is an alert only if it fails the run.
  const unchecked = uncheckedAsDiagnostics(report);
  const diagnostics = report.strict ? [...report.diagnostics, ...unchecked] : report.diagnostics;
  const reasons = new Map(allCodes().map(({ code, reason }) => [code, reason]));
  const byCode = new Map(diagnostics.map((diagnostic) => [diagnostic.code, diagnostic]));
  const rules = [...byCode].map(([code, diagnostic]) => ruleOf(diagnostic, reasons.get(code)));
  const results = new Results();
  const run = {
    tool: { driver: { name: 'tfshape', version: manifest.version, semanticVersion: manifest.version, rules } },
    invocations: [
      {
        executionSuccessful: report.hasChecked,
        toolExecutionNotifications: unchecked.map((entry) => results.notification(entry)),
      },
    ],
    columnKind: 'utf16CodeUnits',
    results: diagnostics.map((diagnostic) => results.of(diagnostic)),
  };
  return `${JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] })}\n`;
}
