import { Source } from '@tfshape/core';
import {
  diffInterfaces,
  diffModules,
  limitedTo,
  readModule,
  readSchema,
  requiredBump,
  schemaDocument,
  toJsonSchema,
  withDerivedKeywords,
  withoutSensitiveDefaults,
} from '@tfshape/model';
import { describe, expect, test } from 'vitest';
import { validation, variable } from '../../../test/support/modules.js';

const read = (text) => readModule('app', [new Source('main.tf', text)]);
const changes = (before, after) => diffModules(read(before), read(after));
const bump = (before, after) => requiredBump(changes(before, after));
const lines = (before, after) => changes(before, after).map(({ path, message }) => `${path.join('.')}: ${message}`);
const stored = (text) =>
  readSchema(schemaDocument(JSON.parse(JSON.stringify(toJsonSchema(withDerivedKeywords(read(text).interface))))));
const output = (name, ...rest) => `output "${name}" {\nvalue = 1\n${rest.join('\n')}\n}\n`;
const aws = (fields) => `terraform {\nrequired_providers {\naws = { ${fields} }\n}\n}\n`;
const terraform = (version) => `terraform {\nrequired_version = "${version}"\n}\n`;

describe('outputs and versions', () => {
  test.each([
    ['a removed output', output('id'), '', 'major'],
    ['a new output', '', output('id'), 'minor'],
    ['an output that turns sensitive', output('id'), output('id', 'sensitive = true'), 'major'],
    ['a reworded output', output('id'), output('id', 'description = "Id."'), 'patch'],
    ['a dropped major', aws('version = ">= 5.0"'), aws('version = ">= 6.0"'), 'major'],
    ['a new ceiling', aws('version = ">= 5.0"'), aws('version = "~> 5.0"'), 'major'],
    ['a higher floor in one major', aws('version = ">= 5.0"'), aws('version = ">= 5.40"'), 'minor'],
    ['a dropped series below 1', aws('version = ">= 0.5"'), aws('version = ">= 0.6"'), 'major'],
    ['a wider range', aws('version = ">= 6.0"'), aws('version = ">= 5.0"'), 'minor'],
    ['another spelling', aws('version = "~> 5.2"'), aws('source = "hashicorp/aws", version = ">= 5.2.0, < 6"'), 'none'],
    ['another source', aws('source = "hashicorp/aws"'), aws('source = "other/aws"'), 'major'],
    ['a new alias', aws(''), aws('configuration_aliases = [aws.east]'), 'major'],
    ['a later Terraform', terraform('>= 1.3'), terraform('>= 1.9'), 'major'],
    ['a later patch of Terraform', terraform('>= 1.5'), terraform('>= 1.5.7'), 'minor'],
  ])('%s, from code and from a schema', (_, before, after, expected) => {
    expect(bump(before, after)).toBe(expected);
    expect(requiredBump(diffInterfaces(stored(before), stored(after)))).toBe(expected);
  });

  test('a schema that does not list them has unknown ones', () => {
    const schema = toJsonSchema(read(output('id') + terraform('>= 1.9')).interface);
    const earlier = { ...schema, 'x-terraform': { format: 1 } };
    expect(diffInterfaces(readSchema(schemaDocument(schema)), readSchema(schemaDocument(earlier)))).toEqual([]);
    expect(limitedTo(schema, earlier)).toEqual(earlier);
    expect(limitedTo(schema, schema)).toEqual(schema);
  });
});

