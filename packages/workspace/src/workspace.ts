import { dirname } from 'node:path';
import type { InferredSchema, Preview, Surroundings } from '@tfshape/analysis';
import type { Host, Range, Source } from '@tfshape/core';
import type { Document, FileFormat } from '@tfshape/documents';
import { isConfigurationFile, type Module, type ModuleInterface } from '@tfshape/model';
import type { AcceptedInput, Plugin, Validator } from '@tfshape/validator';
import type { PreviewOptions } from './analyses.js';
import { checkInputs, checkPaths } from './check.js';
import type { FileSettings } from './config.js';
import { Context, type WorkspaceOptions } from './context.js';
import { isConfigurationPath } from './files/names.js';
import type { FoundFile } from './files/tree.js';
import { schemaNamedBy } from './interfaces/declared.js';
import type { Interface, InterfaceAddress, InterfaceName } from './interfaces/interfaces.js';
import type { CheckOptions, InputOptions } from './jobs/job.js';
import { matchFile } from './jobs/matching.js';
import { Migrator, type MigratorOptions } from './migrator.js';
import { canonical } from './paths.js';
import { Progress } from './progress.js';
import { loadVarFiles, surroundingsOf } from './runs/surroundings.js';
import type { CheckResult } from './tally.js';

/** An input that Terraform would accept, with its file and the validator of its own interface. */
export interface FoundInput extends AcceptedInput {
  readonly file: string;
  readonly validator: Validator;
}

/**
 * The files of a host, as tfshape understands them. It keeps what it has read and worked out, until `forget` says that
 * a file has changed. Relative paths start at the working folder.
 */
export class Workspace {
  readonly #context: Context;

  constructor(options: WorkspaceOptions) {
    this.#context = new Context(options);
  }

  get host(): Host {
    return this.#context.host;
  }

  /** Checks files and folders, as `tfshape validate` does. Throws an `InputError` if what the options name cannot be used. */
  check(paths: readonly string[], options: CheckOptions = {}): Promise<CheckResult> {
    return checkPaths(this.#context, paths, options);
  }

  /** Checks each input against its interface alone, and hands on those that Terraform would accept. */
  forEachInput(
    paths: readonly string[],
    options: InputOptions,
    use: (input: FoundInput) => void,
  ): Promise<CheckResult> {
    return checkInputs(this.#context, paths, options, ({ inputs, files }) => {
      const file = files.at(-1);
      if (inputs && file !== undefined)
        for (const input of inputs.accepted) use({ ...input, file, validator: inputs.validator });
    });
  }

  /** Says that the file or folder at a path was changed, added or removed. Only what rests on it is worked out again. */
  forget(path: string): void {
    this.#context.cache.forget(path);
  }

  /** The named files, and the `wanted` ones in the named folders. Each comes once, in a stable order. */
  findFiles(paths: readonly string[], wanted: (name: string) => boolean): FoundFile[] {
    return this.#context.tree.find(paths, wanted);
  }

  /** A YAML, JSON or tfvars file as Terraform reads it. Throws an `InputError` if it cannot be loaded. */
  loadDocument(path: string, format?: FileFormat): Document {
    return this.#context.loadDocument(path, format);
  }

  /** `undefined` for a folder with no configuration files. */
  moduleIn(folder: string): Module | undefined {
    const { modules } = this.#context;
    return modules.existsIn(folder) ? modules.in(folder) : undefined;
  }

