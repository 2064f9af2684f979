import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { didYouMean, findingOf, type Host, InputError, lazy, Source } from '@tfshape/core';
import { bundleSchema, isSchemaObject, type ModuleInterface, readSchema, type SchemaDocument } from '@tfshape/model';
import { type Plugin, Validator } from '@tfshape/validator';
import type { Cache, Track } from '../cache.js';
import type { Modules } from '../modules/modules.js';
import { canonical } from '../paths.js';
import { BundledSchemas } from './bundled.js';
import { fetchSchema } from './remote.js';
import { schemaPart } from './schema-part.js';

/** What inputs are checked against: a module's variables, or a schema. */
export type Interface = ModuleInterface | SchemaDocument;

/** Where an interface is: a schema's absolute URL, or a module's folder. */
export type InterfaceAddress = { readonly schema: string } | { readonly module: string };

/** An interface as a person names it. */
export interface InterfaceName {
  /** A bundled schema's name, a URL or a path. It may end in a fragment, such as `#/definitions/job`. */
  readonly schema?: string | undefined;
  readonly module?: string | undefined;
}

/** A single letter before the colon is a Windows drive. */
function isUrl(text: string): boolean {
  return /^[a-z][a-z\d+.-]+:\/\//i.test(text) && URL.canParse(text);
}

/** A `#` that no pointer follows is part of a file's name. */
function splitFragment(written: string): [file: string, fragment: string] {
  const start = written.search(/#(?:\/|$)/);
  return start < 0 ? [written, ''] : [written.slice(0, start), written.slice(start).replace(/^#\/?$/, '')];
}

/** An unchanged copy of a plug-in's schema, as in `node_modules`, need not be compiled either. */
function isSameSchema(copy: SchemaDocument, original: SchemaDocument | undefined): boolean {
  const idOf = ({ schema }: SchemaDocument): unknown => isSchemaObject(schema) && schema.$id;
  if (!original || idOf(copy) !== idOf(original)) return false;
  return copy === original || JSON.stringify(copy.schema) === JSON.stringify(original.schema);
}

/** Loads each interface once, and builds its validator once. What cannot be used throws an `InputError`. */
export class Interfaces {
  readonly bundled: BundledSchemas;
  readonly allowsRemote: boolean;
  readonly #host: Host;
  readonly #modules: Modules;
  readonly #plugins: readonly Plugin[];
  readonly #schemas: (address: string) => Promise<SchemaDocument>;
  readonly #schemaValidators: (address: string) => Promise<Validator>;
  /** Repositories keep copies of one schema beside each module that uses it. */
  readonly #byText = new Map<string, WeakRef<Validator>>();
  readonly #unused = new FinalizationRegistry((text: string) => {
    if (!this.#byText.get(text)?.deref()) this.#byText.delete(text);
  });
  readonly #ruleSets = lazy(() => Object.assign({}, ...this.#plugins.map((plugin) => plugin.ruleSets())));

  constructor(cache: Cache, modules: Modules, plugins: readonly Plugin[], allowsRemote: boolean) {
    this.bundled = new BundledSchemas(plugins);
    this.allowsRemote = allowsRemote;
    this.#host = cache.host;
    this.#modules = modules;
    this.#plugins = plugins;
    this.#schemas = cache.memoize(async (address, track) => {
      const [file, fragment] = splitFragment(address);
      if (fragment) return schemaPart(await this.#schemas(file), fragment);
      // A plug-in's main schema refers to no other.
      const bundled = this.bundled.at(file);
      if (bundled && this.#pluginWith(bundled)) return bundled;
      return bundleSchema(new URL(file), (url) => this.#fetch(url, track));
    });
    this.#schemaValidators = cache.memoize(async (address) => this.#compile(await this.#schemas(address)));
  }

  /** Paths start at `folder`. */
  addressOf({ schema, module }: InterfaceName, folder: string = '.'): InterfaceAddress | undefined {
    if (module !== undefined) return { module: canonical(resolve(folder, module)) };
    return schema === undefined ? undefined : { schema: this.urlOf(schema, folder) };
  }

  urlOf(schema: string, folder: string = '.'): string {
    const [file, fragment] = splitFragment(schema);
    return (this.bundled.idOf(file) ?? (isUrl(file) ? file : pathToFileURL(resolve(folder, file)).href)) + fragment;
  }

  /** Whether a schema would have to be downloaded. */
  isRemote(url: string): boolean {
    return !url.startsWith('file:') && !this.bundled.at(splitFragment(url)[0]);
  }

  /** Says so when a bundled name is misspelt, rather than that a file is missing. */
  assertKnown({ schema }: InterfaceName): void {
    if (schema === undefined || !/^[\w-]+$/.test(schema) || this.bundled.idOf(schema) || this.#host.kindOf(schema))
      return;
    const { names } = this.bundled;
    const help = didYouMean(schema, names) ?? `The bundled schemas are ${names.join(', ')}.`;
    const message = `There is no bundled schema or file named ${schema}.`;
    throw InputError.in(schema, findingOf('unreadable-file', message, help));
  }

  async load(address: InterfaceAddress): Promise<Interface> {
    return 'module' in address ? this.#modules.interfaceIn(address.module) : this.#schemas(address.schema);
  }

  validator(address: InterfaceAddress): Validator | Promise<Validator> {
    return 'module' in address ? this.#modules.validatorIn(address.module) : this.#schemaValidators(address.schema);
  }

  /** The variables that an interface describes. */
  variablesOf(from: Interface): ModuleInterface {
    if (!('schema' in from)) return from;
    return this.#pluginWith(from)?.interface() ?? readSchema(from);
  }

  #pluginWith(schema: SchemaDocument): Plugin | undefined {
    return this.#plugins.find(({ name, schemas }) => isSameSchema(schema, schemas[name]));
  }

  #compile(schema: SchemaDocument): Validator {
    const plugin = this.#pluginWith(schema);
    if (plugin) return plugin.validator();
    const text = JSON.stringify(schema.schema);
    const known = this.#byText.get(text)?.deref();
    if (known) return known;
    const validator = new Validator(schema, { ruleSets: this.#ruleSets() });
    this.#byText.set(text, new WeakRef(validator));
    this.#unused.register(validator, text);
    return validator;
  }

  #fetch(url: URL, track: Track): Source | Promise<Source> {
    if (url.protocol === 'file:' && !url.host) return track(() => this.#host.load(canonical(fileURLToPath(url))));
    const bundled = this.bundled.at(url.href);
    return bundled ? new Source(url.href, JSON.stringify(bundled.schema)) : fetchSchema(url, this.allowsRemote);
  }
}
