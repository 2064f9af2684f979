import { type Finding, lazy, memoize, type Path, type Range, type Source } from '@tfshape/core';
import { type Data, problemFinding, type SyntaxProblem } from '@tfshape/hcl';
import { type Outline, type Place, placeOf } from './outline.js';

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
  /** `data` has every key of the text: none is repeated, merged or computed. */
  readonly isPlain?: boolean;
  /** The root with one entry alone, where that is quicker to make than `outline`. */
  outlineOfEntry?(name: string): Outline | undefined;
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
  outlineEntry?: (text: string, name: string) => Outline | undefined,
): Document {
  let entries: ((name: string) => Outline | undefined) | undefined;
  return {
    source,
    format,
    data,
    notes: [],
    hasRetyped: false,
    hasUnknown: false,
    isPlain: true,
    outline: lazy(outline),
    outlineOfEntry(name): Outline | undefined {
      entries ??= memoize((key: string) => outlineEntry?.(source.text, key));
      return entries(name);
    },
  };
}

/** The deepest written part of a document on the way to `path`. */
export function placeIn(document: Document, path: Path): Place | undefined {
  const root = (typeof path[0] === 'string' && document.outlineOfEntry?.(path[0])) || document.outline();
  return root && placeOf(root, path, document.header);
}
