import { isTerraformSchema, readSchema, type SchemaDocument, withoutDerivedKeywords } from '@tfshape/model';
import { Ajv } from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { AJV_OPTIONS, WHOLE } from './json-schema/ajv.js';
import { withExactKeywords } from './json-schema/exact-keywords.js';
import { constraintParts } from './terraform/constraints.js';

/**
 * A CommonJS module whose export is the `precompiled` option of a `Validator` for this schema.
 * Its patterns run on JavaScript's own engine, so it is for schemas that you trust.
 */
export function printStandalone(document: SchemaDocument): string {
  const parts = isTerraformSchema(document.schema)
    ? constraintParts(withoutDerivedKeywords(readSchema(document)))
    : { [WHOLE]: document.schema };
  const ajv = withExactKeywords(new Ajv({ ...AJV_OPTIONS, ownProperties: false, code: { source: true } }));
  const keys = Object.entries(parts).map(([name, schema], index) => {
    ajv.addSchema(schema, `part${index}`);
    return [name, `part${index}`];
  });
  return standaloneCode.default(ajv, Object.fromEntries(keys));
}
