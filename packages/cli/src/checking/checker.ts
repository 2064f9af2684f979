import { basename, dirname, resolve } from 'node:path';
import { computeVmInterface, computeVmValidator, RELEASE } from '@tfshape/compute-vm';
import { type Diagnostic, diagnose, findingOf, InputError, lazy, memoize, type Source } from '@tfshape/core';
import { loadSource } from '@tfshape/core/node';
import { formatOf, readDocument, type Validator } from '@tfshape/validator';
import { CONFIG_NAME, type FileSettings, settingsFor } from '../interfaces/config.js';
import { type Declaration, declarationOf } from '../interfaces/declared.js';
import {
  assertKnownSchema,
  type InterfaceFlags,
  Interfaces,
  type Reference,
  referenceOf,
  schemaReference,
} from '../interfaces/load.js';
import { checkCalls } from './calls.js';
import { isTfvars, rootModuleIn } from './jobs.js';
import type { Outcome } from './outcome.js';
import type { ReadyJob } from './read-ahead.js';
import { loadStandardInput, STANDARD_INPUT } from './standard-input.js';

export interface CheckFlags extends InterfaceFlags {
  readonly defaults?: string | undefined;
  readonly each?: string | undefined;
  readonly merge?: boolean | undefined;
  readonly partial?: boolean | undefined;
  readonly skipUnmatched?: boolean | undefined;
  readonly stdinName?: string | undefined;
  /** Only inputs of compute-vm's release count, and a file that nothing gives an interface is one. */
  readonly impliesComputeVm?: boolean | undefined;
}

const NO_INTERFACE = findingOf(
  'no-interface',
  'Nothing says which schema or module this file is for.',
  'Pass --schema or --module, add a "# yaml-language-server: $schema=" line, or match the file in tfshape.yaml.',
);

const NOT_COMPUTE_VM = findingOf('no-interface', `This file has another interface than that of compute-vm ${RELEASE}.`);

/** These are faults of a file's content, so the file counts as checked. */
const CONTENT_FAULTS = ['encoding', 'limit'];

/** Finds the interface and the layers of each job, and checks it. A job that fails leaves the others alone. */
export class JobChecker {
  readonly #flags: CheckFlags;
  readonly #interfaces: Interfaces;
  readonly #given: Reference | undefined;
  readonly #defaultsFile: string | undefined;
  #standardInput: Source | undefined;
  readonly #sharedLayer = memoize((path: string) => readDocument(this.#load(path)));

  constructor(flags: CheckFlags) {
    this.#flags = flags;
    this.#interfaces = new Interfaces(flags);
    this.#given = referenceOf(flags);
    this.#defaultsFile = flags.defaults && resolve(flags.defaults);
  }

