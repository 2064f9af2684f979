import { resolve } from 'node:path';
import {
  type Diagnostic,
  diagnose,
  type Finding,
  findingOf,
  InputError,
  isError,
  Source,
  START_OF_FILE,
} from '@tfshape/core';

import { type CheckResult, isConfigurationPath, type Workspace } from '@tfshape/workspace';
import { DiagnosticSeverity, type Diagnostic as ProtocolDiagnostic } from 'vscode-languageserver/node';
import type { Files, OpenFile } from './files.js';

/** Silence must not look like success, so a file says when it was not checked. */
export function notChecked({ path }: OpenFile, reason: string, related?: Finding['related']): Diagnostic {
  const finding = { ...findingOf('unchecked', 'This file was not checked.', reason), related };
  return diagnose(new Source(path, ''), START_OF_FILE, finding);
}

function blockedBy(file: OpenFile, causes: readonly Diagnostic[]): Diagnostic[] {
  if (causes.length === 0 || causes.some((cause) => resolve(cause.file) === file.path)) return [];
  const related = causes.map(({ file, line, column, endLine, endColumn, message }) => {
    return { file, line, column, endLine, endColumn, message };
  });
  return [notChecked(file, `A file that it needs cannot be used. ${causes[0]?.message}`, related)];
}

function uncheckedIn(file: OpenFile, { unchecked }: CheckResult): Diagnostic[] {
  return unchecked
    .filter((entry) => resolve(entry.file) === file.path)
    .map(({ line, reason }) =>
      diagnose(file.source(), file.source().lineRange(line), findingOf('unchecked', 'This was not checked.', reason)),
    );
}

/** What `validate` and `lint` say when they are given an open file. Some of it may lie in other files. */
export async function diagnosticsFor(workspace: Workspace, file: OpenFile): Promise<Diagnostic[]> {
  try {
    const result = await workspace.check([file.path], { skipUnmatched: true });
    const linted = isConfigurationPath(file.path) ? (await workspace.lint([file.path])).diagnostics : [];
    const causes = result.hasChecked ? [] : result.diagnostics.filter(isError);
    return [...result.diagnostics, ...linted, ...uncheckedIn(file, result), ...blockedBy(file, causes)];
  } catch (error) {
    if (error instanceof InputError) return [...error.diagnostics, ...blockedBy(file, error.diagnostics)];
    throw error;
  }
}

function severityOf(diagnostic: Diagnostic): DiagnosticSeverity {
  if (isError(diagnostic)) return DiagnosticSeverity.Error;
  return diagnostic.code === 'unchecked' ? DiagnosticSeverity.Information : DiagnosticSeverity.Warning;
}

export function toProtocol(files: Files, diagnostic: Diagnostic): ProtocolDiagnostic {
  const { file, code, message, help, related } = diagnostic;
  return {
    range: files.locate(file, diagnostic).range,
    severity: severityOf(diagnostic),
    code,
    source: 'tfshape',
    message: help === undefined ? message : `${message}\n${help}`,
    relatedInformation: related?.map((place) => ({
      location: files.locate(place.file, place),
      message: place.message,
    })),
  };
}
