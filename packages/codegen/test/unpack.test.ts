import { ProviderSchema, printFactory, printForwarding, printResource } from '@tfshape/codegen';
import { Source } from '@tfshape/core';
import { diffInterfaces } from '@tfshape/model';
import { expect, test } from 'vitest';
import { moduleOf, SERVICE } from '../../../test/support/modules.js';
import { PROVIDER_SCHEMA } from '../../../test/support/provider.js';

const provider = new ProviderSchema(new Source('schema.json', JSON.stringify(PROVIDER_SCHEMA)));
const unpack = (options) => printResource(provider, 'demo_app_server', options);
const attributesOf = (text) => [...moduleOf(text).attributes.get('app_server').shape.attributes.keys()];

test('a resource is unpacked at every nesting mode', async () => {
  await expect(unpack()).toMatchFileSnapshot('golden/resource.tf');
});

test('only, except and set choose what the variable holds', () => {
  expect(attributesOf(unpack({ only: ['boot.size', 'legacy'] }))).toEqual(['name', 'legacy', 'nic', 'boot']);
  expect(attributesOf(unpack({ except: ['users', 'route', 'timeouts', 'password'] }))).toEqual([
    'name',
    'tags',
    'nic',
    'boot',
  ]);
  const fixed = unpack({ only: ['name'], set: new Map([['name', '"app-${terraform.workspace}"']]) });
  expect(attributesOf(fixed)).toEqual(['nic']);
  expect(fixed).toContain('name = "app-${terraform.workspace}"');
});

test.each([
  [() => printResource(provider, 'demo_app_sever'), 'There is no resource type'],
  [() => unpack({ except: ['name'] }), 'is required'],
  [() => unpack({ only: ['nic.netwrok'] }), 'no argument or block'],
  [() => unpack({ set: new Map([['name', '"a"\n}']]) }), 'not an HCL expression'],
])('a request that cannot be met is refused (%#)', (run, message) => expect(run).toThrow(message));

test('the factory spells out the default of a nullable variable, and passes null for another', async () => {
  const text = printFactory(moduleOf(SERVICE), {
    name: 'app',
    source: './app',
    data: 'apps/${x}',
    defaults: 'shared.yaml',
  });
  await expect(text).toMatchFileSnapshot('golden/factory.tf');
});

test('a forwarding root has the interface of its module', () => {
  const module = moduleOf(SERVICE);
  expect(diffInterfaces(module, moduleOf(printForwarding(module, { name: 'app', source: './app' })))).toEqual([]);
});
