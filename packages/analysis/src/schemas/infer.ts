import { compareText, type Location, memoizeWeakly, type Path } from '@tfshape/core';
import {
  childrenOf,
  containsUnknown,
  type Data,
  dataEquals,
  isList,
  isNumeric,
  isRecord,
  member,
  UNKNOWN,
} from '@tfshape/hcl';
import { type Attribute, type SchemaObject, type Shape, shapeAt, withDerivedKeywords } from '@tfshape/model';
import type { Readers } from '../findings/readers.js';
import { type Acceptance, declarationOfAccepted } from '../usage/marks.js';
import { pooledReaders, type Reading } from './readings.js';

type JsonType = 'string' | 'number' | 'boolean' | 'array' | 'object';

export interface InferredSchema {
  readonly schema: SchemaObject;
  /** The attribute that declares the key at a path of a file, or else the code that reads it. */
  declarationOf(path: Path): Location | undefined;
}

export const INFERRED_MARK = 'Inferred from the code that reads these files, by tfshape import --data.';

const JSON_TYPES: Readonly<Record<Shape['kind'], JsonType | undefined>> = {
  string: 'string',
  number: 'number',
  bool: 'boolean',
  list: 'array',
  set: 'array',
  tuple: 'array',
  map: 'object',
  object: 'object',
  any: undefined,
};

/** One part of the files: what the code does with it, and what the files hold there today. */
interface Part {
  readonly readers: Readers;
  readonly samples: readonly Data[];
}

function jsonTypeOf(data: Data): JsonType | undefined {
  if (isList(data)) return 'array';
  if (isRecord(data)) return 'object';
  if (isNumeric(data)) return 'number';
  return typeof data === 'string' || typeof data === 'boolean' ? (typeof data as JsonType) : undefined;
}

function distinct<T>(items: readonly (T | undefined)[]): T[] {
  return [...new Set(items)].filter((item) => item !== undefined);
}

function agreed<T>(items: readonly T[], isSame: (a: T, b: T) => boolean): T | undefined {
  const [first] = items;
  return first !== undefined && items.every((item) => isSame(item, first)) ? first : undefined;
}

function fallbacksOf({ marks }: Readers): Data[] {
  return marks.flatMap(({ fallbacks = [] }) => fallbacks).filter((data) => data !== null);
}

/** The types that the code takes. Where it does not say whether a collection is a list, the files do. */
function typesOf({ readers, samples }: Part, hasNames: boolean, hasElements: boolean): JsonType[] {
  const declared = distinct(readers.acceptances.map(({ shape }) => JSON_TYPES[shape.kind]));
  const written = distinct(samples.map(jsonTypeOf));
  const isCompound = (type: JsonType): boolean => type === 'array' || type === 'object';
  // Terraform converts between scalars, and code can take a value in several forms.
  const widened = (types: readonly JsonType[]): JsonType[] =>
    distinct([
      ...types,
      ...written.filter((type) => !types.some(isCompound) === !isCompound(type) || readers.isUsedWhole),
    ]);
  if (declared.length > 0) return widened(hasNames && !hasElements ? [...declared, 'object'] : declared);
  if (hasNames && !hasElements)
    return readers.isUsedWhole || written.length > 1 ? distinct<JsonType>(['object', ...written]) : ['object'];
  if (!hasElements) return [];
  const hinted = [written, distinct(fallbacksOf(readers).map(jsonTypeOf))]
    .map((types) => types.filter(isCompound))
    .find(({ length }) => length > 0);
  if (readers.marks.some(({ isIndexed }) => isIndexed)) return distinct<JsonType>(['array', ...written]);
  return hinted ? distinct([...hinted, ...written]) : ['array', 'object'];
}

function attributesNamed({ objectAcceptances }: Readers, name: string): Attribute[] {
  return objectAcceptances.flatMap(
    ({ shape, overrides }) => (shape.kind === 'object' && !overrides?.(name) && shape.attributes.get(name)) || [],
  );
}

const withKeywords = memoizeWeakly(withDerivedKeywords);

/** The keywords that follow from a variable's conditions, for the part of it that accepts a value. */
function rulesOf({ declared, path }: Acceptance): SchemaObject[] {
  const constraints = shapeAt(withKeywords(declared), path)?.constraints ?? [];
  return constraints.filter(({ effect }) => effect !== 'silent').map(({ keywords }) => keywords);
}

class Inference {
  readonly #readings: readonly Reading[];

  constructor(readings: readonly Reading[]) {
    this.#readings = readings;
  }

