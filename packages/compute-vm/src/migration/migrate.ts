import {
  type Diagnostic,
  diagnose,
  findingOf,
  isError,
  isRejection,
  type Path,
  type Range,
  Source,
  START_OF_FILE,
} from '@tfshape/core';
import { childrenOf, type Data, type DataRecord, dataAt, dataEquals, isRecord } from '@tfshape/hcl';
import { META_ARGUMENTS } from '@tfshape/model';
import {
  type Document,
  holdsOnlyAnchors,
  type Migration,
  type ModuleCall,
  type Outline,
  placeOf,
  rangeOf,
  readDocument,
  readModuleCalls,
} from '@tfshape/validator';
import { applyReplacements, Editor, Uneditable } from '@tfshape/validator/edit';
import { inputPathsAt } from '@tfshape/validator/internal';
import { namesComputeVm, refOf, withRef } from '../address.js';
import { RELEASE } from '../release.js';
import { computeVmValidator } from '../validate.js';
import { foreignKey, foreignKeyDecision, vintageOf } from './classify.js';
import type { Decision } from './old-input.js';
import { rewriteInput } from './rewrite.js';

export interface MigrationOptions {
  /** The caller knows that the file is for v54, so an input that fits both versions is rewritten too. */
  readonly assumeOld?: boolean | undefined;
  /** The variables that reach the module from other files, unless this one sets them. */
  readonly shared?: DataRecord | undefined;
  /** A JSON Pointer to a map or list whose members are the inputs. */
  readonly each?: string | undefined;
  /** Whether a `module` block's source is compute-vm. By default, whether its last folder has that name. */
  readonly isComputeVm?: ((address: string) => boolean) | undefined;
}

export type { Migration };

type InputStatus = 'migrated' | 'ambiguous' | 'current' | 'foreign';

/** A file's status is the first of these that one of its inputs has. */
const STATUSES: readonly InputStatus[] = ['migrated', 'ambiguous', 'current', 'foreign'];

/** Whether a ref is v54.0.0 or earlier. `undefined` for a branch or a commit. */
function isOldRef(ref: string): boolean | undefined {
  const [major, ...rest] = /^v?(\d+)\.(\d+)\.(\d+)$/.exec(ref)?.slice(1).map(Number) ?? [];
  return major === undefined ? undefined : major < 54 || (major === 54 && rest.every((part) => part === 0));
}

/** The migration of one file. Nothing comes of it unless every input in the file can be migrated. */
class FileMigration {
  readonly #source: Source;
  readonly #options: MigrationOptions;
  readonly #diagnostics: Diagnostic[] = [];

  constructor(source: Source, options: MigrationOptions) {
    this.#source = source;
    this.#options = options;
  }

