import { type Path, toPointer } from './path.js';
import { type Range, Source, START_OF_FILE } from './source.js';

export type Severity = 'error' | 'warning';

/**
 * What happens if the file goes to Terraform as it is.
 *
 * - `rejected`: Terraform refuses it when it reads the variables.
 * - `silent`: Terraform goes on, with something other than what was written.
 * - `late`: the variables pass, and the plan, the provider or the API refuses them.
 * - `schema`: any other constraint of the schema.
 */
export type Effect = 'rejected' | 'silent' | 'late' | 'schema';

/** What is wrong, before it has a place in a file. */
export interface Finding {
  readonly code: string;
  readonly severity: Severity;
  readonly effect: Effect;
  readonly message: string;
  readonly help?: string | undefined;
  readonly path?: Path;
}

/** Part of a line, safe to show: sensitive values are masked. */
export interface Excerpt {
  readonly text: string;
  /** What to underline, as offsets into `text`. */
  readonly underline: Range;
}

export interface Diagnostic extends Omit<Finding, 'path'> {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  /** A JSON Pointer to the value, from the root of the file. */
  readonly pointer: string;
  readonly excerpt?: Excerpt | undefined;
}

export function diagnose(source: Source, range: Range, finding: Finding, excerpt?: Excerpt): Diagnostic {
  const start = source.position(range.start);
  const end = source.position(range.end);
  return {
    file: source.name,
    line: start.line,
    column: start.column,
    endLine: end.line,
    endColumn: end.column,
    pointer: toPointer(finding.path ?? []),
    severity: finding.severity,
    code: finding.code,
    effect: finding.effect,
    message: finding.message,
    help: finding.help,
    excerpt,
  };
}

/** An error that makes Terraform refuse the file. */
export function refusal(code: string, message: string, help?: string): Finding {
  return { code, severity: 'error', effect: 'rejected', message, help };
}

/** An error that keeps tfshape from doing its job, and says nothing about what Terraform would do. */
export function obstacle(code: string, message: string, help?: string): Finding {
  return { code, severity: 'error', effect: 'schema', message, help };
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
