import { Source } from '@tfshape/core';
import { formatHcl, printData } from '@tfshape/hcl';
import {
  diffInterfaces,
  parseSchema,
  printModule,
  printSchema,
  readSchema,
  schemaDocument,
  toJsonSchema,
  withDerivedKeywords,
} from '@tfshape/model';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trickyText } from '../../../test/support/inputs.js';
import { moduleOf, SERVICE, validation, variable } from '../../../test/support/modules.js';

const imported = (module) => printSchema(toJsonSchema(withDerivedKeywords(module)));
const reread = (text) => readSchema(schemaDocument(parseSchema(new Source('s.json', text))));

test.each([
  ['an unknown type', variable('a', 'type = text'), 2],
  ['a default of the wrong type', variable('a', 'type = number', 'default = "x"'), 3],
  ['a reference in a default', variable('a', 'default = var.b'), 2],
  ['a null default that is not nullable', variable('a', 'nullable = false', 'default = null'), 3],
  ['a repeated name', variable('a') + variable('a'), 3],
  ['a reserved name', variable('count'), 1],
  ['an unknown argument', variable('a', 'defualt = 1'), 2],
  ['optional outside an object', variable('a', 'type = list(optional(string))'), 2],
  ['a reference to an undeclared variable', variable('a', validation('try(var.b, var.a)')), 3],
  ['a condition that ignores its variable', variable('a', validation('true')), 3],
])('%s is refused at its line', (_, text, line) => {
  expect(() => moduleOf(text)).toThrow(`variables.tf:${line}:`);
});

test('override and JSON files count', () => {
  const module = moduleOf({
    'a_override.tf': variable('size', 'default = 20'),
    'variables.tf': variable('size', 'type = number', 'default = 10'),
    'more.tf.json': JSON.stringify({ variable: { tags: { type: 'set(string)', default: ['a'] } } }),
  });
  expect(module.attributes.get('size')).toMatchObject({ default: 20, shape: { kind: 'number' } });
  expect(module.attributes.get('tags').shape.kind).toBe('set');
});

test('an imported schema is readable, and has keywords for what translates', async () => {
  await expect(imported(moduleOf(SERVICE))).toMatchFileSnapshot('golden/service.schema.json');
});

test('a schema imported by the first release still opens whole', async () => {
  const { default: stored } = await import('./stored/service-format-1.schema.json');
  expect(diffInterfaces(moduleOf(SERVICE), readSchema(schemaDocument(stored)))).toEqual([]);
});

test('a schema from a later format is refused', () => {
  expect(() => readSchema(schemaDocument({ 'x-terraform': { format: 99 } }))).toThrow('later tfshape');
});

test('import and export lose nothing', () => {
  const { type } = fc.letrec((tie) => {
    const attribute = fc
      .tuple(tie('type'), fc.boolean())
      .map(([inner, optional]) => (optional ? `optional(${inner})` : inner));
    return {
      type: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(
          'string',
          'number',
          'bool',
          'any',
          'object({ n = optional(number, 5), s = optional(set(string), ["a"]) })',
        ),
        fc.tuple(fc.constantFrom('list', 'set', 'map'), tie('type')).map(([kind, element]) => `${kind}(${element})`),
        fc.array(tie('type'), { maxLength: 2 }).map((elements) => `tuple([${elements}])`),
        fc
          .array(attribute, { maxLength: 3 })
          .map((attributes) => `object({${attributes.map((text, index) => `a${index} = ${text}`)}})`),
      ),
    };
  });
  const settings = fc.constantFrom(
    [],
    ['default = null'],
    ['nullable = false'],
    ['sensitive = true'],
    [validation('var.x != null', '"Got ${var.x}."')],
  );
  fc.assert(
    fc.property(type, settings, trickyText, (constraint, lines, description) => {
      const module = moduleOf(
        variable('x', `type = ${constraint}`, `description = ${printData(description)}`, ...lines),
      );
      const schema = imported(module);
      const { text, omitted } = printModule(reread(schema));
      expect(diffInterfaces(module, reread(schema))).toEqual([]);
      expect([omitted, formatHcl(text)]).toEqual([[], text]);
      expect(imported(moduleOf(text))).toBe(schema);
    }),
  );
});