describe('a rule on a new attribute', () => {
  const item = (added) => `object({ note = optional(string)${added} })`;
  test.each([
    ['TYPE', 'var.x == null || var.x.id == null || var.x.note == null', 'minor'],
    ['TYPE', 'var.x.id == null || var.x.note == null', 'major'],
    ['TYPE', 'try(var.x.id, null) == null ? true : md5(var.x.id) != var.x.note', 'minor'],
    ['TYPE', 'var.x == null || var.x.id != null || var.x.note != null', 'major'],
    ['list(TYPE)', 'var.x == null || alltrue([for v in var.x : md5(v.id) != "" if v.id != null])', 'minor'],
    ['map(TYPE)', 'var.x == null || alltrue([for v in values(var.x) : contains(["a"], coalesce(v.id, "a"))])', 'minor'],
    ['list(TYPE)', 'var.x == null || (length(var.x) < 5 && alltrue([for v in var.x : v.id == null]))', 'major'],
  ])('in %s, %s is %s', (type, condition, expected) => {
    const before = variable('x', `type = ${type.replace('TYPE', item(''))}`);
    const after = variable(
      'x',
      `type = ${type.replace('TYPE', item(', id = optional(string)'))}`,
      validation(condition),
    );
    expect(bump(before, after)).toBe(expected);
    expect(requiredBump(diffInterfaces(stored(before), stored(after)))).toBe(expected);
  });

  test.each([
    ['var.y == null || md5(var.x) != ""', 'minor'],
    ['var.y != null || md5(var.x) != ""', 'major'],
  ])('on a new variable, %s is %s', (condition, expected) => {
    expect(bump(variable('x'), variable('x') + variable('y', 'default = null', validation(condition)))).toBe(expected);
  });

  test('in a plain schema is minor', () => {
    const plain = (properties, rest) =>
      readSchema(schemaDocument({ type: 'object', additionalProperties: false, properties, ...rest }));
    const after = plain({ a: {}, b: {} }, { not: { required: ['a', 'b'] } });
    expect(requiredBump(diffInterfaces(plain({ a: {} }), after))).toBe('minor');
  });
});

describe('renames', () => {
  const text = (name, description = '') => variable(name, 'type = string', `description = "${description}"`);
  const renames = (before, after) => changes(before, after).flatMap(({ renamedTo }) => renamedTo ?? []);
  test.each([
    ['a like name', text('cluster_name'), text('name'), ['name']],
    [
      'a like description',
      text('size', 'The machine type to use.'),
      text('flavor', 'The machine type to use.'),
      ['flavor'],
    ],
    ['an output', output('cluster_id'), output('id'), ['id']],
    ['another type', text('cluster_name'), variable('name', 'type = bool'), []],
    ['opposites', text('min_size'), text('max_size'), []],
    ['two that fit equally', text('name'), text('first_name') + text('last_name'), []],
  ])('%s', (_, before, after, expected) => expect(renames(before, after)).toEqual(expected));
});

test('the defaults that appear when any becomes an object are shown, unless they are secret', () => {
  const typed = 'type = map(object({ size = optional(number, 10), note = optional(string) }))';
  expect(lines(variable('x'), variable('x', typed))).toContain('x.*.size: Now defaults to 10.');
  expect(lines(variable('x'), variable('x', typed, 'ephemeral = true')).join()).not.toContain('10');
});

test('a default that was withheld from a schema has not changed', () => {
  const module = read(
    variable('x', 'type = string', 'sensitive = true', 'nullable = false', 'default = "secret"'),
  ).interface;
  const published = readSchema(schemaDocument(withoutSensitiveDefaults(toJsonSchema(module))));
  expect(diffInterfaces(published, module)).toEqual([]);
});

describe('resources', () => {
  const bucket = (name, body = '') => `resource "demo_bucket" "${name}" {\n${body}\n}\n`;
  test.each([
    ['removed', bucket('a'), 'terraform {}\n', /^demo_bucket.a: Removed, with no moved/],
    ['renamed', bucket('a'), bucket('b'), /renamed to demo_bucket.b/],
    ['keyed anew', bucket('a', 'count = 1'), bucket('a', 'for_each = {}'), /from count to for_each/],
    ['a removed call', 'module "a" {\nsource = "./a"\n}\n', '', /^module.a: Removed/],
    [
      'moved',
      bucket('a', 'count = 1'),
      `${bucket('b')}moved {\nfrom = demo_bucket.a[0]\nto = demo_bucket.b\n}\n`,
      /^$/,
    ],
    ['forgotten', bucket('a'), 'removed {\nfrom = demo_bucket.a\n}\n', /^$/],
    ['given a count', bucket('a'), bucket('a', 'count = 1'), /^$/],
    ['a data source', 'data "demo_bucket" "a" {}\n', '', /^$/],
  ])('%s', (_, before, after, expected) => {
    expect(
      lines(before, after)
        .filter((line) => !line.startsWith('provider'))
        .join('\n'),
    ).toMatch(expected);
  });
});
