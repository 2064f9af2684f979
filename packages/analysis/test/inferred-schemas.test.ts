import { describe, expect, test } from 'vitest';
import { folderWith, read, write } from '../../../test/support/files.js';
import { tfshape, typeErrors } from '../../../test/support/programs.js';
import { inRepository, workspaceWith } from '../../../test/support/trees.js';

const LOADER = `locals {
  apps = { for f in fileset("apps", "*.yaml") : f => yamldecode(file("apps/\${f}")) }
}\n`;

const CHILD = `variable "location" {
  description = "Where it lives."
  type        = string
  default     = "EU"
  validation {
    condition     = contains(["EU", "US"], var.location)
    error_message = "Use EU or US."
  }
}
variable "retention" {
  type    = object({ days = number, locked = optional(bool, false) })
  default = null
}
variable "labels" {
  type    = map(string)
  default = {}
}
variable "token" {
  type      = string
  sensitive = true
  default   = null
}
resource "terraform_data" "this" {
  input = [var.location, var.retention, var.labels, var.token]
}\n`;

function resourceWith(input) {
  return `resource "terraform_data" "app" {\n  for_each = local.apps\n  input = ${input}\n}\n`;
}

function callWith(args) {
  return `module "app" {\n  source = "./child"\n  for_each = local.apps\n${args}\n}\n`;
}

function factory(code, ...samples) {
  const data = samples.map((text, index) => [`apps/${index}.yaml`, text]);
  return { 'main.tf': LOADER + code, 'child/main.tf': CHILD, ...Object.fromEntries(data) };
}

async function infer(files, data = 'apps') {
  return (await workspaceWith(files).inferSchema(inRepository('.'), inRepository(data))).schema;
}

describe('from the reads', () => {
  test('a bare read requires a key, and try or lookup gives a default', async () => {
    const input = '[each.value.name, try(each.value.size, 2), lookup(each.value, "tier", "web")]';
    expect(await infer(factory(resourceWith(input), 'name: a'))).toMatchObject({
      type: 'object',
      required: ['name'],
      properties: { name: {}, size: { default: 2 }, tier: { default: 'web' } },
      additionalProperties: false,
    });
  });

  test.each([
    ['differ', '[try(each.value.size, 2), try(each.value.size, 3)]'],
    ['are computed', 'try(each.value.size, each.key)'],
  ])('there is no default where the fallbacks %s', async (_, input) => {
    expect((await infer(factory(resourceWith(input), '{}'))).properties.size).toEqual({});
  });

  test.each([
    ['a filter tests for it', '[for app in [each.value] : app.port if try(app.port, null) != null]', 'port: 1'],
    ['a condition guards the read', 'each.key == "0.yaml" ? each.value.port : 0', 'port: 1'],
    ['a file lacks it', '[for app in [each.value] : app.port if length(app) > 0]', 'port: 1', '{}'],
  ])('a key is not required when %s', async (_, input, ...samples) => {
    const { required, properties } = await infer(factory(resourceWith(input), ...samples));
    expect(required).toBeUndefined();
    expect(properties).toHaveProperty('port');
  });

  test('a file that is being typed does not make a key optional', async () => {
    const workspace = workspaceWith(factory(resourceWith('each.value.name'), '{}'));
    expect((await workspace.inferredSchemaOf(inRepository('apps/0.yaml'))).schema.required).toEqual(['name']);
  });

  test('a text inside a file is no file of that kind', async () => {
    const { properties } = await infer(factory(resourceWith('yamldecode(each.value.inner).size'), 'inner: "size: 1"'));
    expect(Object.keys(properties)).toEqual(['$schema', 'inner']);
  });

  test('a loop over what no file has yet gives the keys of its elements', async () => {
    const input = '[for disk in try(each.value.disks, []) : [disk.size, try(disk.kind, "ssd")]]';
    expect((await infer(factory(resourceWith(input), '{}'))).properties.disks).toMatchObject({
      type: ['array', 'null'],
      items: { required: ['size'], properties: { kind: { default: 'ssd' } }, additionalProperties: false },
    });
  });

  test('a mapping that is passed on whole is open', async () => {
    const input = '[jsonencode(each.value.theme), each.value.theme.name]';
    const { theme } = (await infer(factory(resourceWith(input), 'theme: {name: a}'))).properties;
    expect(theme).toEqual({ type: 'object', required: ['name'], properties: { name: {} } });
  });

  test('a value that may be a name or an object has no type', async () => {
    const input = 'try(each.value.owner.name, each.value.owner)';
    const { owner } = (await infer(factory(resourceWith(input), 'owner: {name: a}'))).properties;
    expect(owner).toEqual({ properties: { name: {} } });
  });

  test('flatten takes one object or a list of them', async () => {
    const input = '[for host in flatten([try(each.value.hosts, [])]) : host.name]';
    const { hosts } = (await infer(factory(resourceWith(input), 'hosts: {name: a}', 'hosts: [{name: b}]'))).properties;
    expect(hosts).toMatchObject({
      type: ['object', 'array', 'null'],
      properties: { name: {} },
      items: { properties: { name: {} } },
    });
  });

  test('an entry that is read by name also has what a loop reads of every entry', async () => {
    const input = '[try(each.value.pools.main.zone, null), [for pool in each.value.pools : pool.size]]';
    const { pools } = (await infer(factory(resourceWith(input), 'pools: {spare: {size: 1}}'))).properties;
    expect(Object.keys(pools.properties.main.properties)).toEqual(['size', 'zone']);
    expect(Object.keys(pools.additionalProperties.properties)).toEqual(['size']);
  });
});