  /** Throws an `InputError` if what the flags name cannot be used, since no job could then be done. */
  async prepare(paths: readonly string[]): Promise<void> {
    assertKnownSchema(this.#flags);
    if (paths.includes(STANDARD_INPUT)) this.#standardInput = await loadStandardInput(this.#nameOf(STANDARD_INPUT));
    if (this.#given) await this.#interfaces.validator(this.#given);
    if (this.#flags.defaults !== undefined) this.#sharedLayer(this.#flags.defaults);
  }

  async check(job: ReadyJob): Promise<Outcome> {
    const name = this.#nameOf(job.path);
    const files = job.covers ? [...job.covers, name] : [name];
    try {
      const settings = settingsFor(name);
      const isNamed = job.named && !this.#flags.skipUnmatched;
      if (!name.endsWith('.tf')) return await this.#checkValues(job, files, settings, isNamed);
      const options = {
        assumed: this.#given,
        partial: rootModuleIn(dirname(name))?.hasOverrides || (this.#flags.partial ?? settings.partial),
        disable: settings.disable,
        isNamed,
      };
      return { ...(await checkCalls(this.#load(job.path), this.#interfaces, options)), files };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const { diagnostics } = error;
      const isContent = diagnostics.every(({ file, code }) => file === name && CONTENT_FAULTS.includes(code));
      return { status: isContent ? 'checked' : 'failed', files, diagnostics };
    }
  }

  async #checkValues(
    job: ReadyJob,
    files: readonly string[],
    settings: FileSettings,
    isNamed: boolean,
  ): Promise<Outcome> {
    const flags = this.#flags;
    const isDefaults =
      settings.isDefaults || (this.#defaultsFile !== undefined && this.#defaultsFile === resolve(job.path));
    if (isDefaults && !job.named) return { status: 'layer', files: [], diagnostics: [] };
    const skipped: Outcome = { status: 'skipped', files, diagnostics: [] };
    const name = files.at(-1) as string;
    const fallback = this.#fallback(name, settings);
    const source =
      job.document?.source ?? this.#loadIfRelevant(job.path, isNamed || (this.#given ?? fallback) !== undefined);
    if (!source) return skipped;
    const read = lazy(() => job.document ?? readDocument(source));
    const declared = this.#given && !name.endsWith('.json') ? undefined : declarationOf(source, read);
    if (declared?.isForeign && !isNamed) return skipped;
    const reference = this.#given ?? declared?.reference ?? fallback;
    if (!reference && isNamed) throw InputError.in(name, NO_INTERFACE);
    if (!reference) return skipped;

    const own = await this.#validator(reference, source, declared);
    const validator = flags.impliesComputeVm ? asComputeVm(own) : own;
    if (!validator && isNamed) throw InputError.in(name, NOT_COMPUTE_VM);
    if (!validator) return skipped;
    const defaults = isDefaults ? undefined : (flags.defaults ?? settings.defaults);
    const below = [
      ...(defaults === undefined ? [] : [defaults]),
      ...(job.below ?? automaticFilesBelow(name, reference)),
    ];
    const { diagnostics, accepted } = validator.check([...below.map(this.#sharedLayer), read()], {
      each: isDefaults ? undefined : (flags.each ?? settings.each),
      partial: isDefaults || job.partial || (flags.partial ?? settings.partial),
      disable: settings.disable,
    });
    return { status: 'checked', files, diagnostics, inputs: { validator, accepted } };
  }

  #fallback(name: string, settings: FileSettings): Reference | undefined {
    if (name.endsWith(CONFIG_NAME) && basename(name) === CONFIG_NAME) return schemaReference('tfshape');
    if (settings.reference || this.#given) return settings.reference;
    if (this.#flags.impliesComputeVm) return schemaReference('compute-vm');
    return isTfvars(name) && rootModuleIn(dirname(name)) ? referenceOf({ module: dirname(name) }) : undefined;
  }

  /** A schema that is missing or out of reach is reported where the file names it. */
  async #validator(reference: Reference, source: Source, declared: Declaration | undefined): Promise<Validator> {
    try {
      return await this.#interfaces.validator(reference);
    } catch (error) {
      if (!(error instanceof InputError) || declared?.reference !== reference) throw error;
      const relocate = (found: Diagnostic): Diagnostic =>
        found.code === 'unreadable-file' || found.code === 'remote-schema'
          ? diagnose(source, declared.range, found)
          : found;
      throw new InputError(error.diagnostics.map(relocate));
    }
  }

  /** Folders hold JSON of every size and encoding that has nothing to do with Terraform. */
  #loadIfRelevant(path: string, isInput: boolean): Source | undefined {
    try {
      return this.#load(path);
    } catch (error) {
      if (isInput || formatOf(path) === 'yaml') throw error;
      return undefined;
    }
  }

  #load(path: string): Source {
    return (path === STANDARD_INPUT && this.#standardInput) || loadSource(path);
  }

  #nameOf(path: string): string {
    return path === STANDARD_INPUT ? (this.#flags.stdinName ?? '<stdin>') : path;
  }
}

/** A module with the release's variables lacks the rules, without which a plan cannot be foreseen. */
function asComputeVm(validator: Validator): Validator | undefined {
  const { module } = validator;
  if (module?.ruleSet !== undefined) return module.ruleSet === 'compute-vm' ? validator : undefined;
  return [...computeVmInterface().attributes.keys()].every((name) => module?.attributes.has(name))
    ? computeVmValidator()
    : undefined;
}

/** Terraform reads a module's own tfvars files before any that `-var-file` names. */
function automaticFilesBelow(name: string, reference: Reference): readonly string[] {
  const isBeside = 'module' in reference && isTfvars(name) && resolve(reference.module) === resolve(dirname(name));
  return (isBeside && rootModuleIn(dirname(name))?.automatic.filter((path) => basename(path) !== basename(name))) || [];
}
