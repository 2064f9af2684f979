import type { CodeDescription } from '@tfshape/core';
import type { ModuleInterface, SchemaDocument } from '@tfshape/model';
import type { RuleSet } from './terraform/rules.js';
import type { Validator } from './validator.js';

/** What a `source` address says about the module of a plug-in. */
export interface SourceMatch {
  /** It is the module's own repository, and not just a folder of the same name. */
  readonly isOfficial: boolean;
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
  interface(): ModuleInterface;
  validator(): Validator;
  ruleSets(): Readonly<Record<string, RuleSet<unknown>>>;
  codes(): readonly CodeDescription[];
  /** `values` is what the module receives, as plain JSON. */
  explain(values: unknown): InputSummary;
}
