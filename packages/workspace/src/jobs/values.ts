import { dirname, resolve } from 'node:path';
import { type Diagnostic, diagnose, findingOf, InputError } from '@tfshape/core';
import { type Document, formatOf, isTfvars } from '@tfshape/documents';
import type { Plugin, Report, Validator } from '@tfshape/validator';
import type { Track } from '../cache.js';
import type { FileSettings } from '../config.js';
import type { Context } from '../context.js';
import { hasContent } from '../interfaces/declared.js';
import type { InterfaceAddress } from '../interfaces/interfaces.js';
import { isAutomaticVarFile } from '../modules/modules.js';
import { canonical } from '../paths.js';
import type { Progress } from '../progress.js';
import { type InputOptions, isExcused, type Job, type JobResult } from './job.js';
import type { Stack } from './layers.js';
import { type Match, matchFile } from './matching.js';
import { findWipedKeys, mergeSharedFindings, unknownLayer, withModuleShown } from './var-files.js';

/** What the jobs of one check share. */
export interface Request {
  readonly context: Context;
  readonly options: InputOptions;
  /** The interface that the options name. */
  readonly given: InterfaceAddress | undefined;
  /** The caller takes the inputs' values, so what no file sets has its default. */
  readonly wantsValues: boolean;
  /** Data is followed through the configurations that load it. */
  readonly follows: boolean;
  readonly progress: Progress;
}

type Matched = Extract<Match, { kind: 'named' | 'paired' }>;

const NO_INTERFACE = 'Nothing says which schema or module this file is for.';
const NAME_ONE =
  'Pass --schema or --module, add a "# yaml-language-server: $schema=" line, or match the file in tfshape.yaml.';

/** These are faults of a file's content, so the file counts as checked. */
const CONTENT_FAULTS = ['encoding', 'limit'];

/** A module with the release's variables lacks the rules, without which a plan cannot be foreseen. */
function asReleaseOf(plugin: Plugin, validator: Validator): Validator | undefined {
  const { module } = validator;
  if (module?.ruleSet !== undefined) return module.ruleSet === plugin.name ? validator : undefined;
  const hasItsVariables = [...plugin.interface().attributes.keys()].every((name) => module?.attributes.has(name));
  return hasItsVariables ? plugin.validator() : undefined;
}

/** A schema that is missing or out of reach is reported where the file names it. */
function atDeclaration(error: unknown, { source, declaration }: Extract<Match, { kind: 'named' }>): unknown {
  if (!(error instanceof InputError) || !declaration) return error;
  const isAbsence = ({ code }: Diagnostic): boolean => code === 'unreadable-file' || code === 'remote-schema';
  return new InputError(
    error.diagnostics.map((found) => (isAbsence(found) ? diagnose(source, declaration.range, found) : found)),
  );
}

/** Checks one YAML, JSON or tfvars file, on top of its layers, against its interface. */
export class ValuesJob implements Job {
  readonly #request: Request;
  readonly #stack: Stack;
  readonly #files: readonly string[];
  readonly #isNamed: boolean;

  constructor(request: Request, stack: Stack) {
    this.#request = request;
    this.#stack = stack;
    this.#files = stack.covers ? [...stack.covers, stack.path] : [stack.path];
    this.#isNamed = stack.named && !request.options.skipUnmatched;
  }

