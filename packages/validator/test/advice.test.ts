import { Validator } from '@tfshape/validator';
import { expect, test } from 'vitest';
import { moduleOf, variable } from '../../../test/support/modules.js';

const optional = (...names) => `object({ ${names.map((name) => `${name} = optional(string)`).join(', ')} })`;
const TYPES = {
  addons: 'any',
  cluster_tags: 'any',
  kubernetes_version: 'string',
  name: 'string',
  os_disk: optional('encryption_set_id'),
  data_disk: optional('encryption_set_resource_id', 'size_gb', 'size_mb', 'display_name'),
  routes: `map(${optional('next_hop')})`,
};
const module = moduleOf(
  Object.entries(TYPES)
    .map(([name, type]) => variable(name, `type = ${type}`, 'default = null'))
    .join(''),
);
const check = (text, file = 'in.yaml') => new Validator(module).validate(text, { file }).diagnostics;

test.each([
  ['data_disk: {encryption_set_id: a}', 'encryption_set_resource_id'],
  ['cluster_addons: {}', 'addons'],
  ['cluster_version: a', 'kubernetes_version'],
  ['disk_os: {}', 'os_disk'],
  ['data_disk: {size_b: a}', 'size_gb or size_mb'],
  ['name: a\ndata_disk: {name: b}', 'display_name'],
  ['data_disk: {name: b}', 'display_name or name, at the top level'],
  ['size_gb: a', 'data_disk.size_gb'],
  ['next_hop: a', 'routes[*].next_hop'],
  ['routes: {"*": {nexthop: a}}', 'next_hop'],
])('%j is taken for %s', (text, meant) => expect(check(text)).toMatchObject([{ help: `Did you mean ${meant}?` }]));

test.each([
  ['in.tfvars', 'name = 10.0', 'warning'],
  ['in.tfvars', 'name = 1e3', 'warning'],
  ['in.tfvars.json', '{"name": 10.00}', 'warning'],
  ['in.tfvars', 'name = 1.10', 'error'],
  ['in.tfvars', 'name = 010', 'error'],
  ['in.tfvars', 'name = 1234e56', 'error'],
  ['in.yaml', 'name: 10.0', 'error'],
])('in %s, %s for a string has the severity %s', (file, text, severity) =>
  expect(check(text, file)).toMatchObject([{ code: 'changed-text', severity }]),
);

function withRule(...checks) {
  const rules = [{ code: 'house', severity: 'error', effect: 'schema', reason: '', example: '', checks }];
  return new Validator({ ...module, ruleSet: 'house' }, { ruleSets: { house: { rules, context: (all) => all } } });
}
const pointers = (validator, text) => validator.validate(text).diagnostics.map(({ pointer }) => pointer);

test.each(['data_disk.sise_gb', 'nmae', 'name.*', 'routes.next_hop.next'])('a rule at %s is refused', (at) =>
  expect(() => withRule({ at, test: () => false })).toThrow(`looks at ${at}`),
);

test('a rule for one key of a map runs beside a rule for every key', () => {
  const validator = withRule(
    { at: 'routes.*', test: (_, __, path) => path[1] === '*' && 'Name it.' },
    { at: 'routes.default.next_hop', test: () => 'Leave it.' },
  );
  expect(pointers(validator, 'routes: {"*": {}, default: {next_hop: a}}')).toEqual([
    '/routes/*',
    '/routes/default/next_hop',
  ]);
});

test('a rule can demand a value that is absent or null', () => {
  const validator = withRule(
    { at: 'routes.*.next_hop', absent: () => 'Give a hop.' },
    { at: 'name', absent: (all) => all.routes !== null && 'Routes need a name.' },
  );
  expect(pointers(validator, '{}')).toEqual([]);
  expect(pointers(validator, 'routes: {a: {}, b: {next_hop: x}, c: {next_hop: null}}')).toEqual([
    '/name',
    '/routes/a/next_hop',
    '/routes/c/next_hop',
  ]);
});

test.each([
  ['{acme: 1, acme: 2}', 'duplicate-key'],
  ['{acme: 1, <<: {acme: 2}}', 'merge-overwrites'],
])('the key that %s loses is named, unless its map is sensitive', (value, code) => {
  const validator = new Validator(
    moduleOf(
      variable('open', 'default = {}') + variable('tokens', 'type = map(string)', 'sensitive = true', 'default = {}'),
    ),
  );
  const [open, secret] = ['open', 'tokens'].map((name) => validator.validate(`${name}: ${value}`).diagnostics);
  expect(open).toMatchObject([{ code, message: expect.stringContaining('key acme') }]);
  expect(secret).toMatchObject([{ code }]);
  expect(JSON.stringify(secret)).not.toContain('acme');
});