describe('from the variables', () => {
  const ALL = callWith(`location = each.value.location
retention = try(each.value.policy.retention, null)
labels = try(each.value.labels, {})
token = try(each.value.token, "swordfish")`);

  test('come types, rules and descriptions', async () => {
    const { location, policy, labels } = (await infer(factory(ALL, 'location: EU'))).properties;
    expect(location).toEqual({ description: 'Where it lives.', type: 'string', enum: ['EU', 'US'] });
    expect(labels).toEqual({ type: ['object', 'null'], default: {}, additionalProperties: { type: 'string' } });
    expect(policy.properties.retention).toMatchObject({
      required: ['days'],
      properties: { days: { type: 'number' }, locked: { default: false } },
      additionalProperties: false,
    });
  });

  test('a scalar that Terraform converts stays allowed, and a mistake in a file does not become so', async () => {
    const sample = 'location: EU\nlabels: {year: 2024}\npolicy: {retention: {days: many}}';
    const { labels, policy } = (await infer(factory(ALL, sample))).properties;
    expect(labels.additionalProperties.type).toEqual(['string', 'number']);
    expect(policy.properties.retention.properties.days.type).toBe('number');
  });

  test('the fallback of a sensitive value is left out', async () => {
    const schema = await infer(factory(ALL, 'location: EU'));
    expect(schema.properties.token.writeOnly).toBe(true);
    expect(JSON.stringify(schema)).not.toContain('swordfish');
  });

  test('a file that a merge completes need not have what the type requires', async () => {
    const files = factory(callWith('retention = merge({ days = 7 }, each.value)'), 'days: 1');
    const { required, properties } = await infer(files);
    expect(required).toBeUndefined();
    expect(Object.keys(properties)).toEqual(['$schema', 'days', 'locked']);
  });

  test('a key leads to the attribute that declares it, or else to the code that reads it', async () => {
    const inferred = await workspaceWith(factory(ALL, 'location: EU')).inferredSchemaOf(inRepository('apps/0.yaml'));
    const textAt = (...path) => inferred.declarationOf(path)?.source.slice(inferred.declarationOf(path).range);
    expect(textAt('policy', 'retention', 'days')).toBe('days');
    expect(textAt('policy')).toBe('each.value.policy');
    expect(textAt('colour')).toBeUndefined();
  });
});

describe('import --data', () => {
  const BUCKETS = factory(
    callWith('location = each.value.location\nretention = try(each.value.retention, null)') +
      resourceWith('try(each.value.versioned, false)'),
    'location: EU',
  );

  test('writes a schema that validate and types can use', async () => {
    const project = folderWith(BUCKETS);
    expect((await tfshape(project, 'import . --data apps --out app.schema.json')).code).toBe(0);
    const verdictOn = async (text) =>
      (await tfshape(write(project, { 'try.yaml': text }), 'validate --schema app.schema.json try.yaml')).code;
    expect(await verdictOn('location: US\nretention: {days: 30}\nversioned: true\n')).toBe(0);
    expect(await verdictOn('location: US\nretention: {days: 30, lokced: true}\n')).toBe(1);
    expect(await verdictOn('location: ASIA\n')).toBe(1);
    const { stdout } = await tfshape(project, 'types --schema app.schema.json');
    write(project, { 'app.ts': `${stdout}\nexport const app: Apps = { location: 'EU', versioned: true };\n` });
    expect(await typeErrors(project, 'app.ts')).toBe('');
  });

  test('with --check fails once the code reads another key', async () => {
    const project = folderWith(BUCKETS);
    const command = 'import . --data apps --out app.schema.json';
    await tfshape(project, command);
    expect((await tfshape(project, `${command} --check`)).code).toBe(0);
    write(project, { 'main.tf': read(project, 'main.tf').replace('versioned', 'archived') });
    expect((await tfshape(project, `${command} --check`)).code).toBe(1);
  });

  test('with --defaults does not require what that file sets', async () => {
    const project = folderWith({ ...BUCKETS, 'defaults.yaml': 'location: EU\n' });
    const requiredBy = async (command) => JSON.parse((await tfshape(project, command)).stdout).required;
    expect(await requiredBy('import . --data apps')).toEqual(['location']);
    expect(await requiredBy('import . --data apps --defaults defaults.yaml')).toBeUndefined();
  });

  test('takes a glob, and a var file that names the folder', async () => {
    const project = folderWith({
      'main.tf': `variable "folder" {}
output "all" {
  value = [
    [for f in fileset(var.folder, "*/.config.yaml") : yamldecode(file("\${var.folder}/\${f}")).title],
    [for f in fileset(var.folder, "*/app-*.yaml") : yamldecode(file("\${var.folder}/\${f}")).size],
  ]
}\n`,
      'prod.tfvars': 'folder = "teams"\n',
      'teams/web/.config.yaml': 'title: Web\n',
      'teams/web/app-shop.yaml': 'size: 1\n',
    });
    const { stdout } = await tfshape(project, 'import . --data teams/*/.config.yaml --var-file prod.tfvars');
    expect(JSON.parse(stdout)).toMatchObject({ title: 'teams', required: ['title'] });
    expect(stdout).not.toContain('size');
    const unset = await tfshape(project, 'import . --data teams');
    expect(unset).toMatchObject({ code: 2, stderr: expect.stringContaining('set it with --var-file') });
  });
});
