import { InputError, LIMITS, parsePointer, Source, toPointer } from '@tfshape/core';
import { type DynamicScopes, dynamicTargets, placeOfSteps, stepsOfPlace, withStaticRefs } from './dynamic-refs.js';
import {
  draftOf,
  forEachSubschema,
  isSchemaObject,
  type JsonSchema,
  mapSubschemas,
  metaSchemaAt,
  type SchemaObject,
  withoutKeywords,
} from './json-schema.js';
import { invalidSchema, parseSchema } from './parse.js';
import { assertIsSchema } from './soundness.js';

/** A schema that refers to no other file, with the file that it came from. */
export interface SchemaDocument {
  readonly schema: JsonSchema;
  readonly source: Source;
}

/** A file that was found at another address than the one asked for. Its references start from there. */
export class RedirectedSource extends Source {
  readonly url: URL;

  constructor({ name, text }: Source, url: URL) {
    super(name, text);
    this.url = url;
  }
}

export type SchemaFetcher = (url: URL) => Source | Promise<Source>;

/** The steps from the root of the bundle to a part of it. */
type Place = readonly string[];

interface File extends SchemaDocument {
  readonly url: URL;
  readonly home: Place;
}

/** What a relative address starts from. The two differ in a file whose `$id` is not where it was found. */
interface Bases {
  readonly claimed: URL;
  readonly actual: URL;
}

interface Link {
  readonly schema: SchemaObject;
  readonly keyword: (typeof LINK_KEYWORDS)[number];
  readonly ref: string;
  readonly file: File;
  /** Where the `$ref` is in its own file. */
  readonly path: Place;
  /** The addresses that it may mean, the likelier first. */
  readonly targets: readonly URL[];
}

const MAX_FILES = 1000;
const LINK_KEYWORDS = ['$ref', '$dynamicRef'] as const;

function resolve(reference: string, base: URL): URL | undefined {
  return URL.canParse(reference, base.href) ? new URL(reference, base) : undefined;
}

function withoutFragment(url: URL): string {
  return url.href.split('#')[0] as string;
}

function isLocal(url: URL): boolean {
  return url.protocol === 'file:';
}

class Bundler {
  readonly files: File[] = [];
  readonly #fetch: SchemaFetcher;
  /** Where each file, `$id` and anchor is in the bundle. */
  readonly #places = new Map<string, Place>();
  readonly #failures = new Map<string, InputError>();
  /** Links to local files go first, since one of those may bring the `$id` that a remote address names. */
  readonly #pending = { local: [] as Link[], remote: [] as Link[] };
  readonly #rewritten = new Map<SchemaObject, SchemaObject>();
  /** The dynamic anchors of each resource that the bundle holds, by the pointer to that resource. */
  readonly #resources = new Map<string, Map<string, string>>();
  readonly #dynamicLinks = new Map<string, { readonly link: Link; readonly name: string }>();
  #characters = 0;
  #hasDynamicRefs = false;

  constructor(fetch: SchemaFetcher) {
    this.#fetch = fetch;
  }

