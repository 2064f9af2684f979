import { expect, test } from 'vitest';
import { call, findings, variables } from './support.js';

const LIMITED = `variable "limit" { default = 10 }
variable "size" {
  validation {
    condition     = var.size <= var.limit
    error_message = "Too large."
  }
}
`;
const TWO_ROOTS = {
  'stacks/mail/v.tf': variables('stage', 'quota:number'),
  'stacks/vpn/v.tf': variables('stage', 'ranges:list(string)'),
};

test.each([
  [
    'a folder below the module',
    { 'v.tf': variables('stage', 'token', 'retention'), 'envs/prod.tfvars': 'stage = 1\nretension = 3' },
    ['envs/prod.tfvars:2 unknown-attribute'],
  ],
  [
    'a terraform.tfvars that is not beside it',
    { 'app/v.tf': variables('size:number'), 'app/env/prod/terraform.tfvars': 'size = "big"' },
    ['app/env/prod/terraform.tfvars:1 wrong-type'],
  ],
  [
    'a file that is named after its root',
    { ...TWO_ROOTS, 'vars/live/mail.tfvars': 'quota = 1\nranges = []' },
    ['vars/live/mail.tfvars:2 unknown-attribute'],
  ],
  [
    'a folder that is named after its root',
    { ...TWO_ROOTS, 'vars/vpn/live.tfvars': 'stage = 1\nquota = 1' },
    ['vars/vpn/live.tfvars:2 unknown-attribute'],
  ],
  [
    'a namesake that fits worse than the module above',
    {
      'v.tf': variables('stage', 'vnets:number'),
      'examples/network/v.tf': variables('stage'),
      'examples/vm/network.tfvars': 'stage = 1\nvnets = "a"',
    },
    ['examples/vm/network.tfvars:2 wrong-type'],
  ],
  [
    'a test folder that is named after a called module',
    {
      'main.tf': call('db', './modules/db'),
      'modules/db/v.tf': 'variable "name" { default = "" }\nvariable "size" {\n  type = number\n  default = 1\n}',
      'tests/setup/v.tf': variables('name:bool', 'size'),
      'tests/db/small.tfvars': 'name = "a"\nsize = "big"',
    },
    ['tests/db/small.tfvars:2 wrong-type'],
  ],
  [
    'a called module above it, and a root that declares more',
    {
      'v.tf': 'variable "a" { default = 1 }',
      'examples/main.tf': variables('a', 'b:number') + call('it', '../'),
      'docs/x.tfvars': 'a = 1\nb = "two"',
    },
    ['docs/x.tfvars:2 wrong-type'],
  ],
  [
    'an environment named test, and a child that has the name of the file',
    {
      'main.tf': variables('size') + call('db', './modules/db'),
      'modules/db/v.tf': 'variable "size" {\n  type = number\n  default = 1\n}',
      'envs/test/db.tfvars': 'size = "big"',
    },
    [],
  ],
  ['one name, which may match by chance', { ...TWO_ROOTS, 'a.tfvars': 'quota = "a"' }, ['a.tfvars:1 not checked']],
  [
    'the only root that declares its names',
    { ...TWO_ROOTS, 'vars/live.tfvars': 'stage = 1\nquota = "a"' },
    ['vars/live.tfvars:2 wrong-type'],
  ],
  [
    'a key that only a child declares',
    {
      'infra/main.tf': variables('a', 'b') + call('c', './child'),
      'infra/child/v.tf': 'variable "idle" { default = 1 }',
      'envs/prod.tfvars': 'a = 1\nb = 1\nidle = 1',
    },
    ['envs/prod.tfvars:3 unknown-attribute'],
  ],
  [
    'a file that roots share',
    { ...TWO_ROOTS, 'vars/common.tfvars': 'stage = 1\nquota = "a"\nranges = []\nrangez = []' },
    ['vars/common.tfvars:2 wrong-type', 'vars/common.tfvars:4 unknown-attribute'],
  ],
  [
    'two roots that fit',
    { 'a/v.tf': variables('x', 'y'), 'b/v.tf': variables('x', 'y'), 'vars/live.tfvars': 'x = 1\ny = 1' },
    ['vars/live.tfvars:1 not checked'],
  ],
  ['no root that fits', { ...TWO_ROOTS, 'vars/live.tfvars': 'colour = 1' }, ['vars/live.tfvars:1 not checked']],
  ['a file that is excused', { ...TWO_ROOTS, 'vars/live.tfvars': '# tfshape-ignore: unchecked\ncolour = 1' }, []],
  [
    'backend settings',
    { 'v.tf': variables('region'), 'backend.tfvars': 'region = "a"', 'prod.tfvars': 'bucket = "a"\nregion = "a"' },
    [],
  ],
  [
    'variables that are named like backend settings',
    { 'v.tf': variables('bucket', 'encrypt:bool'), 'envs/a.tfvars': 'bucket = "a"\nencrypt = "yes"' },
    ['envs/a.tfvars:2 wrong-type'],
  ],
  ['a syntax error', { 'v.tf': variables('a'), 'envs/a.tfvars': 'a = = 1' }, ['envs/a.tfvars:1 syntax']],
  ['a template', { 'v.tf': variables('a'), 'envs/a.tfvars': 'a = {{ size }}' }, ['envs/a.tfvars:1 not checked']],
  [
    'a file that Terragrunt hands to several modules',
    {
      'env/terragrunt.hcl': '',
      'env/v.tf': variables('stage'),
      'aws/db/v.tf': variables('engine'),
      'env/dev.tfvars': 'stage = 1\nengine = 1\ncolour = 1',
    },
    ['env/dev.tfvars:3 unknown-attribute'],
  ],
  ['a default that another file may replace', { 'v.tf': LIMITED, 'envs/a.tfvars': 'size = 20' }, []],
  [
    'an automatic file below it',
    { 'v.tf': LIMITED, 'terraform.tfvars': 'limit = 5', 'envs/a.tfvars': 'size = 8' },
    ['envs/a.tfvars:1 condition'],
  ],
  [
    'an automatic file that wipes out keys',
    {
      'v.tf': variables('tags', 'name'),
      'terraform.tfvars': 'name = "a"\ntags = { a = 1, b = 2 }',
      'ci.auto.tfvars': 'name = "b"\ntags = { a = 3 }',
    },
    ['terraform.tfvars:2 replaced-value'],
  ],
  [
    'a group, which still demands the required variables',
    { 'tfshape.yaml': 'inputs: [{files: "envs/*", module: .}]', 'v.tf': variables('a', 'b'), 'envs/a.tfvars': 'a = 1' },
    ['envs/a.tfvars:1 missing-attribute'],
  ],
])('tfvars with %s', async (_, files, expected) => {
  expect(await findings(files)).toEqual(expected);
});

test('a named file lies over the automatic files of the module that an option names', async () => {
  const files = { 'v.tf': variables('region', 'env'), 'terraform.tfvars': 'region = 1', 'envs/a.tfvars': 'env = 1' };
  expect(await findings(files, { paths: ['envs/a.tfvars'], module: '/repo' })).toEqual([]);
});

test('a named file that fits no module is an error', async () => {
  expect(await findings({ ...TWO_ROOTS, 'a.tfvars': 'stage = 1' }, { paths: ['a.tfvars'] })).toEqual([
    'a.tfvars:1 no-interface',
  ]);
});

test('a named file beside a module is for that module, whatever it sets', async () => {
  const files = { 'v.tf': variables('stage'), 'a.tfvars': 'colour = 1' };
  expect(await findings(files, { paths: ['a.tfvars'] })).toEqual(['a.tfvars:1 unknown-attribute']);
});

test('named backend settings are skipped, as a glob names them too', async () => {
  const files = { 'v.tf': variables('stage'), 'backend.tfvars': 'bucket = "a"' };
  expect(await findings(files, { paths: ['backend.tfvars'] })).toEqual([]);
});
