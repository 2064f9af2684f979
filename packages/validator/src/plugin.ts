import type { CodeDescription, Diagnostic, Source } from '@tfshape/core';
import type { DataRecord } from '@tfshape/hcl';
import type { ModuleInterface, SchemaDocument } from '@tfshape/model';
import type { RuleSet } from './terraform/rules.js';
import type { Validator } from './validator.js';

/** What a `source` address says about the module of a plug-in. */
export interface SourceMatch {
  /** `fork` looks like a copy of the module's repository. `unknown` only ends in a folder of its name. */
  readonly origin: 'official' | 'fork' | 'unknown';
  readonly ref: string | undefined;
}

/** What one input leads to. */
export interface InputSummary {
  /** For programs. */
  readonly data: object;
  /** For people: a heading, and tables as rows of cells. */
  readonly title: string;
  readonly tables: readonly (readonly (readonly string[])[])[];
}

/**
 * - `migrated`: `ambiguous` counts the inputs in the file that fit both versions, and were left as they are.
 * - `current`: it is written for a later release.
 * - `ambiguous`: it fits both versions, and pinning the old defaults into a current file would change its resources.
 * - `foreign`: it is no input of the module.
 * - `blocked`: it cannot be read, or needs a person's decision.
 */
export type Migration =
  | { readonly status: 'migrated'; readonly text: string; readonly ambiguous?: number }
  | { readonly status: 'current' | 'ambiguous' | 'foreign' }
  | { readonly status: 'blocked'; readonly diagnostics: readonly Diagnostic[] };

/** What surrounds a file that is to be migrated. */
export interface MigrationContext {
  /** An input that fits both versions is rewritten too. */
  readonly assumeOld?: boolean | undefined;
  /** The variables that reach the module from other files, unless this one sets them. */
  readonly shared?: DataRecord | undefined;
  /** A JSON Pointer to a map or list whose members are the inputs. */
  readonly each?: string | undefined;
  /** Whether the `source` of a `module` block is this module. */
  readonly isCallToIt?: (address: string) => boolean;
}

/** What is known about one particular module, beyond what its variables say. */
export interface Plugin {
  /** The name of the module, of its schema among `schemas`, and of its rule set. */
  readonly name: string;
  /** The release that is modelled. */
  readonly release: {
    readonly ref: string;
    /** The `source` of a call to it. */
    readonly address: string;
    /** A folder is a copy if it has the file `marker`, and `file` has this SHA-256 with LF line endings. */
    readonly fingerprint: { readonly marker: string; readonly file: string; readonly sha256: string };
  };
  /** Bundled schemas, by the names that `--schema` takes. */
  readonly schemas: Readonly<Record<string, SchemaDocument>>;
  /** `undefined` for the address of another module. */
  matchSource(address: string): SourceMatch | undefined;
  /** Whether these variables are those of some release of the module. */
  resembles(module: ModuleInterface): boolean;
  interface(): ModuleInterface;
  validator(): Validator;
  ruleSets(): Readonly<Record<string, RuleSet<unknown>>>;
  codes(): readonly CodeDescription[];
  /** `values` is what the module receives, as plain JSON. */
  explain(values: unknown): InputSummary;
  /** Rewrites what is written for the release `from`. */
  readonly migration: { readonly from: string; migrate(source: Source, context: MigrationContext): Migration };
}
