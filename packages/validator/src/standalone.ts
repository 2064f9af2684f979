import { isTerraformSchema, readSchema, type SchemaDocument } from '@tfshape/model';
import { Ajv } from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { AJV_OPTIONS } from './json-schema/ajv.js';
import { residualSchema } from './terraform/constraints.js';

/**
 * A CommonJS module whose export is the `precompiled` option of a `Validator` for this schema.
 * Its patterns run on JavaScript's own engine, so it is for schemas that you trust.
 */
export function printStandalone(document: SchemaDocument): string {
  const schema = isTerraformSchema(document.schema) ? (residualSchema(readSchema(document)) ?? {}) : document.schema;
  const ajv = new Ajv({ ...AJV_OPTIONS, ownProperties: false, code: { source: true } });
  return standaloneCode.default(ajv, ajv.compile(schema));
}
