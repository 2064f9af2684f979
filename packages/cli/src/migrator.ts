import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import {
  computeVmValidator,
  isFabricAddress,
  type Migration,
  migrateFromV54,
  namesComputeVm,
  resemblesComputeVm,
} from '@tfshape/compute-vm';
import { findingOf, InputError, memoize, Source } from '@tfshape/core';
import { loadSource } from '@tfshape/core/node';
import { attributeNamed, type Block, type DataRecord, isRecord, literalString, parseHcl } from '@tfshape/hcl';
import { loadModule } from '@tfshape/model/node';
import { readConfigurationAsValues, readDocument, reportNotes, Validator } from '@tfshape/validator';
import { blotRanges } from '@tfshape/validator/internal';
import { type InterfaceAddress, isLocalAddress, isTfvars } from '@tfshape/workspace';
import { type Mask, overlay, rangesBeyond } from './files/masks.js';
import { openWorkspace } from './workspace.js';

export interface MigrateFlags {
  readonly defaults?: string | undefined;
  readonly each?: string | undefined;
  readonly assumeOld?: boolean | undefined;
}

const FOREIGN: Migration = { status: 'foreign' };

const loadValues = memoize((path: string): DataRecord => {
  const { source, data, notes } = readDocument(loadSource(path));
  if (data === undefined) throw new InputError(reportNotes(source, notes));
  return isRecord(data) ? data : {};
});

const moduleIn = memoize(loadModule);

/** A local folder of that name may hold any module. Elsewhere it has to be Fabric's, or a fork or copy of its tree. */
function isComputeVm(address: string, folder: string): boolean {
  const copy = join(folder, address);
  if (isLocalAddress(address) && existsSync(copy)) return namesComputeVm(address) && resemblesComputeVm(moduleIn(copy));
  return isFabricAddress(address) || (namesComputeVm(address) && (isLocalAddress(address) || /fabric/i.test(address)));
}

/** Works out what surrounds a file, which decides whether and how it may be migrated. */
export class Migrator {
  readonly #flags: MigrateFlags;
  readonly #workspace = openWorkspace();
  /** A schema that cannot be loaded is taken by its name. */
  readonly #describesComputeVm = memoize((reference: InterfaceAddress) =>
    this.#workspace
      .variablesOf(reference)
      .then(resemblesComputeVm)
      .catch(() => 'schema' in reference && /\bcompute-vm\b/.test(reference.schema)),
  );

  /** Throws an `InputError` if the defaults cannot be read. */
  constructor(flags: MigrateFlags) {
    this.#flags = flags;
    if (flags.defaults !== undefined) loadValues(flags.defaults);
  }

  async migrate(source: Source, named: boolean): Promise<Migration> {
    const { name } = source;
    const folder = dirname(name);
    if (name.endsWith('.tf'))
      return migrateFromV54(source, {
        assumeOld: this.#flags.assumeOld,
        isComputeVm: (address) => isComputeVm(address, folder),
      });
    const settings = this.#workspace.settingsOf(name);
    const reference = this.#addressOf(source);
    if (reference && !(await this.#describesComputeVm(reference))) return FOREIGN;
    const root = isTfvars(name) && this.#workspace.moduleIn(folder);
    if (!reference && root && moduleIn(folder).attributes.size > 0 && !resemblesComputeVm(moduleIn(folder)))
      return FOREIGN;

    const defaults = this.#flags.defaults ?? settings.defaults;
    const isDefaults = defaults !== undefined && resolve(defaults) === resolve(name);
    const others = [
      ...(defaults === undefined ? [] : [defaults]),
      ...(root ? this.#workspace.automaticVarFilesIn(folder) : []),
    ].filter((path) => resolve(path) !== resolve(name));
    const shared = Object.fromEntries(others.flatMap((path) => Object.entries(loadValues(path))));
    const migration = migrateFromV54(source, {
      assumeOld: this.#flags.assumeOld,
      shared,
      each: isDefaults ? undefined : (this.#flags.each ?? settings.each),
    });
    return isDefaults && !named && migration.status === 'migrated' ? sharedFileDecision(source) : migration;
  }

  /** Hides what compute-vm takes as sensitive, and what the file's own interface does. */
  async maskFor(source: Source): Promise<Mask> {
    const { name } = source;
    const folder = dirname(name);
    if (name.endsWith('.tf')) return (text) => maskCalls(new Source(name, text));
    const reference =
      this.#addressOf(source) ?? (isTfvars(name) && this.#workspace.moduleIn(folder) ? { module: folder } : undefined);
    // An interface that cannot be loaded has been taken for compute-vm by its name.
    const own = reference && (await this.#workspace.validatorOf(reference).catch(() => undefined));
    return (text) => {
      const document = readDocument(new Source(name, text));
      return overlay([computeVmValidator(), ...(own ? [own] : [])].map((validator) => validator.maskedText(document)));
    };
  }

  #addressOf(source: Source): InterfaceAddress | undefined {
    return this.#workspace.schemaNamedBy(source)?.address ?? this.#workspace.settingsOf(source.name).address;
  }
}

function maskCalls(source: Source): string | undefined {
  const folder = dirname(source.name);
  const addressOf = ({ body }: Block): string => literalString(attributeNamed(body, 'source')?.value) ?? '';
  const isCall = (block: Block): boolean => block.type === 'module' && isComputeVm(addressOf(block), folder);
  const document = readConfigurationAsValues(source);
  const copies = parseHcl(source.text)
    .body.blocks.filter((block) => isCall(block) && isLocalAddress(addressOf(block)))
    .map((block) => join(folder, addressOf(block)))
    .filter(existsSync);
  const validators = [computeVmValidator(), ...[...new Set(copies)].map((copy) => new Validator(moduleIn(copy)))];
  return overlay([
    blotRanges(source.text, rangesBeyond(source.text, isCall)),
    ...validators.map((validator) => validator.maskedText(document)),
  ]);
}

/** Pins in a defaults file would reach every input, the current ones too. */
function sharedFileDecision(source: Source): Migration {
  const finding = findingOf(
    'needs-decision',
    'These defaults are written for v54, and pins here would reach every input.',
    'Name this file on the command line to migrate it.',
  );
  return { status: 'blocked', diagnostics: InputError.in(source.name, finding).diagnostics };
}
