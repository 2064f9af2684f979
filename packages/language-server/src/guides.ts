import { basename, dirname } from 'node:path';
import { type Location, memoizeWeakly, type Path, parsePointer, startsWithPath } from '@tfshape/core';
import { isList, isRecord } from '@tfshape/hcl';
import {
  declarationOf,
  isEmpty,
  type Module,
  type ModuleInterface,
  readModule,
  readSchema,
  redactWords,
  type Shape,
  schemaDocument,
  sensitiveDefaults,
  withDerivedKeywords,
  withRedactedDefaults,
} from '@tfshape/model';
import { CONFIG_NAME, type Interface, type InterfaceAddress, isTfvars, type Workspace } from '@tfshape/workspace';
import type { Files, OpenFile } from './files.js';
import { languageOf } from './languages.js';
import { declarationInSchema } from './schema-places.js';
import { mendJson } from './syntax/json.js';

/** An interface as an editor may show it. */
export interface Guide {
  /** With the keywords that follow from conditions, and without sensitive defaults. */
  readonly shape: Shape;
  /** A text, such as a description, without the sensitive defaults that it quotes. */
  mask(text: string): string;
  declarationOf(path: Path): Location | undefined;
}

/** A path of a file, from the root of the input that it lies in. */
export interface GuidedPath {
  readonly guide: Guide;
  readonly path: Path;
}

const CONFIG_SCHEMA = { schema: 'tfshape' };

/** A shorter secret would blot out ordinary words, and so give itself away. */
const MIN_SECRET_LENGTH = 4;

const shownOf = memoizeWeakly((module: ModuleInterface): Pick<Guide, 'shape' | 'mask'> => {
  const shape = module.contents ?? withDerivedKeywords(module);
  const secrets = sensitiveDefaults(shape)
    .flatMap(({ texts }) => texts)
    .filter(({ length }) => length >= MIN_SECRET_LENGTH);
  return { shape: withRedactedDefaults(shape), mask: (text) => redactWords(text, secrets) };
});

function guideTo(module: ModuleInterface, code: Module | undefined): Guide {
  return { ...shownOf(module), declarationOf: (path) => code && declarationOf(code, path) };
}

function nearestModule(workspace: Workspace, folder: string): Module | undefined {
  return (
    workspace.moduleIn(folder) ?? (dirname(folder) === folder ? undefined : nearestModule(workspace, dirname(folder)))
  );
}

/** Finds what is known about the inputs in open files. */
export class Guides {
  readonly #files: Files;
  readonly #workspace: Workspace;
  readonly #variables = new WeakMap<Interface, ModuleInterface>();
  /** What code reads of a data file does not change as that file is typed, so this outlasts its own edits. */
  readonly #inferred = new Map<string, Promise<Guide | undefined>>();

  constructor(files: Files) {
    this.#files = files;
    this.#workspace = files.workspace;
    files.onChange((changed) => {
      for (const path of this.#inferred.keys())
        if (path !== changed || !files.openAt(path)) this.#inferred.delete(path);
    });
  }

  /** The best comes first, and each is worked out only when it is asked for. Throws an `InputError` for a broken one. */
  async *at(file: OpenFile, path: Path): AsyncGenerator<GuidedPath> {
    const role = languageOf(file.path)?.role;
    if (role === 'code') yield* this.#inCall(file, path);
    else if (role === 'terragrunt') yield* await this.#inUnit(file, path);
    // Its own settings cannot be asked for while it is half typed.
    else if (basename(file.path) === CONFIG_NAME)
      yield* await this.#declared(this.#workspace.addressOf(CONFIG_SCHEMA), path);
    else yield* this.#inValues(file, path);
  }

  #inCall(file: OpenFile, path: Path): GuidedPath[] {
    // JSON syntax may put a list around the blocks of a type, or around one block.
    const [type, name = '', ...inner] = path.filter((step, index) => index > 1 || typeof step === 'string');
    const caller = type === 'module' && path.length > 1 ? this.#moduleOf(file) : undefined;
    const call = caller?.calls.get(String(name));
    if (!caller || !call) return [];
    const { module, validator } = this.#workspace.surroundings().calleeOf(call, caller, caller, [call.name]);
    const variables = validator?.module ?? module?.interface;
    return variables ? [{ guide: guideTo(variables, module), path: inner.slice(inner[0] === 0 ? 1 : 0) }] : [];
  }

