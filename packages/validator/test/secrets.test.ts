import { findingOf, LIMITS, Source } from '@tfshape/core';
import { readDocument } from '@tfshape/documents';
import { parseModule, schemaDocument } from '@tfshape/model';
import { describe, expect, test } from 'vitest';
import { readModuleCalls, Validator } from '../src/index.js';
import { Reporter, Secrets } from '../src/internal.js';

const VARIABLES = `
variable "password" {
  type      = string
  sensitive = true
  default   = null
}
variable "token" {
  type      = number
  ephemeral = true
  default   = null
}
variable "login" {
  type      = object({ user = optional(string), pin = optional(number) })
  sensitive = true
  default   = null
}
variable "keys" {
  type      = map(number)
  sensitive = true
  default   = {}
}
variable "link" {
  type = object({
    host = optional(string)
    port = optional(number)
    # tfshape:sensitive
    key = optional(string)
  })
  default = null
}
variable "size" {
  type    = number
  default = 1
}
variable "ports" {
  type    = list(number)
  default = []
}
variable "name" {
  type    = string
  default = "app"
  validation {
    condition     = length(var.name) < 8
    error_message = "The name \${var.name} is too long."
  }
}
`;
const validator = new Validator(parseModule([new Source('variables.tf', VARIABLES)]));
const plain = new Validator(
  schemaDocument({
    type: 'object',
    additionalProperties: false,
    properties: { password: { type: 'string', format: 'password' }, size: { type: 'number' } },
  }),
);
const check = (text, by = validator) => by.check([readDocument(new Source('a.yaml', text))]);

describe('a diagnostic shows no secret', () => {
  test.each([
    ['that is ephemeral', 'token: SECRET'],
    ['read as an anchor', '{password: &SECRET , size: x}'],
    ['whose first word is read as an anchor', '{password: &SECRET rest, size: x}'],
    ['read as an alias', 'password: *SECRET'],
    ['read as a tag', 'password: !SECRET'],
    ['read as a comment', 'sizes: {password: #SECRET\n }'],
    ['read as a mapping', 'password: {SECRET}'],
    ['read as a key of a sensitive object', 'login: {SECRET}'],
    ['split at a comma', 'link: {key: abc,SECRET}'],
    ['split twice', 'link: {key: abc, SECRET,SECRET2, host: a}'],
    ['split before a colon', 'link: {key: abc,SECRET: SECRET2}'],
    ['split in a sensitive object', 'login: {user: abc,SECRET}'],
    ['that ran into its key', 'login: {user:SECRET}'],
    ['that the line above swallowed', 'size: 1\n  password:SECRET'],
    ['that an alias takes elsewhere', 'password: &p SECRET\nsize: *p'],
    ['that an alias brings from elsewhere', 'size: &p SECRET\npassword: *p'],
    ['that is long and shared', `password: &p SECRET${'x'.repeat(99)}\nsize: *p`],
    ["that an alias takes into a condition's message", 'password: &p SECRET-long\nname: *p'],
    ['that a merge takes elsewhere', 'login: &l {user: SECRET}\nports: [*l]'],
    ['that is the key of a sensitive map', 'keys: {SECRET: x}'],
    ['in a comment', 'size: x # password: SECRET'],
  ])('%s', (_, text) => {
    const { diagnostics } = check(text);
    expect(diagnostics).not.toEqual([]);
    expect(JSON.stringify(diagnostics)).not.toContain('SECRET');
  });

  test.each(['{password: abc,SECRET}', 'password:SECRET', 'password: &p SECRET\nsize: *p'])(
    'under a plain schema: %j',
    (text) => {
      const { diagnostics } = check(text, plain);
      expect(diagnostics).not.toEqual([]);
      expect(JSON.stringify(diagnostics)).not.toContain('SECRET');
    },
  );
});

test('a split secret gets advice to quote it, and a typo beside a secret is still named', () => {
  expect(check('link: {key: abc,def}').diagnostics).toMatchObject([
    { pointer: '/link', help: 'Put the whole value in double quotes.', excerpt: { text: 'link: {key: *******}' } },
  ]);
  expect(check('link: {key: abc,hots: a}').diagnostics).toMatchObject([{ help: 'Did you mean host?' }]);
});

test('redacted values hide ephemeral ones, and what an alias shares with a secret', () => {
  const [input] = check('token: 12\npassword: &p abc\nname: *p\nsize: 3').accepted;
  expect(input.redactedValues()).toMatchObject({ token: '(sensitive)', name: '(sensitive)', size: 3 });
});

test('a value that a module call marks as sensitive is hidden, though its variable is not', () => {
  const { calls } = readModuleCalls(new Source('main.tf', 'module "a" {\n  size = sensitive("SECRET")\n}\n'));
  const { diagnostics } = validator.check([calls[0].document()]);
  expect(diagnostics).toMatchObject([{ code: 'wrong-type' }]);
  expect(JSON.stringify(diagnostics)).not.toContain('SECRET');
});

test('names alone are enough to mask an excerpt', () => {
  const document = readDocument(new Source('a.yaml', '{secret: abc, size: x}'));
  const reporter = new Reporter(new Secrets({ secret: new Set(['secret']) }));
  expect(reporter.at(document, { start: 20, end: 21 }, ['size'], findingOf('wrong-type', 'Wrong.'))).toMatchObject([
    { column: 21, pointer: '/size', excerpt: { text: '{secret: ***, size: x}' } },
  ]);
});

describe('the diagnostics of one file', () => {
  test.each([7, 9000])('stop at the limit, and %i more are counted', (more) => {
    const { diagnostics } = check(`ports:\n${'- x\n'.repeat(LIMITS.diagnostics + more)}`);
    expect(diagnostics).toHaveLength(LIMITS.diagnostics + 1);
    expect(diagnostics.at(-1)).toMatchObject({
      code: 'limit',
      severity: 'error',
      message: expect.stringContaining(`has ${more} more problems`),
    });
  });

  test('keep an error that follows many warnings, and count warnings as a warning', () => {
    const inputs = `${'- size:\n'.repeat(LIMITS.diagnostics + 1)}- size: x\n`;
    const { diagnostics } = validator.check([readDocument(new Source('a.yaml', inputs))], { each: '/' });
    expect(diagnostics.slice(-2)).toMatchObject([{ code: 'wrong-type' }, { code: 'limit', severity: 'warning' }]);
  });
});