  schemaOf(part: Part, attributes: readonly Attribute[] = [], isRequired: boolean = false): SchemaObject {
    const { readers, samples } = part;
    const names = [...readers.names()].filter(
      (name) => readers.asks().has(name) || attributesNamed(readers, name).length > 0,
    );
    const elements = readers.elements(new Set(names));
    const hasElements =
      elements.acceptances.length > 0 || elements.hasUse(true) || readers.marks.some(({ isIndexed }) => isIndexed);
    // `flatten` cannot tell an object from a list of them, so the same names are asked of both.
    const isEchoed =
      names.length > 0 &&
      readers.objectAcceptances.length + names.length > 0 &&
      names.every((name) => elements.knows(name));
    const isObject =
      names.length > 0 &&
      (!isEchoed || samples.some(isRecord) || fallbacksOf(readers).some(isRecord)) &&
      !(isEchoed && samples.some(isList));
    const types = typesOf(part, isObject, hasElements && !isObject);
    const isSecret = readers.sites.some((site) =>
      this.#readings.some((reading) => reading.site.whole === site.whole && reading.isSecret(site)),
    );
    const elementSchema = (): SchemaObject =>
      this.schemaOf({
        readers: elements,
        samples: samples.flatMap((sample) =>
          childrenOf(sample).flatMap(([step, child]) => (isObject && names.includes(String(step)) ? [] : [child])),
        ),
      });
    const fallback = agreed(
      fallbacksOf(readers).length > 0
        ? fallbacksOf(readers)
        : attributes
            .flatMap((attribute) => attribute.default ?? [])
            .filter(() => attributes.every(({ default: data }) => !isList(data))),
      dataEquals,
    );
    const isOpen = readers.isCovered || readers.isUsedWhole || readers.marks.some(({ isTable }) => isTable);
    const element = hasElements && !(isObject && isEchoed) ? elementSchema() : undefined;
    return defined({
      description: readers.acceptances.map(({ shape }) => shape.description).find(Boolean),
      type:
        types.length === 0 ? undefined : simplest(isRequired && !samples.includes(null) ? types : [...types, 'null']),
      default: isSecret || containsUnknown(fallback) ? undefined : fallback,
      ...this.#rules(readers),
      ...(isObject && this.#properties(part, names)),
      additionalProperties: types.includes('object')
        ? (element ?? (isObject && !isOpen ? false : undefined))
        : undefined,
      items: types.includes('array') ? element : undefined,
      writeOnly: isSecret || undefined,
    });
  }

  /** A rule holds for the file only if every variable that the value ends in has it. */
  #rules({ acceptances }: Readers): SchemaObject {
    const all = acceptances.map((acceptance) => (acceptance.overrides ? [] : rulesOf(acceptance)));
    const rules = agreed(all, (a, b) => JSON.stringify(a) === JSON.stringify(b)) ?? [];
    const [only, ...others] = rules;
    const isPlain =
      only &&
      others.length === 0 &&
      !['type', 'properties', 'required', 'items', 'additionalProperties'].some((keyword) => keyword in only);
    if (isPlain) return only;
    return rules.length > 0 ? { allOf: rules } : {};
  }

  #properties({ readers, samples }: Part, names: readonly string[]): SchemaObject {
    const records = samples.filter(isRecord);
    const asks = readers.asks();
    const required: string[] = [];
    const properties = names.toSorted(compareText).map((name) => {
      const attributes = attributesNamed(readers, name);
      const isDemanded =
        readers.marks.some(({ asked }) => asked?.get(name)?.isRequired) ||
        readers.objectAcceptances.some(
          (acceptance) =>
            !acceptance.overrides &&
            acceptance.shape.kind === 'object' &&
            acceptance.shape.attributes.get(name)?.required,
        );
      // A file that lacks it today shows that some condition spares it.
      const isRequired = isDemanded && records.every((record) => member(record, name) !== undefined);
      if (isRequired) required.push(name);
      const written = records.map((record) => member(record, name)).filter((data) => data !== undefined);
      return [
        name,
        this.schemaOf({ readers: readers.named(name), samples: written }, asks.has(name) ? [] : attributes, isRequired),
      ];
    });
    return { required: required.length > 0 ? required : undefined, properties: Object.fromEntries(properties) };
  }
}

function simplest<T>(types: readonly T[]): T | readonly T[] {
  return types.length === 1 ? (types[0] as T) : types;
}

function defined(schema: Record<string, unknown>): SchemaObject {
  return Object.fromEntries(Object.entries(schema).filter(([, value]) => value !== undefined && value !== UNKNOWN));
}

/** The schema of files of one kind, from what the code asks of them and from the variables that their values end in. */
export function inferSchema(readings: readonly Reading[], title?: string): InferredSchema {
  const readers = pooledReaders(readings);
  const inferred = new Inference(readings).schemaOf({ readers, samples: readings.map(({ data }) => data) }, [], true);
  const own = { $schema: { description: 'The address of this schema, for editors.', type: 'string' } } as const;
  const schema: SchemaObject = defined({
    $schema: 'http://json-schema.org/draft-07/schema#',
    $comment: INFERRED_MARK,
    title,
    ...inferred,
    properties: inferred.type?.includes('object') ? { ...own, ...inferred.properties } : undefined,
  });
  const declarationOf = (path: Path): Location | undefined => {
    const step = (parent: Readers, name: string | number): Readers =>
      typeof name === 'string' && parent.knows(name) ? parent.named(name) : parent.elements(parent.names());
    const parent = path.slice(0, -1).reduce(step, readers);
    const name = String(path.at(-1));
    return (
      (parent.knows(name) ? declarationOfAccepted(parent.named(name).acceptances[0]) : undefined) ??
      parent.readerOf(name)
    );
  };
  return { schema, declarationOf };
}