  /** The reader of modules recovers from mistakes in native syntax only. */
  #moduleOf(file: OpenFile): Module | undefined {
    const module = this.#workspace.moduleIn(dirname(file.path));
    if (!module?.unparsed.length || !file.path.endsWith('.json')) return module;
    return readModule(module.folder, [mendJson(file.source())]);
  }

  async #inUnit(file: OpenFile, [name, ...path]: Path): Promise<GuidedPath[]> {
    const module = name === 'inputs' ? await this.#workspace.moduleOfUnit(file.path) : undefined;
    return module ? [{ guide: guideTo(module.interface, module), path }] : [];
  }

  async *#inValues(file: OpenFile, path: Path): AsyncGenerator<GuidedPath> {
    const inner = this.#withinInput(file, path);
    if (inner) for (const address of this.#addressesOf(file)) yield* await this.#declared(address, inner);
    const inferred = isTfvars(file.path) ? undefined : await this.#inferredFor(file);
    if (inferred) yield { guide: inferred, path };
  }

  /** With `each`, the inputs are the members of one collection. `undefined` for a path outside them. */
  #withinInput(file: OpenFile, path: Path): Path | undefined {
    const { each, isDefaults } = this.#workspace.settingsOf(file.path);
    if (each === undefined || isDefaults) return path;
    const collection = each === '/' ? [] : parsePointer(each);
    return path.length > collection.length && startsWithPath(path, collection)
      ? path.slice(collection.length + 1)
      : undefined;
  }

  #addressesOf(file: OpenFile): InterfaceAddress[] {
    const addresses = this.#workspace.interfacesOf(file.path);
    if (addresses.length > 0 || !isTfvars(file.path)) return addresses;
    // Pairing goes by the variables that a file sets, of which a new or half-typed one may show none.
    const { data = null } = this.#workspace.loadDocument(file.path);
    const module = isEmpty(data) ? nearestModule(this.#workspace, dirname(file.path)) : undefined;
    return module ? [{ module: module.folder }] : [];
  }

  async #declared(address: InterfaceAddress | undefined, path: Path): Promise<GuidedPath[]> {
    if (!address) return [];
    if ('module' in address) {
      const module = this.#workspace.moduleIn(address.module);
      return module ? [{ guide: guideTo(module.interface, module), path }] : [];
    }
    const schema = await this.#workspace.loadInterface(address);
    const variables = this.#variables.get(schema) ?? (await this.#workspace.variablesOf(address));
    this.#variables.set(schema, variables);
    const isOnDisk = 'schema' in schema && address.schema.startsWith('file:');
    const declarationOf: Guide['declarationOf'] = (key) => (isOnDisk ? declarationInSchema(schema, key) : undefined);
    return [{ guide: { ...shownOf(variables), declarationOf }, path }];
  }

  #inferredFor({ path }: OpenFile): Promise<Guide | undefined> {
    const infer = async (): Promise<Guide | undefined> => {
      // Code asks nothing of a file that it cannot decode, and a first word alone is a string.
      const { data } = this.#workspace.loadDocument(path);
      const workspace = isRecord(data) || isList(data) ? this.#workspace : this.#files.supposing(path, '{}');
      const inferred = await workspace.inferredSchemaOf(path);
      if (!inferred) return undefined;
      return {
        ...shownOf(readSchema(schemaDocument(inferred.schema))),
        declarationOf: (key) => inferred.declarationOf(key),
      };
    };
    const guide = this.#inferred.get(path) ?? infer();
    this.#inferred.set(path, guide);
    return guide;
  }
}
