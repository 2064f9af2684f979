import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { computeVmInterface, computeVmSchema, computeVmValidator, ruleSets } from '@tfshape/compute-vm';
import { didYouMean, findingOf, InputError, memoize, memoizeWeakly, Source } from '@tfshape/core';
import { type ModuleInterface, readSchema, type SchemaDocument } from '@tfshape/model';
import { loadModule, loadSchema } from '@tfshape/model/node';
import { Validator } from '@tfshape/validator';
import { UsageError } from '../exit.js';
import { BUNDLED_NAMES, bundledId, bundledSchemaAt } from './bundled.js';
import { fetchSchema } from './remote.js';

export type Interface = ModuleInterface | SchemaDocument;

/** Where an interface is: a schema's absolute address, or a module's folder. */
export type Reference = { readonly schema: string } | { readonly module: string };

export interface InterfaceFlags {
  readonly schema?: string | undefined;
  readonly module?: string | undefined;
  readonly allowRemote?: boolean | undefined;
}

/** A single letter before the colon is a Windows drive. */
export function isUrl(text: string): boolean {
  return /^[a-z][a-z\d+.-]+:\/\//i.test(text) && URL.canParse(text);
}

/** A bundled schema's name, an address, or a path from `folder`. */
export function schemaReference(written: string, folder: string = '.'): Reference {
  return { schema: bundledId(written) ?? (isUrl(written) ? written : pathToFileURL(resolve(folder, written)).href) };
}

export function referenceOf({ schema, module }: InterfaceFlags, folder: string = '.'): Reference | undefined {
  if (module !== undefined) return { module: relative('', resolve(folder, module)) || '.' };
  return schema === undefined ? undefined : schemaReference(schema, folder);
}

export function moduleOf(from: Interface): ModuleInterface {
  if (from === computeVmSchema) return computeVmInterface();
  return 'schema' in from ? readSchema(from) : from;
}

/** An unchanged copy of the bundled schema, as in `node_modules`, need not be compiled either. */
function isComputeVm(from: Interface): boolean {
  if (from === computeVmSchema) return true;
  const { $id } = computeVmSchema.schema as { $id: string };
  return (
    'schema' in from &&
    from.source.text.includes($id) &&
    JSON.stringify(from.schema) === JSON.stringify(computeVmSchema.schema)
  );
}

/** Loads each interface once. A failure is remembered too, as a rejected promise. */
export class Interfaces {
  readonly #allowRemote: boolean;
  readonly #modules = memoize(async (folder: string) => loadModule(folder));
  readonly #schemas = memoize(async (address: string) =>
    bundledSchemaAt(address) === computeVmSchema.schema
      ? computeVmSchema
      : loadSchema(new URL(address), (url) => this.#fetch(url)),
  );
  /** Repositories keep copies of one schema beside each module that uses it. */
  readonly #byText = new Map<string, Validator>();
  readonly #validators = memoizeWeakly(async (loading: Promise<Interface>): Promise<Validator> => {
    const from = await loading;
    if (isComputeVm(from)) return computeVmValidator();
    if (!('schema' in from)) return new Validator(from);
    const text = JSON.stringify(from.schema);
    const validator = this.#byText.get(text) ?? new Validator(from, { ruleSets: ruleSets() });
    this.#byText.set(text, validator);
    return validator;
  });

  constructor({ allowRemote = false }: InterfaceFlags) {
    this.#allowRemote = allowRemote;
  }

  load(reference: Reference): Promise<Interface> {
    return 'module' in reference ? this.#modules(reference.module) : this.#schemas(reference.schema);
  }

  validator(reference: Reference): Promise<Validator> {
    return this.#validators(this.load(reference));
  }

  #fetch(url: URL): Source | Promise<Source> {
    const bundled = bundledSchemaAt(url.href);
    return bundled ? new Source(url.href, JSON.stringify(bundled)) : fetchSchema(url, this.#allowRemote);
  }
}

/** Says so when `--schema` is a bundled name misspelt, rather than that a file is missing. */
export function assertKnownSchema({ schema }: InterfaceFlags): void {
  if (schema === undefined || !/^[\w-]+$/.test(schema) || bundledId(schema) || existsSync(schema)) return;
  const help = didYouMean(schema, BUNDLED_NAMES) ?? `The bundled schemas are ${BUNDLED_NAMES.join(', ')}.`;
  throw InputError.in(
    schema,
    findingOf('unreadable-file', `There is no bundled schema or file named ${schema}.`, help),
  );
}

/** The interface of a command that cannot do without one. */
export function loadInterface(flags: InterfaceFlags): Promise<Interface> {
  assertKnownSchema(flags);
  const reference = referenceOf(flags);
  if (!reference) throw new UsageError('Name the interface with --schema NAME|FILE or --module DIR.');
  return new Interfaces(flags).load(reference);
}