  async add(asked: URL): Promise<File> {
    const source = await this.#fetch(asked);
    const url = source instanceof RedirectedSource ? source.url : asked;
    this.#characters += source.text.length;
    if (this.files.length >= MAX_FILES)
      throw invalidSchema(source, `The schema spans more than ${MAX_FILES} files, which is the limit.`);
    if (this.#characters > LIMITS.fileBytes)
      throw invalidSchema(
        source,
        `The files of the schema hold more than ${LIMITS.fileBytes / 2 ** 20} MiB together, which is the limit.`,
      );
    const schema = parseSchema(source);
    const file = { url, source, schema, home: this.files.length === 0 ? [] : ['definitions', this.#freeName(url)] };
    this.files.push(file);
    for (const address of [asked, url]) this.#places.set(withoutFragment(address), file.home);
    if (isSchemaObject(schema)) this.#index(schema, file, { claimed: url, actual: url }, []);
    return file;
  }

  /** Also reaches the references of the files that it adds. */
  async linkAll(): Promise<void> {
    const { local, remote } = this.#pending;
    while (local.length + remote.length > 0)
      for (const link of (local.length > 0 ? local : remote).splice(0)) await this.#link(link);
  }

  rewrite(schema: SchemaObject, isRoot: boolean): SchemaObject {
    const own = isRoot ? schema : withoutKeywords(schema, ['$id', '$schema', '$anchor']);
    const links = this.#rewritten.get(schema);
    return mapSubschemas(links ? { ...own, ...links } : own, (subschema) => this.rewrite(subschema, false));
  }

  /** Makes an ordinary reference of each dynamic one in the finished bundle. */
  settleDynamicRefs(root: SchemaObject): SchemaObject {
    if (!this.#hasDynamicRefs) return root;
    const scopes: DynamicScopes = {
      anchorAround: (place, name) => this.#anchorsAround(stepsOfPlace(place))?.get(name),
      nameAt: (place) => this.#dynamicLinks.get(place)?.name,
    };
    const names = new Set([...this.#dynamicLinks.values()].map(({ name }) => name));
    const reachable = new Map([...names].flatMap((name) => [...dynamicTargets(root, name, scopes)]));
    const settled = new Map<string, string>();
    for (const [place, { link }] of this.#dynamicLinks) {
      const [target, other] = reachable.get(place) ?? [];
      const message = `The reference ${link.ref} leads to different schemas on different ways to it, which is not supported.`;
      if (other) throw invalidSchema(link.file.source, message, link.path);
      if (target) settled.set(place, target);
    }
    return withStaticRefs(root, settled);
  }

  #anchorsAround(place: Place): ReadonlyMap<string, string> | undefined {
    return (
      this.#resources.get(toPointer(place)) ?? (place.length > 0 ? this.#anchorsAround(place.slice(0, -1)) : undefined)
    );
  }

  async #link(link: Link): Promise<void> {
    const { schema, keyword, ref, file, path, targets } = link;
    const rewriteAs = (address: string): unknown =>
      this.#rewritten.set(schema, { ...this.#rewritten.get(schema), [keyword]: address });
    const known = targets.find((url) => this.#places.has(withoutFragment(url)));
    const metaSchema = known ? undefined : targets.find(({ href }) => metaSchemaAt(href));
    if (metaSchema) {
      rewriteAs(metaSchema.href);
      return;
    }
    const target = known ?? (await this.#loadFirst(link));
    const isAnchor = /^#[^/]/.test(target.hash);
    const home = this.#places.get(withoutFragment(target));
    const place = isAnchor ? home && this.#places.get(toPointer(home) + target.hash) : home;
    if (!place) throw invalidSchema(file.source, `The reference ${ref} leads nowhere.`, path);
    const name = target.hash.slice(1);
    rewriteAs(placeOfSteps(place) + (isAnchor ? '' : name));
    // It is dynamic only if it starts out at a dynamic anchor.
    if (keyword === '$dynamicRef' && this.#anchorsAround(place)?.get(name) === placeOfSteps(place))
      this.#dynamicLinks.set(placeOfSteps([...file.home, ...path.slice(0, -1)]), { link, name });
  }

  /** Adds the file at the first address that has one. */
  async #loadFirst({ ref, file, path, targets }: Link): Promise<URL> {
    let failure: InputError | undefined;
    for (const target of targets) {
      if (isLocal(target) && !isLocal(file.url))
        throw invalidSchema(file.source, 'A remote schema cannot refer to a local file.', path);
      const address = withoutFragment(target);
      const added = this.#failures.get(address) ?? (await this.#tryToAdd(address));
      if (added instanceof InputError) {
        failure ??= added;
        continue;
      }
      if (target.hash === '') assertIsSchema(added);
      return target;
    }
    throw failure ?? invalidSchema(file.source, `The reference ${ref} is not a valid address.`, path);
  }

  /** A file that is there but unusable ends the search. One that is not there does not. */
  async #tryToAdd(address: string): Promise<File | InputError> {
    try {
      return await this.add(new URL(address));
    } catch (error) {
      if (!(error instanceof InputError) || error.diagnostics[0]?.code === 'invalid-schema') throw error;
      this.#failures.set(address, error);
      return error;
    }
  }

  #index(schema: SchemaObject, file: File, outer: Bases, path: Place): void {
    const place = [...file.home, ...path];
    const { $id, $ref } = schema;
    // In draft-07 a `$ref` hides the keywords beside it.
    const hasId = typeof $id === 'string' && (path.length === 0 || $ref === undefined || draftOf(file.schema) !== '07');
    const id = hasId ? resolve($id, outer.claimed) : undefined;
    const actual = hasId && path.length > 0 ? resolve($id, outer.actual) : undefined;
    const bases = { claimed: id ?? outer.claimed, actual: actual ?? outer.actual };
    if (id) this.#name(withoutFragment(id), place);
    if (path.length === 0 || id?.hash === '') this.#resources.set(toPointer(place), new Map());
    for (const anchor of [schema.$anchor, schema.$dynamicAnchor, id?.hash.slice(1)]) {
      if (typeof anchor !== 'string' || anchor === '') continue;
      const resource = toPointer(this.#places.get(withoutFragment(bases.claimed)) ?? place);
      this.#name(`${resource}#${anchor}`, place);
      if (anchor === schema.$dynamicAnchor) this.#resources.get(resource)?.set(anchor, placeOfSteps(place));
    }
    for (const keyword of LINK_KEYWORDS) {
      const ref = schema[keyword];
      if (typeof ref !== 'string') continue;
      this.#hasDynamicRefs ||= keyword === '$dynamicRef';
      // A file's neighbours on disk count for more than the address that its `$id` claims.
      const order = isLocal(file.url) ? [bases.actual, bases.claimed] : [bases.claimed, bases.actual];
      const targets = order.flatMap((base) => resolve(ref, base) ?? []);
      const queue = targets.some(isLocal) ? this.#pending.local : this.#pending.remote;
      queue.push({ schema, keyword, ref, file, path: [...path, keyword], targets });
    }
    forEachSubschema(schema, (subschema, steps) => this.#index(subschema, file, bases, [...path, ...steps]));
  }

  #name(address: string, place: Place): void {
    if (!this.#places.has(address)) this.#places.set(address, place);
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
  const bundler = new Bundler(fetch);
  const { schema, source } = await bundler.add(url);
  await bundler.linkAll();
  if (!isSchemaObject(schema)) return { schema, source };
  const root = bundler.rewrite(schema, true);
  const others = bundler.files.slice(1);
  const embedded = others.map((file) => [
    file.home[1],
    isSchemaObject(file.schema) ? bundler.rewrite(file.schema, false) : file.schema,
  ]);
  const definitions = { ...(root.definitions as object), ...Object.fromEntries(embedded) };
  return { schema: bundler.settleDynamicRefs(others.length === 0 ? root : { ...root, definitions }), source };
}
