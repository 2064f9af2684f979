import { CATALOGUE, type Code } from './codes/catalogue.js';
import type { Effect, Severity } from './codes/describe.js';
import { type Path, toPointer } from './path.js';
import { type Location, type Range, Source, START_OF_FILE } from './source.js';

/** An edit that would mend a mistake, before it is spelt in the syntax of a file. */
export type Remedy =
  /** `isCertain` when no other name is as likely, and this one is not set already. */
  | { readonly kind: 'rename'; readonly to: string; readonly isCertain: boolean }
  /** `to` is the path that the key should have, from the root of its file. */
  | { readonly kind: 'move'; readonly to: Path }
  | { readonly kind: 'quote' }
  | { readonly kind: 'add'; readonly name: string };

/** A range of a file in lines and columns, which start at 1. The end is exclusive. */
export interface Span {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

/** Another place that explains a diagnostic, such as the code that reads a value. */
export interface Related extends Span {
  readonly file: string;
  readonly message: string;
}

/** Edits to the diagnostic's own file that mend it. */
export interface Fix {
  readonly title: string;
  /** It has one clear meaning, so it may be applied unasked. */
  readonly isCertain: boolean;
  readonly edits: readonly (Span & { readonly text: string })[];
}

/** What is wrong, before it has a place in a file. */
export interface Finding {
  readonly code: string;
  readonly severity: Severity;
  readonly effect: Effect;
  readonly message: string;
  readonly help?: string | undefined;
  readonly path?: Path;
  readonly related?: readonly Related[] | undefined;
  readonly remedy?: Remedy | undefined;
}

/** Part of a line, safe to show: sensitive values are masked. */
export interface Excerpt {
  readonly text: string;
  /** What to underline, as offsets into `text`. */
  readonly underline: Range;
}

export interface Diagnostic extends Omit<Finding, 'path' | 'remedy'>, Span {
  readonly file: string;
  /** A JSON Pointer to the value, from the root of the file. */
  readonly pointer: string;
  readonly excerpt?: Excerpt | undefined;
  readonly fixes?: readonly Fix[] | undefined;
}

export function spanOf(source: Source, range: Range): Span {
  const start = source.position(range.start);
  const end = source.position(range.end);
  return { line: start.line, column: start.column, endLine: end.line, endColumn: end.column };
}

export function relatedAt({ source, range }: Location, message: string): Related {
  return { file: source.name, ...spanOf(source, range), message };
}

export function diagnose(
  source: Source,
  range: Range,
  finding: Finding,
  excerpt?: Excerpt,
  fixes?: readonly Fix[],
): Diagnostic {
  const { line, column, endLine, endColumn } = spanOf(source, range);
  return {
    file: source.name,
    line,
    column,
    endLine,
    endColumn,
    pointer: toPointer(finding.path ?? []),
    severity: finding.severity,
    code: finding.code,
    effect: finding.effect,
    message: finding.message,
    help: finding.help,
    related: finding.related,
    excerpt,
    fixes,
  };
}

/** A finding with the severity and the effect that the catalogue gives its code. */
export function findingOf(code: Code, message: string, help?: string): Finding {
  const { severity, effect } = CATALOGUE[code];
  return { code, severity, effect, message, help };
}

export function isError(diagnostic: Pick<Finding, 'severity'>): boolean {
  return diagnostic.severity === 'error';
}

export function isRejection(diagnostic: Pick<Finding, 'severity' | 'effect'>): boolean {
  return isError(diagnostic) && diagnostic.effect === 'rejected';
}

/** Thrown when something that the work depends on cannot be used: a file, a schema, a module. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map(({ file, line, message }) => `${file}:${line}: ${message}`).join('\n'));
    this.diagnostics = diagnostics;
  }

  static at(source: Source, range: Range, finding: Finding): InputError {
    return new InputError([diagnose(source, range, finding)]);
  }

  /** For a fault of the file as a whole. */
  static in(file: string, finding: Finding): InputError {
    return InputError.at(new Source(file, ''), START_OF_FILE, finding);
  }
}
