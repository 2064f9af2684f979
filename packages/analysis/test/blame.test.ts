// Where a finding points. The expected ranges stand between « and ».
import { describe, expect, test } from 'vitest';
import { expectRanges } from '../../../test/support/trees.js';

const isLow = (list) => `alltrue([for port in ${list} : port < 1024])`;

const CONDITIONS = {
  'a for': [isLow('var.app.ports')],
  'a local': [isLow('local.ports'), 'ports = var.app.ports'],
  'two locals': ['local.ok', `ports = var.app.ports\nok = ${isLow('local.ports')}`],
  concat: [isLow('concat([22], var.app.spare, var.app.ports)')],
  flatten: [isLow('flatten([var.app.spare, [var.app.ports]])')],
  'a set': [isLow('toset(var.app.ports)')],
  setunion: [isLow('setunion(var.app.spare, var.app.ports)')],
  'reverse and distinct': [isLow('reverse(distinct(var.app.ports))')],
  'a conditional': [isLow('(length(var.app.ports) > 0 ? var.app.ports : var.app.spare)')],
  try: [isLow('try(var.app.ports, [])')],
  lookup: [isLow('lookup(var.app, "ports", [])')],
  'a filter': ['length([for port in var.app.ports : port if port >= 1024]) == 0'],
  '&&': ['var.app.ports[0] < 1024 && var.app.ports[1] < 1024'],
};

/** A module whose variable `app` has a condition, which must name that variable itself. */
function moduleWith(type, condition, locals = '') {
  return `variable "app" {
  type = ${type}
  validation {
    condition     = var.app != null && ${condition}
    error_message = "Use a low port."
  }
}
locals {
${locals}
}
`;
}

/** The same value by each way that it can reach a module. It is JSON, which YAML and HCL both read. */
const WAYS = {
  'a tfvars file': (module, value) => ({ 'main.tf': module, 'terraform.tfvars': `app = ${value}\n` }),
  'a module call': (module, value) => ({
    'app/main.tf': module,
    'main.tf': `module "app" {\n  source = "./app"\n  app    = ${value}\n}\n`,
  }),
  'a local of the caller': (module, value) => ({
    'app/main.tf': module,
    'main.tf': `locals {\n  app = ${value}\n}\nmodule "app" {\n  source = "./app"\n  app    = try(local.app, null)\n}\n`,
  }),
  'a YAML file': (module, value) => ({
    'app/main.tf': module,
    'main.tf': 'module "app" {\n  source = "./app"\n  app    = yamldecode(file("app.yaml"))\n}\n',
    'app.yaml': `${value}\n`,
  }),
};

describe.each(Object.entries(WAYS))('from %s, a failed condition points at the element', (_, filesOf) => {
  test.each(Object.entries(CONDITIONS))('through %s', (_, [condition, locals]) =>
    expectRanges(
      filesOf(
        moduleWith('object({ ports = list(number), spare = optional(list(number), [25]) })', condition, locals),
        '{ "ports": [443, «8080», 80] }',
      ),
    ),
  );

  test('through a splat', () =>
    expectRanges(
      filesOf(
        moduleWith('list(object({ port = number }))', isLow('var.app[*].port')),
        '[{ "port": 80 }, { "port": «8080» }]',
      ),
    ));

  test('through merge, in the layer that wins', () =>
    expectRanges(
      filesOf(
        moduleWith('map(map(number))', isLow('values(merge(var.app.base, var.app.own))')),
        '{ "base": { "http": 8000, "ssh": 22 }, "own": { "http": «8080» } }',
      ),
    ));

  test('of a set, which has another order than what is written', () =>
    expectRanges(filesOf(moduleWith('set(number)', isLow('var.app')), '[«8080», 443, 80, 443]')));

  test('of a set of objects', () =>
    expectRanges(
      filesOf(
        moduleWith('set(object({ port = number }))', isLow('var.app[*].port')),
        '[{ "port": «8080» }, { "port": 443 }]',
      ),
    ));

  test('and at each of two', () =>
    expectRanges(filesOf(moduleWith('list(number)', isLow('var.app')), '[«8080», 443, «9090»]')));

  test('that is a key', () =>
    expectRanges(
      filesOf(
        moduleWith('map(number)', 'alltrue([for name, port in var.app : name == lower(name)])'),
        '{ "ssh": 22, «"HTTP"»: 80 }',
      ),
    ));

  test('and is not reported when the type is wrong already', async () => {
    const found = await expectRanges(filesOf(moduleWith('list(number)', isLow('var.app')), '[80, «"http"»]'));
    expect(found).toMatchObject([{ code: 'wrong-type' }]);
  });

  test('that yamldecode reads', () =>
    expectRanges(
      filesOf(
        moduleWith('list(string)', 'alltrue([for text in var.app : can(yamldecode(text))])'),
        '["a: 1", «"a: ["»]',
      ),
    ));

  test('that csvdecode reads', () =>
    expectRanges(
      filesOf(
        moduleWith('list(string)', 'alltrue([for text in var.app : can(csvdecode(text))])'),
        '["a,b\\n1,2", «"a,b\\n1"»]',
      ),
    ));
});

test('a call is checked inside the arguments of functions and the body of a for', () =>
  expectRanges({
    'app/main.tf': 'variable "ports" {\n  type = list(object({ port = number }))\n}\n',
    'main.tf': `variable "names" {}
module "joined" {
  source = "./app"
  ports  = concat([{ port = 80 }], [{ port = «"http"» }])
}
module "looped" {
  source = "./app"
  ports  = [for name in var.names : { port = 80, «prot» = name }]
}
`,
  }));

test('an unread key is underlined, and its reader is a related place', async () => {
  const found = await expectRanges({
    'main.tf': 'output "a" {\n  value = try(yamldecode(file("a.yaml")).retention, 1)\n}\n',
    'a.yaml': '«retension»: 5\n',
  });
  expect(found).toMatchObject([
    {
      pointer: '/retension',
      related: [{ file: expect.stringMatching(/main\.tf$/), line: 2 }],
      fixes: [{ isCertain: true, edits: [{ text: 'retention' }] }],
    },
  ]);
});

test.each([
  ['a quoted cell', 'name,port\n"a ""b""",«"http"»\n'],
  ['a cell after one of two lines', 'name,port\n\n"a\nb",«http»\nc,1\n'],
  ['a cell of a file from Windows', 'name,port\r\n"a\r\nb",1\r\n\r\nc,«http»\r\n'],
  ['a row whose quotes stay open', 'name,port\na,1\n«"b,2»\nc,3\n'],
])('in CSV, %s is underlined', (_, text) =>
  expectRanges({
    'main.tf': 'output "a" {\n  value = { for r in csvdecode(file("a.csv")) : r.name => tonumber(r.port) }\n}\n',
    'a.csv': text,
  }),
);
