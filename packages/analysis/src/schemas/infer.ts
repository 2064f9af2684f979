import { compareText, type Location, type Path } from '@tfshape/core';
import { childrenOf, containsUnknown, type Data, dataEquals, isRecord, member } from '@tfshape/hcl';
import type { SchemaObject } from '@tfshape/model';
import type { Readers } from '../findings/readers.js';
import { declarationOfAccepted } from '../usage/marks.js';
import { attributesNamed, descriptionOf, rulesOf } from './declared.js';
import { fallbacksOf, type JsonType, jsonTypeOf, typesOf } from './json-types.js';
import { type Members, membersOf, Pool, type Reading } from './readings.js';

export interface InferredSchema {
  readonly schema: SchemaObject;
  /** The attribute that declares the key at a path of a file, or else the code that reads it. */
  declarationOf(path: Path): Location | undefined;
}

export interface InferenceOptions {
  readonly title?: string;
  /** The files are still being typed, so a key that they lack may be required all the same. */
  readonly isDraft?: boolean;
}

const INFERRED_MARK = 'Inferred from the code that reads these files, by tfshape import --data.';

const SCHEMA_KEY: SchemaObject = { description: 'The address of this schema, for editors.', type: 'string' };

/** One place of the files: what the code does with it, and what the files hold there today. */
interface Place {
  readonly readers: Readers;
  readonly samples: readonly Data[];
  /** It may be left out, which to Terraform is mostly the same as null. */
  readonly isOptional: boolean;
  /** What the types that get its parent put in its place. */
  readonly typeDefaults: readonly Data[];
}

function withoutUndefined(schema: Readonly<Record<string, unknown>>): SchemaObject {
  return Object.fromEntries(Object.entries(schema).filter(([, value]) => value !== undefined));
}

function typeKeyword(types: readonly JsonType[], { isOptional, samples }: Place): SchemaObject['type'] {
  if (types.length === 0) return undefined;
  if (isOptional || samples.includes(null)) return [...types, 'null'];
  return types.length === 1 ? types[0] : types;
}

/** The one constant that stands in for the value wherever it is read. */
function defaultOf({ readers, typeDefaults }: Place, types: readonly JsonType[]): Data | undefined {
  const [first = null, ...others] = [...fallbacksOf(readers), ...typeDefaults];
  const type = jsonTypeOf(first);
  if (!type || containsUnknown(first) || !others.every((other) => dataEquals(other, first))) return undefined;
  return types.length === 0 || types.includes(type) ? first : undefined;
}

/** A bare read demands a key, unless other code has a fallback for it. */
function isDemanded(readers: Readers, name: string): boolean {
  if (attributesNamed(readers, name).some(({ required }) => required)) return true;
  const isReadBare = readers.marks.some(({ asked }) => asked?.get(name)?.isRequired);
  return isReadBare && fallbacksOf(readers.named(name)).length === 0;
}

class Inference {
  readonly #pool: Pool;
  readonly #isDraft: boolean;

  constructor(pool: Pool, isDraft: boolean) {
    this.#pool = pool;
    this.#isDraft = isDraft;
  }

  schemaOf(place: Place): SchemaObject {
    const { readers, samples } = place;
    const members = membersOf(readers);
    const types = typesOf(readers, members, samples);
    const mayBe = (type: JsonType): boolean => types.length === 0 || types.includes(type);
    const isSecret = this.#pool.isSecret(readers);
    const element = this.#elementOf(place, members);
    return withoutUndefined({
      description: descriptionOf(readers),
      type: typeKeyword(types, place),
      default: isSecret ? undefined : defaultOf(place, types),
      writeOnly: isSecret || undefined,
      ...rulesOf(readers),
      ...this.#propertiesOf(place, members),
      additionalProperties: mayBe('object') ? this.#otherMembersOf(readers, members, element) : undefined,
      items: mayBe('array') ? element : undefined,
    });
  }

  /** A file that lacks a key which the code demands shows that some condition spares it. */
  #isRequired({ readers, samples }: Place, name: string): boolean {
    const isLacking = samples.some((data) => isRecord(data) && member(data, name) === undefined);
    return (this.#isDraft || !isLacking) && isDemanded(readers, name);
  }

  /** An entry of which the code needs no key may be written as a name alone, which YAML reads as null. */
  #mayBeBare(place: Place): boolean {
    const names = [...place.readers.asks().keys()];
    return names.length > 0 && !names.some((name) => this.#isRequired(place, name));
  }

  /** A mapping is closed when the code only asks it for names, and open wherever it is passed on whole. */
  #otherMembersOf(
    readers: Readers,
    members: Members,
    element: SchemaObject | undefined,
  ): SchemaObject | false | undefined {
    if (members.isIterated) return element;
    const isOpen = readers.isCovered || readers.isUsedWhole || readers.isTable;
    return isOpen || members.names.size === 0 ? undefined : false;
  }

  #elementOf({ samples }: Place, { names, elements }: Members): SchemaObject | undefined {
    if (!elements.hasUse(true) && elements.acceptances.length === 0) return undefined;
    const written = samples.flatMap((data) => childrenOf(data).filter(([step]) => !names.has(String(step))));
    const place = { readers: elements, samples: written.map(([, data]) => data), isOptional: false, typeDefaults: [] };
    const schema = this.schemaOf({ ...place, isOptional: this.#mayBeBare(place) });
    return Object.keys(schema).length > 0 ? schema : undefined;
  }

  #propertiesOf(parent: Place, members: Members): SchemaObject {
    const names = [...members.names].sort(compareText);
    if (names.length === 0) return {};
    const required = names.filter((name) => this.#isRequired(parent, name));
    const properties = names.map((name) => {
      const own = parent.readers.named(name);
      const schema = this.schemaOf({
        readers: members.isIterated ? this.#pool.join(own, members.elements) : own,
        samples: parent.samples
          .filter(isRecord)
          .map((data) => member(data, name))
          .filter((data) => data !== undefined),
        isOptional: !required.includes(name),
        typeDefaults: attributesNamed(parent.readers, name).map((attribute) => attribute.default ?? null),
      });
      return [name, schema];
    });
    return { required: required.length > 0 ? required : undefined, properties: Object.fromEntries(properties) };
  }
}

function declarationIn(top: Readers, path: Path): Location | undefined {
  const enter = (parent: Readers, step: string | number): Readers =>
    typeof step === 'string' && parent.knows(step) ? parent.named(step) : parent.elements(parent.names());
  const parent = path.slice(0, -1).reduce(enter, top);
  const name = String(path.at(-1));
  if (!parent.knows(name)) return undefined;
  return declarationOfAccepted(parent.named(name).acceptances[0]) ?? parent.readerOf(name);
}

/** The schema of files of one kind, from what the code asks of them and from the variables that their values end in. */
export function inferSchema(
  readings: readonly Reading[],
  { title, isDraft = false }: InferenceOptions = {},
): InferredSchema {
  const pool = new Pool(readings);
  const samples = readings.map(({ data }) => data);
  const inferred = new Inference(pool, isDraft).schemaOf({
    readers: pool.readers,
    samples,
    isOptional: false,
    typeDefaults: [],
  });
  const type = inferred.type ?? (samples.every(isRecord) ? 'object' : undefined);
  const schema = withoutUndefined({
    $schema: 'http://json-schema.org/draft-07/schema#',
    $comment: INFERRED_MARK,
    title,
    type,
    ...inferred,
    properties: type?.includes('object') ? { $schema: SCHEMA_KEY, ...inferred.properties } : inferred.properties,
  });
  return { schema, declarationOf: (path) => declarationIn(pool.readers, path) };
}
