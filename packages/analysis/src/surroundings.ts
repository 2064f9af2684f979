import type { Host } from '@tfshape/core';
import type { Document, FileFormat } from '@tfshape/documents';
import type { Value } from '@tfshape/hcl';
import type { Call, Module } from '@tfshape/model';
import type { Validator } from '@tfshape/validator';

/** What is known of the module that a `module` block calls. */
export interface Callee {
  /** Its code, if that is at hand. */
  readonly module?: Module | undefined;
  /** Knowledge beyond its code, such as a plug-in's rules. */
  readonly validator?: Validator | undefined;
  /** The reason and the remedy, when there is neither. */
  readonly unchecked?: string | undefined;
}

/** All that a run needs from outside. A workspace provides it. */
export interface Surroundings {
  readonly host: Host;
  /** Throws an `InputError` if the file cannot be read. */
  loadDocument(path: string, format?: FileFormat): Document;
  /** The real path of the git repository that holds a folder. */
  repositoryOf(folder: string): string | undefined;
  /** `names` are those of the calls that lead from the root to this one, which is the last. */
  calleeOf(call: Call, caller: Module, root: Module, names: readonly string[]): Callee;
}

export interface RunOptions {
  /** In Terraform's order, with the automatic ones. */
  readonly varFiles?: readonly Document[] | undefined;
  /** Values with origins, as from Terragrunt or a test. `varFiles` override them. */
  readonly inputs?: ReadonlyMap<string, Value> | undefined;
  /** These are all of the inputs. Otherwise a variable that nothing sets may have any value. */
  readonly isComplete?: boolean | undefined;
  /** With `false`, only the module's own calls are checked: no data is read, and no child is entered. */
  readonly follows?: boolean | undefined;
  /** The codes that are turned off in a file. */
  readonly disabled?: ((file: string) => ReadonlySet<string> | undefined) | undefined;
  /** Hears of the instances of each large `count` or `for_each`, and of each that is done. */
  readonly progress?: { expect(steps: number): void; advance(): void } | undefined;
  /** What a test expects to fail: `var.size`, `output.id`, `check.health` or the address of a resource. */
  readonly expectedFailures?: ReadonlySet<string> | undefined;
}

/** A module call that could not be checked. */
export interface Unchecked {
  readonly file: string;
  readonly line: number;
  readonly reason: string;
}