  values(): Migration {
    const document = readDocument(this.#source);
    const outline = document.outline();
    if (!outline) return this.#unreadable(document);
    const { each, assumeOld = false } = this.#options;
    const paths = each === undefined ? [[]] : (inputPathsAt(document.data, each) ?? []);
    const editor = new Editor(this.#source, document.format, outline);
    const statuses = paths.map((path) => {
      const input = dataAt(document.data, path) ?? null;
      const isSpare = (name: string): boolean =>
        name === '$schema' || holdsOnlyAnchors(placeOf(outline, [...path, name]).node, this.#source);
      if (!isRecord(input) || Object.keys(input).every(isSpare) || foreignKey(input, isSpare) !== undefined)
        return 'foreign';
      return this.#rewrite(document, editor, path, assumeOld);
    });
    return this.#finish(statuses, document.format, [editor], (result) => [
      readDocument(result, document.format as 'yaml'),
    ]);
  }

  calls(): Migration {
    const { calls, unreadable } = readModuleCalls(this.#source);
    if (unreadable) return this.#unreadable(unreadable);
    const { isComputeVm = namesComputeVm } = this.#options;
    const editors = new Map<number, Editor>();
    const statuses = calls.map((call, index) => {
      if (call.address === undefined || !isComputeVm(call.address)) return 'foreign';
      const editor = new Editor(this.#source, 'module-call', call.outline());
      const status = this.#rewriteCall(call, call.address, editor);
      if (status === 'migrated') editors.set(index, editor);
      return status;
    });
    return this.#finish(statuses, 'module-call', [...editors.values()], (result) => {
      const reread = readModuleCalls(result);
      return reread.unreadable
        ? [reread.unreadable]
        : reread.calls.filter((_, index) => editors.has(index)).map((call) => call.document());
    });
  }

  #rewriteCall(call: ModuleCall, address: string, editor: Editor): InputStatus {
    const ref = refOf(address);
    const isOld = ref === undefined ? undefined : isOldRef(ref);
    if (isOld === false) return 'current';
    const document = call.document();
    const input = document.data ?? null;
    const vintage = vintageOf(input);
    if (ref !== undefined && isOld === undefined) {
      if (vintage === 'old')
        this.#block(
          call.addressRange,
          'This ref is no release, so its version is not known.',
          'Pin it to v54.0.0 first.',
        );
      if (typeof vintage === 'string') return vintage === 'either' ? 'ambiguous' : 'current';
    }
    const foreign = foreignKey(input, () => false);
    if (foreign !== undefined && !isOld) return 'foreign';
    if (foreign !== undefined) this.#decide(document, [], foreignKeyDecision(foreign));
    const status = this.#rewrite(document, editor, [], isOld ?? this.#options.assumeOld ?? false);
    if (status === 'migrated' && isOld) editor.root.replace('source', withRef(address, RELEASE));
    return status;
  }

  #rewrite(document: Document, editor: Editor, path: Path, assumeOld: boolean): InputStatus {
    const vintage = vintageOf(dataAt(document.data, path) ?? null);
    if (vintage === 'new') return 'current';
    if (vintage === 'either' && !assumeOld) return 'ambiguous';
    // With repeated keys, what is edited might not be what counts.
    const flaws = document.notes.filter(({ finding }) => isError(finding) && finding.code !== 'changed-text');
    for (const { range, finding } of flaws) this.#block(range, finding.message, 'Correct it first.');
    if (flaws.length > 0) return 'migrated';
    try {
      const root = path.reduce((part, step) => part.child(step), editor.root);
      for (const decision of typeof vintage === 'string' ? rewriteInput(root, this.#options.shared ?? {}) : [vintage])
        this.#decide(document, path, decision);
    } catch (error) {
      if (!(error instanceof Uneditable)) throw error;
      this.#block(error.range, error.message, 'Write the value out here, or migrate this input by hand.');
    }
    return 'migrated';
  }

  /** Reads the result again. It must hold what the edits meant, and Terraform must accept it. */
  #finish(
    statuses: readonly InputStatus[],
    format: Document['format'],
    editors: readonly Editor[],
    reread: (result: Source) => Document[],
  ): Migration {
    if (this.#diagnostics.length > 0) return { status: 'blocked', diagnostics: this.#diagnostics };
    const status = STATUSES.find((candidate) => statuses.includes(candidate)) ?? 'foreign';
    if (status !== 'migrated') return { status };
    const text = applyReplacements(
      this.#source,
      format,
      editors.flatMap((editor) => editor.replacement() ?? []),
    );
    for (const [index, document] of reread(new Source(this.#source.name, text)).entries()) {
      const meant = editors[index]?.root.data as Data;
      const expected =
        format === 'module-call'
          ? Object.fromEntries(childrenOf(meant).filter(([name]) => !META_ARGUMENTS.includes(String(name))))
          : meant;
      if (!dataEquals(document.data, expected)) {
        this.#block(
          START_OF_FILE,
          'This file is written in a form that cannot be edited safely.',
          'Migrate it by hand.',
        );
        break;
      }
      const { diagnostics } = computeVmValidator().check([document], {
        partial: true,
        each: format === 'module-call' ? undefined : this.#options.each,
      });
      for (const { message } of diagnostics.filter(isRejection))
        this.#block(START_OF_FILE, `Terraform would refuse the result: ${message}`, 'Correct it first.');
    }
    if (this.#diagnostics.length > 0) return { status: 'blocked', diagnostics: this.#diagnostics };
    const ambiguous = statuses.filter((each) => each === 'ambiguous').length;
    return ambiguous > 0 ? { status, text, ambiguous } : { status, text };
  }

  #unreadable(document: Document): Migration {
    return { status: 'blocked', diagnostics: computeVmValidator().check([document]).diagnostics };
  }

  #decide(document: Document, base: Path, { path, message, help }: Decision): void {
    const place = placeOf(document.outline() as Outline, [...base, ...path], document.header);
    this.#block(rangeOf(place, 'key'), message, help, [...base, ...path]);
  }

  #block(range: Range, message: string, help: string, path: Path = []): void {
    this.#diagnostics.push(diagnose(this.#source, range, { ...findingOf('needs-decision', message, help), path }));
  }
}

/** Rewrites a YAML, JSON, tfvars or `.tf` file from v54.0.0 to the release, so that the next plan replaces nothing. */
export function migrateFromV54(source: Source, options: MigrationOptions = {}): Migration {
  const migration = new FileMigration(source, options);
  return source.name.endsWith('.tf') ? migration.calls() : migration.values();
}
