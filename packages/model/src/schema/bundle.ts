import { parsePointer, type Source, toPointer } from '@tfshape/core';
import {
  forEachSubschema,
  isSchemaObject,
  type JsonSchema,
  mapSubschemas,
  type SchemaObject,
  withoutKeywords,
} from './json-schema.js';
import { invalidSchema, parseSchema } from './parse.js';

/** A schema that refers to no other file, with the file that it came from. */
export interface SchemaDocument {
  readonly schema: JsonSchema;
  readonly source: Source;
}

export type SchemaFetcher = (url: URL) => Source | Promise<Source>;

interface File extends SchemaDocument {
  readonly url: URL;
  /** Where the file's root is in the bundle. */
  readonly home: readonly string[];
}

const MAX_FILES = 1000;

function resolve(reference: string, base: URL): URL | undefined {
  return URL.canParse(reference, base.href) ? new URL(reference, base) : undefined;
}

function withoutFragment(url: URL): string {
  return url.href.split('#')[0] as string;
}

class Bundler {
  readonly files: File[] = [];
  /** Where each file, `$id` and anchor is in the bundle. */
  readonly #places = new Map<string, readonly string[]>();
  readonly #references = new Map<SchemaObject, { readonly file: File; readonly base: URL }>();
  readonly #rewritten = new Map<SchemaObject, string>();

  add(url: URL, source: Source): void {
    if (this.files.length >= MAX_FILES)
      throw invalidSchema(source, `The schema spans more than ${MAX_FILES} files, which is the limit.`);
    const schema = parseSchema(source);
    const file = { url, source, schema, home: this.files.length === 0 ? [] : ['definitions', this.#freeName(url)] };
    this.files.push(file);
    this.#places.set(withoutFragment(url), file.home);
    if (isSchemaObject(schema)) this.#index(schema, file, url, file.home);
  }

  /** Also reaches the references of the files that it adds, since a map iterates over later entries. */
  async link(fetch: SchemaFetcher): Promise<void> {
    for (const [schema, { file, base }] of this.#references) {
      const ref = schema.$ref as string;
      // A file's neighbours on disk count for more than the address that its `$id` claims.
      const candidates = [resolve(ref, base), resolve(ref, file.url)].filter((url) => url !== undefined);
      const target = candidates.find((url) => this.#places.has(withoutFragment(url))) ?? candidates.at(-1);
      if (!target) throw invalidSchema(file.source, `The reference ${ref} is not a valid address.`, ref);
      if (target.host === 'json-schema.org') continue;
      if (target.protocol === 'file:' && file.url.protocol !== 'file:') {
        throw invalidSchema(file.source, 'A remote schema cannot refer to a local file.', ref);
      }
      const address = withoutFragment(target);
      if (!this.#places.has(address)) this.add(new URL(address), await fetch(new URL(address)));
      const isAnchor = /^#[^/]/.test(target.hash);
      const place = this.#places.get(isAnchor ? target.href : address);
      if (!place) throw invalidSchema(file.source, `The reference ${ref} leads nowhere.`, ref);
      this.#rewritten.set(schema, `#${encodeURI(toPointer(place))}${isAnchor ? '' : target.hash.slice(1)}`);
    }
  }

  rewrite(schema: SchemaObject, isRoot: boolean): SchemaObject {
    const own = isRoot ? schema : withoutKeywords(schema, ['$id', '$schema', '$anchor']);
    const $ref = this.#rewritten.get(schema);
    return mapSubschemas($ref === undefined ? own : { ...own, $ref }, (subschema) => this.rewrite(subschema, false));
  }

  #index(schema: SchemaObject, file: File, outerBase: URL, place: readonly string[]): void {
    const id = typeof schema.$id === 'string' ? resolve(schema.$id, outerBase) : undefined;
    const base = id ?? outerBase;
    const anchors = [schema.$anchor, schema.$dynamicAnchor].filter((anchor) => typeof anchor === 'string');
    const names = anchors.map((anchor) => `${withoutFragment(base)}#${anchor}`);
    if (id) names.push(id.hash ? id.href : withoutFragment(id));
    for (const name of names) if (!this.#places.has(name)) this.#places.set(name, place);
    if (typeof schema.$ref === 'string') this.#references.set(schema, { file, base });
    forEachSubschema(schema, (subschema, steps) => this.#index(subschema, file, base, [...place, ...steps]));
  }

  #freeName(url: URL): string {
    const root = this.files[0]?.schema;
    const taken = [
      ...Object.keys((isSchemaObject(root) && root.definitions) || {}),
      ...this.files.map(({ home }) => home[1]),
    ];
    let name = (parsePointer(url.pathname).at(-1) ?? '').replace(/[^\w.-]/g, '_') || 'schema';
    while (taken.includes(name)) name += '_';
    return name;
  }
}

/** Reads a schema and the files that it refers to, and moves those under its `definitions`. */
export async function bundleSchema(url: URL, fetch: SchemaFetcher): Promise<SchemaDocument> {
  const bundler = new Bundler();
  bundler.add(url, await fetch(url));
  await bundler.link(fetch);
  const [{ schema, source }, ...others] = bundler.files as [File, ...File[]];
  if (!isSchemaObject(schema)) return { schema, source };
  const root = bundler.rewrite(schema, true);
  if (others.length === 0) return { schema: root, source };
  const embedded = others.map((file) => [
    file.home[1],
    isSchemaObject(file.schema) ? bundler.rewrite(file.schema, false) : file.schema,
  ]);
  return {
    schema: { ...root, definitions: { ...(root.definitions as object), ...Object.fromEntries(embedded) } },
    source,
  };
}
