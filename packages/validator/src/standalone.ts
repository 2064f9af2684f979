import { isTerraformSchema, readSchema, type SchemaDocument, withoutDerivedKeywords } from '@tfshape/model';
import { _, Ajv, type KeywordCxt } from 'ajv';
import { _Code } from 'ajv/dist/compile/codegen/code.js';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { AJV_OPTIONS, WHOLE } from './json-schema/ajv.js';
import { EXACT_KEYWORDS } from './json-schema/exact-keywords.js';
import { constraintParts } from './terraform/constraints.js';

/**
 * A CommonJS module whose export is the `precompiled` option of a `Validator` for this schema.
 * Its patterns run on JavaScript's own engine, so it is for schemas that you trust.
 */
export function printStandalone(document: SchemaDocument): string {
  const parts = isTerraformSchema(document.schema)
    ? constraintParts(withoutDerivedKeywords(readSchema(document)))
    : { [WHOLE]: document.schema };
  const ajv = new Ajv({ ...AJV_OPTIONS, ownProperties: false, code: { source: true } });
  for (const { keyword, type, validate } of EXACT_KEYWORDS) {
    ajv.removeKeyword(keyword).addKeyword({
      keyword,
      type,
      code(context: KeywordCxt): void {
        const test = context.gen.scopeValue('func', { ref: validate, code: new _Code(String(validate)) });
        context.pass(_`${test}(${context.schemaCode}, ${context.data})`);
      },
    });
  }
  const keys = Object.entries(parts).map(([name, schema], index) => {
    ajv.addSchema(schema, `part${index}`);
    return [name, `part${index}`];
  });
  return standaloneCode.default(ajv, Object.fromEntries(keys));
}
