import { cpSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { folderWith, read, write } from '../../../test/support/files.js';
import { variable } from '../../../test/support/modules.js';
import { tfshape, validate } from '../../../test/support/programs.js';

const PUBLISHED = 'site/app/1.0.0.schema.json';
const publish = (folder, version = '1.0.0', from = '--module app') =>
  tfshape(folder, `publish ${from} --name app --to site --version ${version} --base-url https://example.com`);

const SECRETS = `
variable "password" {
  description = "Defaults to SECRET-one."
  type        = string
  sensitive   = true
  default     = "SECRET-one"
  validation {
    condition     = length(var.password) > 5
    error_message = "Use more than 5 characters, as SECRET-one has."
  }
}
variable "token" {
  type      = string
  ephemeral = true
  default   = "SECRET-two"
  validation {
    condition     = var.size < 9 || var.token != "SECRET-two"
    error_message = "Change it."
  }
}
variable "logins" {
  type      = list(object({ pin = optional(string, "SECRET-three") }))
  sensitive = true
  default   = []
  validation {
    condition     = alltrue([for login in var.logins : length(login.pin) > 3])
    error_message = "Use a longer pin."
  }
}
variable "size" {
  type    = number
  default = 1
}
`;

describe('a published schema', () => {
  test('holds no sensitive default, and still judges what is written', async () => {
    const folder = folderWith({
      'app/variables.tf': SECRETS,
      'good.yaml': 'logins: [{}]',
      'bad.yaml': 'password: abc\nlogins: [{pin: a}]',
    });
    expect(await publish(folder)).toMatchObject({ code: 0 });
    expect(read(folder, PUBLISHED)).not.toContain('SECRET');
    expect(read(folder, PUBLISHED)).toContain('Default: 1.');
    const { found } = await validate(folder, `--schema ${PUBLISHED} good.yaml bad.yaml`);
    expect(found.map((place) => place.split(' ')[0])).toEqual(['bad.yaml:1', 'bad.yaml:2']);
    expect((await publish(folder)).stdout).toContain('Already published');
  });

  test('is the same from a module and from its import, which says that it copies secrets', async () => {
    const folder = folderWith({ 'app/variables.tf': SECRETS });
    expect((await tfshape(folder, 'import app --out app.json')).stderr).toContain('password, token, logins.*.pin');
    await publish(folder);
    expect((await publish(folder, '1.0.0', '--schema app.json')).stdout).toContain('Already published');
  });

  test('gives no wiring, which would pass null for a default that it lacks', async () => {
    const folder = folderWith({ 'app/variables.tf': SECRETS });
    await publish(folder);
    expect(await tfshape(folder, `unpack module --schema ${PUBLISHED} --source ./app --data apps`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('without its sensitive defaults'),
    });
  });

  test('holds none of a plain schema, behind references or in the default of a parent', async () => {
    const schema = {
      type: 'object',
      definitions: { login: { properties: { pin: { default: 'SECRET-1' } } }, key: { format: 'password' } },
      properties: {
        login: { writeOnly: true, allOf: [{ $ref: '#/definitions/login' }] },
        key: { $ref: '#/definitions/key', default: 'SECRET-2', examples: ['SECRET-3'] },
        links: { items: { properties: { key: { $ref: '#/definitions/key' } } }, default: [{ key: 'SECRET-4' }] },
        size: { default: 7 },
      },
    };
    const folder = folderWith({ 'plain.json': schema });
    expect(await publish(folder, '1.0.0', '--schema plain.json')).toMatchObject({ code: 0 });
    expect(read(folder, PUBLISHED)).not.toContain('SECRET');
    expect(JSON.parse(read(folder, PUBLISHED)).properties.size.default).toBe(7);
  });
});

describe('a registry that 0.1.0 wrote', () => {
  const stored = () => {
    const folder = folderWith();
    cpSync(new URL('stored/generated-0.1.0', import.meta.url), folder, { recursive: true });
    return folder;
  };

  test('takes the same module at the same version, and stays as it is', async () => {
    const folder = stored();
    const files = () =>
      [PUBLISHED, 'site/app/latest.schema.json', 'site/catalog.json'].map((path) => read(folder, path));
    const before = files();
    expect(await publish(folder)).toMatchObject({ code: 0, stdout: expect.stringContaining('Already published') });
    expect(files()).toEqual(before);
    write(folder, { 'app/more.tf': variable('size', 'default = 1') });
    expect(await publish(folder)).toMatchObject({ code: 1 });
  });

  test('takes the same module though its conditions once became other patterns, but not a changed condition', async () => {
    const folder = stored();
    write(folder, { [PUBLISHED]: read(folder, PUBLISHED).replace('"pattern": "^', '"pattern": "^(?:)') });
    expect(read(folder, PUBLISHED)).toContain('^(?:)');
    expect(await publish(folder)).toMatchObject({ code: 0 });
    write(folder, { 'app/variables.tf': read(folder, 'app/variables.tf').replace(']+$', ']*$') });
    expect(await publish(folder)).toMatchObject({ code: 1 });
    expect(await publish(folder, '1.0.1')).toMatchObject({ code: 1 });
  });

  test('takes a patch that only leaves the secrets out', async () => {
    const folder = stored();
    expect(await publish(folder, '1.0.1')).toMatchObject({ code: 0 });
    expect(read(folder, 'site/app/latest.schema.json')).not.toContain('SECRET');
  });
});

test('a removed output needs a major version, unless the earlier one was published without outputs', async () => {
  const folder = folderWith({ 'app/variables.tf': variable('a'), 'app/outputs.tf': 'output "id" {\n  value = 1\n}\n' });
  await publish(folder);
  write(folder, { 'app/outputs.tf': '' });
  expect(await publish(folder, '1.0.1')).toMatchObject({ code: 1, stderr: expect.stringContaining('id') });
  const {
    'x-terraform': { outputs: _, ...annotation },
    ...schema
  } = JSON.parse(read(folder, PUBLISHED));
  write(folder, { [PUBLISHED]: { ...schema, 'x-terraform': annotation } });
  expect(await publish(folder, '1.0.1')).toMatchObject({ code: 0 });
});

test.each([
  ['import app --out app.json', 'app.json'],
  ['publish --module app --to site --version 1.0.0 --base-url https://example.com', PUBLISHED],
])('with --defaults, %s stops requiring what that file sets', async (command, path) => {
  const zone = 'type = string\nvalidation {\ncondition = startswith(var.zone, "n")\nerror_message = "Go north."\n}';
  const folder = folderWith({
    'app/variables.tf': variable('name') + variable('zone', zone),
    'all.tfvars': 'zone = "north"\n',
    'good.yaml': 'name: a',
    'bad.yaml': 'name: a\nzone: south',
  });
  expect(await tfshape(folder, `${command} --defaults all.tfvars`)).toMatchObject({ code: 0 });
  expect(JSON.parse(read(folder, path)).required).toEqual(['name']);
  const { found } = await validate(folder, `--schema ${path} good.yaml bad.yaml`);
  expect(found).toEqual([expect.stringContaining('bad.yaml:2')]);
});