  key(): string {
    return JSON.stringify(this.#stack);
  }

  async run(track: Track): Promise<JobResult> {
    const { context, given, options } = this.#request;
    const { path, named } = this.#stack;
    try {
      const settings = this.#settings();
      // A defaults file is checked as part of the other inputs.
      if (settings.isDefaults && !named) return { status: 'skipped', files: [], diagnostics: [] };
      const assumed = options.plugin && context.interfaces.addressOf({ schema: options.plugin.name });
      const match = matchFile(context, path, { settings, given, assumed, isNamed: this.#isNamed });
      if (match.kind === 'paired') return this.#checkPaired(match, settings);
      if (match.kind !== 'named') return this.#withoutInterface(match, settings);
      let validator: Validator;
      try {
        validator = await context.interfaces.validator(match.address);
      } catch (error) {
        throw atDeclaration(error, match);
      }
      return track(() => this.#checkNamed(match, validator, settings));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const { diagnostics } = error;
      const isContent = diagnostics.every(({ file, code }) => file === path && CONTENT_FAULTS.includes(code));
      return this.#result(isContent ? 'checked' : 'failed', diagnostics);
    }
  }

  #result(status: JobResult['status'], diagnostics: readonly Diagnostic[] = []): JobResult {
    return { status, files: this.#files, diagnostics };
  }

  /** Options win over `tfshape.yaml`. */
  #settings(): FileSettings {
    const { context, options } = this.#request;
    const { path } = this.#stack;
    const configured = context.configs.settingsOf(path);
    const { defaults = configured.defaults, each = configured.each, partial = configured.partial } = options;
    const { address, disable } = configured;
    if (configured.isDefaults || (options.defaults !== undefined && resolve(options.defaults) === resolve(path)))
      return { address, disable, partial: true, isDefaults: true };
    return { address, disable, defaults, each, partial };
  }

  #withoutInterface(match: Exclude<Match, Matched>, { disable }: FileSettings): JobResult {
    const { path } = this.#stack;
    if (this.#isNamed && match.kind !== 'no-input') {
      const help = match.kind === 'unchecked' ? match.reason : NAME_ONE;
      return this.#result('unmatched', InputError.in(path, findingOf('no-interface', NO_INTERFACE, help)).diagnostics);
    }
    if (match.kind !== 'unchecked') return this.#result(match.kind === 'unmatched' ? 'unmatched' : 'skipped');
    const { line, reason, source } = match;
    if (source ? isExcused(source, line, disable) : disable?.has('unchecked')) return this.#result('skipped');
    return { status: 'skipped', files: [], diagnostics: [], unchecked: [{ file: path, line, reason }] };
  }

  #checkNamed(match: Extract<Match, { kind: 'named' }>, own: Validator, settings: FileSettings): JobResult {
    const { context, options } = this.#request;
    const { path, isAutomatic } = this.#stack;
    const { plugin } = options;
    const validator = plugin ? asReleaseOf(plugin, own) : own;
    if (!validator) {
      const message = `This file has another interface than that of ${plugin?.name} ${plugin?.release.ref}.`;
      if (this.#isNamed) throw InputError.in(path, findingOf('no-interface', message));
      return this.#result('skipped');
    }
    const isPlaceholder = !validator.module && formatOf(path) === 'yaml' && !hasContent(match.source);
    // `yamldecode` refuses some of these, which a user who names one is told.
    if (isPlaceholder && !this.#isNamed && !this.#request.wantsValues) return this.#result('checked');
    const layers = this.#layers(match, 'module' in match.address ? match.address.module : undefined, settings);
    const hasOtherVarFiles =
      isAutomatic &&
      context.tree.fileNamesIn(dirname(path)).some((name) => isTfvars(name) && !isAutomaticVarFile(name));
    return this.#checked(own, this.#check(validator, layers, hasOtherVarFiles || settings.partial, settings));
  }

  /** A file is rarely the whole input, so nothing is assumed of the variables that it leaves unset. */
  #checkPaired(match: Extract<Match, { kind: 'paired' }>, settings: FileSettings): JobResult {
    const { context, wantsValues } = this.#request;
    const isForOthers = ({ code, pointer }: Diagnostic): boolean =>
      code === 'unknown-attribute' && (match.declaredElsewhere?.includes(pointer.slice(1)) ?? false);
    const readings = match.modules.map((folder) => {
      const validator = context.modules.validatorIn(folder);
      const written = this.#layers(match, folder, settings);
      const layers = wantsValues ? written : [unknownLayer(context.modules.interfaceIn(folder)), ...written];
      const { diagnostics, accepted } = this.#check(validator, layers, true, settings);
      const own = diagnostics.filter((found) => !isForOthers(found));
      const isEvident = match.modules.length > 1 || folder === canonical(dirname(this.#stack.path));
      return {
        validator,
        report: { accepted, diagnostics: isEvident ? own : withModuleShown(own, context.modules.in(folder)) },
      };
    });
    const [only] = readings;
    if (only && readings.length === 1) return this.#checked(only.validator, only.report);
    if (wantsValues && only) {
      const reason = 'Several modules share it. Name one with --module.';
      return this.#withoutInterface({ kind: 'unchecked', line: 1, reason }, settings);
    }
    const byModule = readings.map(({ report }) => report.diagnostics);
    return this.#result('checked', mergeSharedFindings(this.#stack.path, byModule));
  }

  #check(
    validator: Validator,
    layers: readonly Document[],
    partial: boolean | undefined,
    { each, disable }: FileSettings,
  ): Report {
    // What is turned off for the last layer is so for the whole input. Each other layer may turn off more for itself.
    const disabledIn = (file: string): ReadonlySet<string> =>
      new Set([...(disable ?? []), ...(this.#request.context.disabledIn(file) ?? [])]);
    const report = validator.check(layers, { each, partial, disable: layers.length > 1 ? disabledIn : disable });
    if (!this.#stack.isAutomatic || !validator.module) return report;
    const automatic = layers.filter(({ source }) => isAutomaticVarFile(source.name));
    return { ...report, diagnostics: [...report.diagnostics, ...findWipedKeys(automatic, validator.module, disable)] };
  }

  #checked(validator: Validator, { diagnostics, accepted }: Report): JobResult {
    const result = this.#result('checked', diagnostics);
    return this.#request.wantsValues ? { ...result, inputs: { validator, accepted } } : result;
  }

  /** Terraform reads a module's own tfvars files before any that `-var-file` names. */
  #layers(match: Matched, module: string | undefined, { defaults }: FileSettings): Document[] {
    const { context } = this.#request;
    const { path, below = [], isAutomatic } = this.#stack;
    const paths = defaults === undefined ? [] : [defaults];
    if (module !== undefined && isTfvars(path) && !isAutomatic) {
      const own = [...below, path].map(canonical);
      paths.push(...context.modules.automaticVarFilesIn(module).filter((file) => !own.includes(file)));
    }
    return [...paths, ...below].map((file) => context.loadDocument(file)).concat(match.read());
  }
}