  /** The module that a `terragrunt.hcl` gives its inputs to, also while the file has syntax errors. */
  async moduleOfUnit(file: string): Promise<Module | undefined> {
    return (await import('./terragrunt/units.js')).moduleOfUnit(this.#context, file);
  }

  /** The modules in and below the named folders, and those of the named configuration files. */
  modulesUnder(paths: readonly string[]): Module[] {
    const files = this.findFiles(paths, isConfigurationFile).filter(({ path }) => isConfigurationPath(path));
    return [...new Set(files.map(({ path }) => canonical(dirname(path))))].flatMap(
      (folder) => this.moduleIn(folder) ?? [],
    );
  }

  /** A root's automatic tfvars files and then the named ones, in Terraform's order. Throws an `InputError` if one cannot be loaded. */
  varFilesOf(root: string, named: readonly string[] = []): Document[] {
    return loadVarFiles(this.#context, root, named.map(canonical));
  }

  /** What `runConfiguration` needs in order to run a module of this workspace. */
  surroundings(): Surroundings {
    return surroundingsOf(this.#context);
  }

  /** The resources that the root module in a folder leads to. Throws an `InputError` if there is none. */
  async preview(folder: string, options: PreviewOptions = {}): Promise<Preview> {
    return (await import('./analyses.js')).preview(this.#context, folder, options);
  }

  /** Checks the code of the modules at these paths, as `tfshape lint` does. */
  async lint(paths: readonly string[], { onProgress }: Pick<CheckOptions, 'onProgress'> = {}): Promise<CheckResult> {
    return (await import('./analyses.js')).lint(
      this.#context,
      paths,
      this.modulesUnder(paths),
      new Progress(onProgress),
    );
  }

  /** The schema of the files that a module loads from a path. Throws an `InputError` if it loads none. */
  async inferSchema(folder: string, data: string, varFiles: readonly string[] = []): Promise<InferredSchema> {
    return (await import('./analyses.js')).inferFromData(this.#context, folder, data, varFiles);
  }

  /** The schema of one data file, from every configuration that loads it. */
  async inferredSchemaOf(file: string): Promise<InferredSchema | undefined> {
    return (await import('./analyses.js')).inferForFile(this.#context, file);
  }

  /** The codes that `tfshape.yaml` turns off for a file. */
  disabledIn(path: string): ReadonlySet<string> | undefined {
    return this.#context.disabledIn(path);
  }

  /** What the nearest `tfshape.yaml` says of a file. Throws an `InputError` if that is invalid. */
  settingsOf(path: string): FileSettings {
    return this.#context.configs.settingsOf(path);
  }

  /** The schema that a file names in a modeline or a `$schema` key, and where it does so. */
  schemaNamedBy(source: Source): { readonly address: InterfaceAddress; readonly range: Range } | undefined {
    return schemaNamedBy(source, this.#context);
  }

  /**
   * What a YAML, JSON or tfvars file is checked against: one interface, none, or the modules that share a tfvars file.
   * Throws an `InputError` if the file or its `tfshape.yaml` cannot be read.
   */
  interfacesOf(path: string): InterfaceAddress[] {
    const match = matchFile(this.#context, path, { settings: this.settingsOf(path), isNamed: false });
    if (match.kind === 'named') return [match.address];
    return match.kind === 'paired' ? match.modules.map((module) => ({ module })) : [];
  }

  /** Throws an `InputError` for a name that is neither a bundled schema's nor a file's. */
  addressOf(name: InterfaceName): InterfaceAddress | undefined {
    this.#context.interfaces.assertKnown(name);
    return this.#context.interfaces.addressOf(name);
  }

  /** Throws an `InputError` if the interface cannot be used, as do `variablesOf` and `validatorOf`. */
  loadInterface(address: InterfaceAddress): Promise<Interface> {
    return this.#context.interfaces.load(address);
  }

  async variablesOf(address: InterfaceAddress): Promise<ModuleInterface> {
    return this.#context.interfaces.variablesOf(await this.loadInterface(address));
  }

  async validatorOf(address: InterfaceAddress): Promise<Validator> {
    return this.#context.interfaces.validator(address);
  }

  /** Throws an `InputError` if the defaults cannot be read. */
  migrator(plugin: Plugin, options: MigratorOptions = {}): Migrator {
    return new Migrator(this.#context, plugin, options);
  }

  get bundledSchemaNames(): readonly string[] {
    return this.#context.interfaces.bundled.names;
  }
}
