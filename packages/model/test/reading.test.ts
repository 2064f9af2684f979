import { InputError, Source } from '@tfshape/core';
import { evaluateConstant, referencesOf } from '@tfshape/hcl';
import { declarationOf, loadModuleFrom, moduleFilesIn, readModule, skimModule } from '@tfshape/model';
import { describe, expect, test } from 'vitest';

const sourcesOf = (files) =>
  Object.entries(files).map(([name, text]) => new Source(name, typeof text === 'string' ? text : JSON.stringify(text)));
const read = (files) => readModule('app', sourcesOf(files));
const textOf = ({ source, value }) => source.slice(value);
const valuesOf = (block) =>
  Object.fromEntries([...block.arguments].map(([name, argument]) => [name, textOf(argument)]));
const messages = ({ diagnostics }) => diagnostics.map(({ file, line, message }) => `${file}:${line} ${message}`);

describe('overrides', () => {
  test('replace arguments and nested blocks, and merge lifecycle', () => {
    const { resources, diagnostics } = read({
      'a_override.tf': 'resource "t" "a" {\nsize = 2\ndisk { n = 3 }\nlifecycle { prevent_destroy = true }\n}\n',
      'main.tf':
        'resource "t" "a" {\nname = "a"\nsize = 1\ndynamic "disk" {}\nnic {}\nlifecycle { ignore_changes = all }\n}\n',
    });
    const block = resources.get('t.a');
    expect(diagnostics).toEqual([]);
    expect(block.source.name).toBe('main.tf');
    expect(valuesOf(block)).toEqual({ name: '"a"', size: '2' });
    expect(block.blocks.map((inner) => [inner.type, valuesOf(inner)])).toEqual([
      ['nic', {}],
      ['disk', { n: '3' }],
      ['lifecycle', { ignore_changes: 'all', prevent_destroy: 'true' }],
    ]);
  });

  test('replace version constraints one by one', () => {
    const settings = (version, providers) =>
      `terraform {\nrequired_version = "${version}"\nrequired_providers {\n${providers}\n}\n}\n`;
    const { requires } = read({
      'main.tf': settings('>= 1', 'a = "1"\nb = "1"'),
      'override.tf': settings('>= 2', 'b = "2"'),
    }).interface;
    expect(requires.terraform).toBe('>= 2');
    expect([...requires.providers].map(([name, { version }]) => name + version)).toEqual(['a1', 'b2']);
  });

  test.each([
    ['output "b" {}', 'There is no output b to override.'],
    ['locals { b = 1 }', 'There is no local value b to override.'],
    ['output "a" { depends_on = [t.a] }', 'An override file cannot set depends_on.'],
    ['moved {}', 'An override file cannot hold moved blocks.'],
  ])('cannot hold %s', (text, message) => {
    expect(messages(read({ 'main.tf': 'output "a" { value = 1 }', 'override.tf': text }))).toEqual([
      `override.tf:1 ${message}`,
    ]);
  });
});

test('JSON syntax has blocks, and templates with places in the file', () => {
  const module = read({
    'main.tf.json': {
      variable: { a: { type: 'object({ b = string })', default: { b: '${literal}' } } },
      resource: { t: { r: { '//': 'note', name: '"\n${var.a.b}', lifecycle: { ignore_changes: ['name'] } } } },
    },
  });
  const resource = module.resources.get('t.r');
  const { source, value } = resource.arguments.get('name');
  expect(module.diagnostics).toEqual([]);
  expect([...resource.arguments.keys(), resource.blocks[0].type]).toEqual(['name', 'lifecycle']);
  expect(referencesOf(value).map(({ expression }) => source.slice(expression))).toEqual(['var.a']);
  expect(evaluateConstant(module.variables.get('a').arguments.get('default').value).data).toEqual({ b: '${literal}' });
  expect(source.slice(declarationOf(module, ['a', 'b']).range)).toBe('b');
});

test('a call has its address, also from locals, and only its inputs', () => {
  const { calls } = read({
    'main.tf': `locals {
      base = "../modules"
      loop = local.loop
    }
    module "a" {
      source = "\${local.base}/vm"
      count  = 1
      name   = "a"
      _ { count = 2 }
    }
    module "b" { source = local.loop }`,
  });
  expect(calls.get('a').address).toBe('../modules/vm');
  expect(valuesOf({ arguments: calls.get('a').inputs })).toEqual({ name: '"a"', count: '2' });
  expect(calls.get('b').address).toBeUndefined();
});

test('a faulty declaration costs only itself', () => {
  const module = read({
    'main.tf': 'variable "a" { type = strin }\nvariable "b" {}\ndata "t" "a" {}\ndata "t" "a" {}\n',
  });
  expect([...module.interface.attributes.keys()]).toEqual(['b']);
  expect(messages(module)).toEqual([
    'main.tf:1 This is not a type.',
    'main.tf:4 The resource data.t.a is already declared at main.tf:3.',
  ]);
});

test('an attribute is declared at its name, through any collection', () => {
  const module = read({
    'main.tf': 'variable "a" { type = map(list(object({ b = optional(tuple([bool, object({ c = any })])) }))) }',
  });
  const at = (...path) => {
    const found = declarationOf(module, path);
    return found?.source.slice(found.range);
  };
  expect([at('a'), at('a', 'k', 0, 'b'), at('a', '*', '*', 'b', 1, 'c'), at('a', 'k', 0, 'd'), at('e')]).toEqual([
    'variable "a"',
    'b',
    'c',
    undefined,
    undefined,
  ]);
});

test('a folder gives the files that OpenTofu loads, and an unreadable one is a diagnostic', () => {
  const names = ['a.tf', 'a.tofu', 'a.tf.json', 'b.tf', 'b.tf~', '.#b.tf', 'c.tfvars'];
  const host = {
    list: () => names.map((name) => ({ name, kind: 'file', isLink: false })),
    load(path) {
      if (path === 'app/b.tf') throw InputError.in(path, { message: 'Cannot read it.' });
      return new Source(path, path.endsWith('.json') ? '{}' : 'variable "a" {}');
    },
  };
  expect(moduleFilesIn(host, 'app')).toEqual(['app/a.tf.json', 'app/a.tofu', 'app/b.tf']);
  const module = loadModuleFrom(host, 'app');
  expect(messages(module)).toEqual(['app/b.tf:1 Cannot read it.']);
  expect([...module.variables.keys()]).toEqual(['a']);
});

test('skimming leaves resources empty, and finds their ends', () => {
  const text =
    'resource "t" "a" {\n  x = "${{ y = "}" }}" # }\n  z = <<T\n}\nT\n}\noutput "b" {\n  value = { data = 1 }\n}\n';
  const [skimmed, whole] = [skimModule, readModule].map((reader) => reader('app', sourcesOf({ 'main.tf': text })));
  expect(skimmed.resources.get('t.a')).toMatchObject({
    range: whole.resources.get('t.a').range,
    arguments: { size: 0 },
  });
  expect(skimmed.outputs).toEqual(whole.outputs);
  expect(skimModule('app', sourcesOf({ 'main.tf': 'resource "t" "a" {\n' })).unparsed).toHaveLength(1);
});
