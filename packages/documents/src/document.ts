import { type Finding, lazy, type Range, type Source } from '@tfshape/core';
import { type Data, problemFinding, type SyntaxProblem } from '@tfshape/hcl';
import type { Outline } from './outline.js';

export type Format = 'yaml' | 'json' | 'tfvars' | 'tfvars-json' | 'module-call';

/** Something that reading found, whatever the interface. Its message never quotes a value. */
export interface Note {
  readonly finding: Finding;
  readonly range: Range;
}

/** A file as Terraform reads it. */
export interface Document {
  readonly source: Source;
  readonly format: Format;
  /** `undefined` when the file cannot be read. The notes then say why. */
  readonly data: Data | undefined;
  readonly notes: readonly Note[];
  /** Some unquoted scalar does not print as it was typed, as with `1.10` or `no`. */
  readonly hasRetyped: boolean;
  readonly hasUnknown: boolean;
  /** What stands for the whole input, such as the header of a `module` block. */
  readonly header?: Range;
  /** Computed on first use. `undefined` when `data` is. */
  outline(): Outline | undefined;
}

export function unreadableDocument(source: Source, format: Format, problems: readonly SyntaxProblem[]): Document {
  const notes = problems.map((problem) => ({ range: problem.range, finding: problemFinding(problem) }));
  return { source, format, data: undefined, notes, hasRetyped: false, hasUnknown: false, outline: () => undefined };
}

/** A file with nothing to remark on, whose data came from a parser that gives no positions. */
export function plainDocument(
  source: Source,
  format: Format,
  data: Data,
  outline: () => Outline | undefined,
): Document {
  return {
    source,
    format,
    data,
    notes: [],
    hasRetyped: false,
    hasUnknown: false,
    outline: lazy(outline),
  };
}
