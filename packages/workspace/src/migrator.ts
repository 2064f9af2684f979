import { dirname, join, resolve } from 'node:path';
import { findingOf, InputError, type Source } from '@tfshape/core';
import { isTfvars } from '@tfshape/documents';
import { type DataRecord, isRecord } from '@tfshape/hcl';
import { type Migration, type Plugin, reportNotes, type Validator } from '@tfshape/validator';
import type { Context } from './context.js';
import { schemaNamedBy } from './interfaces/declared.js';
import type { InterfaceAddress } from './interfaces/interfaces.js';
import { isLocalAddress } from './modules/address.js';

export interface MigratorOptions {
  readonly defaults?: string | undefined;
  readonly each?: string | undefined;
  /** An input that fits both versions is rewritten too. */
  readonly assumeOld?: boolean | undefined;
}

const FOREIGN: Migration = { status: 'foreign' };

/** Works out what surrounds a file, which decides whether and how a plug-in may migrate it. */
export class Migrator {
  readonly #context: Context;
  readonly #plugin: Plugin;
  readonly #options: MigratorOptions;

  /** Throws an `InputError` if the defaults cannot be read. */
  constructor(context: Context, plugin: Plugin, options: MigratorOptions) {
    this.#context = context;
    this.#plugin = plugin;
    this.#options = options;
    if (options.defaults !== undefined) this.#valuesIn(options.defaults);
  }

  async migrate(source: Source, named: boolean): Promise<Migration> {
    const { configs, modules } = this.#context;
    const { migration } = this.#plugin;
    const { assumeOld } = this.#options;
    const { name } = source;
    const folder = dirname(name);
    if (name.endsWith('.tf'))
      return migration.migrate(source, { assumeOld, isCallToIt: (address) => this.isCallToIt(address, folder) });
    if (await this.#isForAnotherModule(source)) return FOREIGN;

    const settings = configs.settingsOf(name);
    const { defaults = settings.defaults, each = settings.each } = this.#options;
    const isThis = (path: string | undefined): boolean => path !== undefined && resolve(path) === resolve(name);
    const layers = [defaults ?? [], isTfvars(name) ? modules.automaticVarFilesIn(folder) : []].flat();
    const others = layers.filter((path) => !isThis(path));
    const shared = Object.fromEntries(others.flatMap((path) => Object.entries(this.#valuesIn(path))));
    const result = migration.migrate(source, { assumeOld, shared, each: isThis(defaults) ? undefined : each });
    // A shell glob names a file too, so the name alone is no consent.
    if (!isThis(defaults) || (named && this.#options.assumeOld) || result.status !== 'migrated') return result;
    const finding = findingOf(
      'needs-decision',
      `These defaults are written for ${migration.from}, and pins here would reach every input.`,
      `If they are all for ${migration.from}, name this file and pass --assume-old.`,
    );
    return { status: 'blocked', diagnostics: InputError.in(name, finding).diagnostics };
  }

  /** A local folder of the module's name may hold any module. Elsewhere it has to be the original, or a fork. */
  isCallToIt(address: string, folder: string): boolean {
    const match = this.#plugin.matchSource(address);
    if (!match || !isLocalAddress(address)) return match !== undefined && match.origin !== 'unknown';
    const copy = join(folder, address);
    return !this.#context.host.kindOf(copy) || this.#plugin.resembles(this.#context.modules.interfaceIn(copy));
  }

  /** The validator of an input's own interface. One that cannot be loaded has been judged by its name. */
  async ownValidatorOf(source: Source): Promise<Validator | undefined> {
    const address = this.#addressOf(source) ?? this.#moduleBeside(source);
    try {
      return address && (await this.#context.interfaces.validator(address));
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  async #isForAnotherModule(source: Source): Promise<boolean> {
    const { interfaces } = this.#context;
    const address = this.#addressOf(source);
    if (!address) {
      const beside = this.#moduleBeside(source);
      const variables = beside && this.#context.modules.interfaceIn(beside.module);
      return variables !== undefined && variables.attributes.size > 0 && !this.#plugin.resembles(variables);
    }
    try {
      return !this.#plugin.resembles(interfaces.variablesOf(await interfaces.load(address)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return !('schema' in address && address.schema.includes(this.#plugin.name));
    }
  }

  #addressOf(source: Source): InterfaceAddress | undefined {
    return schemaNamedBy(source, this.#context)?.address ?? this.#context.configs.settingsOf(source.name).address;
  }

  #moduleBeside({ name }: Source): { readonly module: string } | undefined {
    return isTfvars(name) && this.#context.modules.existsIn(dirname(name)) ? { module: dirname(name) } : undefined;
  }

  #valuesIn(path: string): DataRecord {
    const { source, data, notes } = this.#context.loadDocument(path);
    if (data === undefined) throw new InputError(reportNotes(source, notes));
    return isRecord(data) ? data : {};
  }
}
