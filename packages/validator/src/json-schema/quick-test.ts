import { lazy, memoize } from '@tfshape/core';
import {
  draftOf,
  followRef,
  isSchemaObject,
  type JsonSchema,
  mapSubschemas,
  type SchemaObject,
  withoutKeywords,
} from '@tfshape/model';
import { createAjv } from './ajv.js';
import type { Budget } from './references.js';

type Test = (data: unknown) => boolean;

/** With these, the verdict on one part depends on what other parts saw, or on a schema that only Ajv has. */
const INTERDEPENDENT = /"(?:unevaluated\w+|\$dynamicRef|\$recursiveRef|nullable)":|"\$ref":"[^#]/;
const DEFERRED = 'x-tfshape-deferred';
const NESTING = ['properties', 'patternProperties', 'additionalProperties', 'items', 'allOf', 'anyOf', 'oneOf'];

/**
 * Says whether data is valid, and compiles each part of the schema only when some data reaches it.
 * Most files use little of a large schema, and compiling all of it would take most of a run.
 * `undefined` for a schema that cannot be taken apart.
 */
export function createQuickTest(root: JsonSchema, budget: Budget): Test | undefined {
  if (INTERDEPENDENT.test(JSON.stringify(root))) return undefined;
  const parts: (() => Test)[] = [];
  const ajv = createAjv(draftOf(root), { allErrors: false, verbose: false, addUsedSchema: false }).addKeyword({
    keyword: DEFERRED,
    errors: false,
    validate(index: number, data: unknown): boolean {
      budget.spend();
      return (parts[index] as () => Test)()(data);
    },
  });
  const indexOf = memoize(
    (schema: JsonSchema): number =>
      parts.push(lazy(() => ajv.compile(isSchemaObject(schema) ? shallow(schema) : schema))) - 1,
  );
  const shallow = ({ $ref, ...schema }: SchemaObject): SchemaObject => {
    const target = $ref === undefined ? {} : { [DEFERRED]: indexOf(followRef(root, $ref) as JsonSchema) };
    if ($ref !== undefined && draftOf(root) === '07') return target;
    const own = withoutKeywords(schema, ['$id', '$schema', '$async', 'definitions', '$defs', DEFERRED]);
    const defer = (part: SchemaObject): SchemaObject =>
      NESTING.some((keyword) => keyword in part) ? { [DEFERRED]: indexOf(part) } : shallow(part);
    return { ...mapSubschemas(own, defer), ...target };
  };
  return (parts[indexOf(root)] as () => Test)();
}
