import type { Range, Source } from '@tfshape/core';

/** Where a variable or an output is declared. */
export interface Declared {
  readonly source: Source;
  readonly header: Range;
}

export interface Item {
  readonly name: string;
  /** Markdown. */
  readonly description: string;
  /** Of an output, that it is marked so. Of a variable, that its default is hidden whole. */
  readonly sensitive: boolean;
  /** `undefined` for a name from a schema. */
  readonly declared?: Declared | undefined;
  /** From a `tfdoc:variable:source` or `tfdoc:output:consumers` annotation. */
  readonly annotation?: string | undefined;
}

export interface VariableItem extends Item {
  /** HCL, in `terraform fmt` layout. Empty when the variable has no type. */
  readonly type: string;
  /** Likewise. `undefined` when the variable is required. */
  readonly default: string | undefined;
  /** tfdoc takes a `default` after a blank line for the end of the type above it, and so calls the variable required. */
  readonly misleadsTfdoc?: boolean;
}

export interface FileItem {
  readonly name: string;
  readonly description: string | undefined;
  readonly modules: readonly string[];
  readonly resources: readonly string[];
}

export interface Link {
  readonly title: string;
  readonly target: string;
}

/** What the tables show. */
export interface Facts {
  readonly variables: readonly VariableItem[];
  readonly outputs: readonly Item[];
  readonly files: readonly FileItem[];
  readonly recipes: readonly Link[];
  readonly fixtures: readonly Link[];
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}
