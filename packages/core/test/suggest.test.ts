import { nearNames, renameRemedy } from '@tfshape/core';
import { expect, test } from 'vitest';

test.each([
  ['machineType', 'machine_type', true],
  ['MACHINE-TYPE', 'machine_type', true],
  ['machinetype', 'machine_type', true],
  ['lable', 'label', true],
  ['deletion_protecton', 'deletion_protection', true],
  ['descripshon', 'description', true],
  ['policy', 'policies', true],
  ['tag', 'tags', true],
  ['role_bindings', 'roles_bindings', true],
  ['type_machine', 'machine_type', true],
  ['cluster_addons', 'addons', false],
  ['size', 'size_gb', false],
  ['encryption_set_id', 'encryption_set_resource_id', false],
  ['size_mb', 'size_gb', false],
  ['host_id', 'host_ip', false],
])('%s is a near miss of %s, and certainly meant: %s', (written, name, isCertain) => {
  expect(nearNames(written, ['zone', name])).toEqual([name]);
  expect(renameRemedy(written, ['zone', name], () => false)).toEqual({ kind: 'rename', to: name, isCertain });
});

test.each([
  ['min_size', 'max_size'],
  ['ingress_rules', 'egress_rules'],
  ['enable_logging', 'disable_logging'],
  ['include', 'exclude'],
  ['ipv4_range', 'ipv6_range'],
  ['host', 'port'],
  ['id', 'ip'],
  ['name', 'name'],
  ['name', 'service_account_name'],
])('%s is no near miss of %s', (written, name) => expect(nearNames(written, [name])).toEqual([]));

test('only the likeliest names are given, and all of those', () => {
  expect(nearNames('size_b', ['size', 'size_gb', 'disk_size_b', 'size_mb'])).toEqual(['size_gb', 'size_mb']);
  expect(nearNames('label', ['node_label', 'labels'])).toEqual(['labels']);
});

test('a name that is set already is no certain remedy', () =>
  expect(renameRemedy('lable', ['label'], () => true)).toMatchObject({ to: 'label', isCertain: false }));
