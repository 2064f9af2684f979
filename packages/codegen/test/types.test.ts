import { join } from 'node:path';
import { printTypes } from '@tfshape/codegen';
import { schemaDocument } from '@tfshape/model';
import { expect, test } from 'vitest';
import { folderWith, ROOT, read } from '../../../test/support/files.js';
import { VM } from '../../../test/support/inputs.js';
import { moduleOf, SERVICE, validation, variable } from '../../../test/support/modules.js';
import { typeErrors } from '../../../test/support/programs.js';

/** Compiles assignments to a type. Those in `bad` must each be an error. */
function compile(types, name, { good, bad }) {
  const assign = (value, index) => `export const value${index}: types.${name} = ${JSON.stringify(value)};`;
  const lines = [
    ...good.map(assign),
    ...bad.map((value, index) => `// @ts-expect-error\n${assign(value, good.length + index)}`),
  ];
  return typeErrors(
    folderWith({ 'types.ts': types, 'use.ts': `import type * as types from './types.js';\n${lines.join('\n')}\n` }),
    'use.ts',
  );
}

test("compute-vm's types refuse what its schema refuses", async () => {
  const types = read(join(ROOT, 'packages/types/src/generated/compute-vm.ts'));
  const daily = { days_in_cycle: 1, start_time: '04:00' };
  const scheduled = (schedule) => ({ snapshot_schedules: { backup: { schedule } } });
  const good = [
    {},
    { service_account: null },
    { boot_disk: { source: { image: 'a', attach: null } } },
    { attached_disks: { a: { source: {} } } },
    scheduled({ daily }),
  ];
  const bad = [
    { boot_disk: { source: { image: 'a', attach: 'b' } } },
    { attached_disks: { a: { source: { image: 'a', snapshot: 'b' } } } },
    { lifecycle_config: { deletion_protecton: true } },
    { confidential_compute: 'TDX' },
    scheduled({}),
    scheduled({ daily, weekly: [] }),
  ];
  const whole = (values) => ({ ...VM, ...values });
  expect(await compile(types, 'ComputeVm', { good: good.map(whole), bad: bad.map(whole) })).toBe('');
  expect(types.replace(/\/\*\*[\s\S]*?\*\//g, '')).not.toMatch(/\bany\b/);
});

test("a module's conditions become unions, and its defaults documentation", async () => {
  const types = await printTypes(moduleOf(SERVICE));
  await expect(types).toMatchFileSnapshot('golden/service.ts');
  expect(
    await compile(types, 'Demo', {
      good: [{ disk: { type: 'hdd' } }],
      bad: [{ disk: { type: 'tape' } }, { ports: [{ name: 'a' }] }],
    }),
  ).toBe('');
  expect(
    await compile(types, 'ResolvedDisk', {
      good: [{ size: 1, type: 'ssd' }],
      bad: [{ size: null, type: 'ssd' }, { type: 'ssd' }],
    }),
  ).toBe('');
});

test("users' text stays text", async () => {
  const text = '*/ export const leak = 1; /* {\n"@ts-ignore';
  const module = moduleOf(
    variable(
      'a-b',
      `description = ${JSON.stringify(text)}`,
      'type = object({ constructor = optional(string, "*/ }") })',
    ),
  );
  const plain = schemaDocument({
    title: '1 odd; name',
    description: text,
    type: 'object',
    properties: { [text]: { enum: [text], default: text, tsType: 'leak' } },
  });
  for (const types of [await printTypes(module), await printTypes(plain)]) {
    const folder = folderWith({
      'types.ts': types,
      'use.ts': "// @ts-expect-error\nimport { leak } from './types.js';\n",
    });
    expect(await typeErrors(folder, 'use.ts')).toBe('');
  }
});

test('a rule across variables, or no variable at all, loses no type', async () => {
  const module = moduleOf(
    variable('port', 'type = number', 'default = null') +
      variable('socket', 'type = string', 'default = null', validation('var.port == null || var.socket == null')) +
      variable('disk', 'type = object({ size = number })'),
  );
  const disk = { size: 1 };
  const types = await printTypes(module);
  expect(await compile(types, 'Demo', { good: [{ disk, port: 1 }], bad: [{ disk, port: 1, socket: 'a' }] })).toBe('');
  expect(await compile(types, 'ResolvedDisk', { good: [disk], bad: [{}] })).toBe('');
  expect(await compile(await printTypes(moduleOf('')), 'ResolvedDemo', { good: [{}], bad: [{ a: 1 }] })).toBe('');
});

test('every name is declared as it is used', async () => {
  const names = ['k8s', 'k8_s', 'ipv4ranges', 'oauth2client', 'resolved_disk', 'disk', '_', 'é-1a', 'record'];
  const module = moduleOf(
    names.map((name, index) => variable(name, `type = list(object({ a${index} = number }))`)).join('') +
      variable('x', `type = object({ ${names.map((name, index) => `${name} = object({ b${index} = number })`)} })`),
  );
  expect(await typeErrors(folderWith({ 'types.ts': await printTypes(module, 's3bucket') }), 'types.ts')).toBe('');
});

test('a plain schema may have both $defs and definitions, and refer to the meta-schema', async () => {
  const schema = schemaDocument({
    title: 'job',
    properties: {
      a: { $ref: '#/$defs/a' },
      b: { $ref: '#/definitions/b' },
      c: { $ref: 'http://json-schema.org/draft-07/schema#' },
    },
    $defs: { a: { type: 'string' } },
    definitions: { b: { type: 'object', properties: { n: { type: 'number' } } } },
  });
  const values = { good: [{ a: 'x', b: { n: 1 }, c: {} }], bad: [{ a: 1 }, { b: { n: 'x' } }] };
  expect(await compile(await printTypes(schema), 'Job', values)).toBe('');
});
