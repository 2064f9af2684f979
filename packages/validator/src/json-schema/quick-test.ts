import { lazy, memoize } from '@tfshape/core';
import { type Data, type DataRecord, dataEquals, isList, isRecord } from '@tfshape/hcl';
import { draftOf, followRef, type JsonSchema, type SchemaObject } from '@tfshape/model';
import { safeRegExp } from './ajv.js';
import { hasUniqueItems, isMultipleOf } from './exact-keywords.js';
import type { Budget } from './references.js';

type Test<Value = Data> = (data: Value) => boolean;
type JsonType = Extract<SchemaObject['type'], string>;

/** Makes the test of one keyword from its value, whose form `assertSound` has checked. */
type Keyword = (value: never, testOf: (subschema: JsonSchema) => Test, schema: SchemaObject) => Test;

/** Thrown on reaching a keyword that only Ajv can judge. */
class Undecided {}

function leaveToAjv(): never {
  throw new Undecided();
}

const LEFT_TO_AJV =
  'contains prefixItems unevaluatedItems dependencies dependentRequired dependentSchemas unevaluatedProperties $dynamicRef $recursiveRef nullable';

const isNumber: Test = (data) => typeof data === 'number' && (Number.isFinite(data) || leaveToAjv());

const TYPE_TESTS: Readonly<Record<JsonType, Test>> = {
  string: (data) => typeof data === 'string',
  number: isNumber,
  integer: (data) => isNumber(data) && Number.isInteger(data),
  boolean: (data) => typeof data === 'boolean',
  null: (data) => data === null,
  array: isList,
  object: isRecord,
};

// A keyword for one type says nothing of the others.
const onNumbers =
  (test: Test<number>): Test =>
  (data) =>
    typeof data !== 'number' || test(data);
const onStrings =
  (test: Test<string>): Test =>
  (data) =>
    typeof data !== 'string' || test(data);
const onLists =
  (test: Test<readonly Data[]>): Test =>
  (data) =>
    !isList(data) || test(data);
const onRecords =
  (test: Test<DataRecord>): Test =>
  (data) =>
    !isRecord(data) || test(data);

function onMembers(test: (name: string, member: Data) => boolean): Test {
  return onRecords((record) => Object.keys(record).every((name) => test(name, record[name] as Data)));
}

function anyOf(tests: readonly Test[]): Test {
  return (data) => tests.some((test) => test(data));
}

function allOf(tests: readonly Test[]): Test {
  return (data) => tests.every((test) => test(data));
}

const KEYWORDS: ReadonlyMap<string, Keyword> = new Map(
  Object.entries<Keyword>({
    ...Object.fromEntries(LEFT_TO_AJV.split(' ').map((keyword) => [keyword, leaveToAjv])),
    type: (types: JsonType | JsonType[]) => anyOf([types].flat().map((type) => TYPE_TESTS[type])),
    const: (value: Data) => (data) => dataEquals(value, data),
    enum: (values: Data[]) => (data) => values.some((value) => dataEquals(value, data)),
    minimum: (limit: number) => onNumbers((number) => number >= limit),
    maximum: (limit: number) => onNumbers((number) => number <= limit),
    exclusiveMinimum: (limit: number) => onNumbers((number) => number > limit),
    exclusiveMaximum: (limit: number) => onNumbers((number) => number < limit),
    multipleOf: (divisor: number) => onNumbers((number) => isMultipleOf(divisor, number)),
    minLength: (limit: number) => onStrings((text) => text.length >= 2 * limit || [...text].length >= limit),
    maxLength: (limit: number) => onStrings((text) => text.length <= limit || [...text].length <= limit),
    pattern: (pattern: string) => onStrings(safeRegExp(pattern).test),
    minItems: (limit: number) => onLists((list) => list.length >= limit),
    maxItems: (limit: number) => onLists((list) => list.length <= limit),
    uniqueItems: (isDemanded: boolean) => onLists((list) => hasUniqueItems(isDemanded, list)),
    items(item: JsonSchema, testOf): Test {
      const test = Array.isArray(item) ? leaveToAjv() : testOf(item);
      return onLists((list) => list.every(test));
    },
    minProperties: (limit: number) => onRecords((record) => Object.keys(record).length >= limit),
    maxProperties: (limit: number) => onRecords((record) => Object.keys(record).length <= limit),
    required: (names: string[]) => onRecords((record) => names.every((name) => Object.hasOwn(record, name))),
    propertyNames: (names: JsonSchema, testOf) => onMembers((name) => testOf(names)(name)),
    properties: (parts: Record<string, JsonSchema>, testOf) =>
      onMembers((name, member) => !Object.hasOwn(parts, name) || testOf(parts[name] as JsonSchema)(member)),
    patternProperties: (parts: Record<string, JsonSchema>, testOf) =>
      allOf(
        Object.entries(parts).map(([pattern, part]) => {
          const { test } = safeRegExp(pattern);
          return onMembers((name, member) => !test(name) || testOf(part)(member));
        }),
      ),
    additionalProperties(part: JsonSchema, testOf, { properties = {}, patternProperties = {} }): Test {
      const patterns = Object.keys(patternProperties).map(safeRegExp);
      return onMembers(
        (name, member) =>
          Object.hasOwn(properties, name) || patterns.some(({ test }) => test(name)) || testOf(part)(member),
      );
    },
    allOf: (parts: JsonSchema[], testOf) => allOf(parts.map(testOf)),
    anyOf: (parts: JsonSchema[], testOf) => anyOf(parts.map(testOf)),
    oneOf: (parts: JsonSchema[], testOf) => (data) => parts.filter((part) => testOf(part)(data)).length === 1,
    not: (part: JsonSchema, testOf) => (data) => !testOf(part)(data),
    if: (part: JsonSchema, testOf, schema) => (data) =>
      testOf((testOf(part)(data) ? schema.then : schema.else) ?? true)(data),
  }),
);

/**
 * Says whether data is sure to be valid, without Ajv, which takes longer to compile a large schema than a run needs
 * for hundreds of files. Ajv judges all else, and explains what is wrong.
 */
export function createQuickTest(root: JsonSchema, budget: Budget): Test {
  const referenceTest = (ref: string): Test => {
    const test = testOf(followRef(root, ref) ?? leaveToAjv());
    return (data) => {
      budget.spend();
      return test(data);
    };
  };
  const build = (schema: SchemaObject): Test => {
    const referred = schema.$ref === undefined ? [] : [referenceTest(schema.$ref)];
    // In draft-07 a `$ref` hides the keywords beside it.
    const own = referred.length > 0 && draftOf(root) === '07' ? [] : Object.entries(schema);
    return allOf([
      ...referred,
      ...own.flatMap(([keyword, value]) => KEYWORDS.get(keyword)?.(value as never, testOf, schema) ?? []),
    ]);
  };
  const testOf = memoize((schema: JsonSchema): Test => {
    if (typeof schema === 'boolean') return () => schema;
    const test = lazy(() => build(schema));
    return (data) => test()(data);
  });
  return (data) => {
    try {
      return testOf(root)(data);
    } catch (thrown) {
      if (thrown instanceof Undecided) return false;
      throw thrown;
    }
  };
}
