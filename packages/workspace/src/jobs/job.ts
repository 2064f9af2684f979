import { type Diagnostic, findingOf, type Source } from '@tfshape/core';
import { type AcceptedInput, type Plugin, reportNotes, type Validator } from '@tfshape/validator';
import type { Track } from '../cache.js';
import type { InterfaceName } from '../interfaces/interfaces.js';

/** An input or a module call that could not be checked. */
export interface Unchecked {
  readonly file: string;
  readonly line: number;
  /** Why not, and what would help. */
  readonly reason: string;
}

/** `schema` or `module` is the interface of every input, and turns following off. */
export interface CheckOptions extends InterfaceName {
  /** A file that comes before every input. */
  readonly defaults?: string | undefined;
  /** A JSON Pointer to a map or list whose members are the inputs. */
  readonly each?: string | undefined;
  /** All the files are layers of one input. */
  readonly merge?: boolean | undefined;
  /** Required variables may be absent. */
  readonly partial?: boolean | undefined;
  /** A named file is treated as one that a search has met: it may be no input at all. */
  readonly skipUnmatched?: boolean | undefined;
  /** With the automatic ones, these are all the inputs of the named root. */
  readonly varFiles?: readonly string[] | undefined;
  /** False checks each file against its interface alone. */
  readonly follow?: boolean | undefined;
  onProgress?(done: number, total: number): void;
}

export interface InputOptions extends CheckOptions {
  /** Only inputs of this plug-in's release count, and a file that nothing gives an interface is one. */
  readonly plugin?: Plugin | undefined;
}

/** What came of one job. */
export interface JobResult {
  /** `failed` could not be checked. `unmatched` has no interface. `skipped` is no input. */
  readonly status: 'checked' | 'failed' | 'unmatched' | 'skipped';
  readonly files: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
  readonly unchecked?: readonly Unchecked[];
  readonly inputs?: { readonly validator: Validator; readonly accepted: readonly AcceptedInput[] };
}

/** A piece of a check, whose result is kept until something that it read changes. */
export interface Job {
  /** Tells it from every other job with the same options. */
  key(): string;
  run(track: Track): Promise<JobResult>;
}

/** Whether `disable` or a comment turns the code `unchecked` off at a line. */
export function isExcused(source: Source, line: number, disabled: ReadonlySet<string> | undefined): boolean {
  const note = { range: source.lineRange(line), finding: findingOf('unchecked', '') };
  return reportNotes(source, [note], disabled).length === 0;
}
