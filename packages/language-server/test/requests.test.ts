import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/support/files.js';
import { startEditor, textAt } from '../../../test/support/language-client.js';
import { crlf, FORMATS, PROJECT } from './support.js';

const WEB = 'data/web.yaml';
const CALL = (body) => `module "web" {\n  source = "../app"\n  ${body}\n}\n`;
const DISK = ['size', 'mode', 'label', 'boot'];

test('completion knows where the cursor is', async () => {
  const editor = await startEditor(folderWith(PROJECT));
  const cases = [
    [WEB, '‸', ['name', 'note', 'region', 'disks', 'password']],
    [WEB, 'note: a\nre‸\ndisks: []\n', ['name', 'region', 'password']],
    [WEB, '\uFEFFna‸\nnote: a\ndisks: []\n', ['name', 'region', 'password']],
    [WEB, 'disks:\n  - ‸\n', DISK],
    [WEB, 'disks:\n- size: 1\n  ‸\n  boot: true\nname: a\n', ['mode', 'label']],
    [WEB, 'disks:\n  - size: 1\n  - mode: ro\n    # 🚀\n\n    l‸', ['size', 'label', 'boot']],
    [WEB, 'disks:\n  - size: 1\n‸', ['name', 'note', 'region', 'password']],
    [WEB, 'name\nnote: a\ndisks:\n  - mode: ‸ # why\n', ['ro', 'rw']],
    [WEB, "disks:\n  - mode: 'r‸'\n", ['ro', 'rw']],
    [WEB, 'disks:\n  - mode:\n      ‸\n', ['ro', 'rw']],
    [WEB, 'disks:\n  - <<: &base\n      ‸\n', DISK],
    [WEB, 'disks:\n  - size: 1 # ‸\n', []],
    [WEB, 'note: |\n  ‸\n', []],
    [WEB, 'note: some ‸words\n', []],
    [WEB, 'unknown:\n  ‸\n', []],
    ['data/a.json', '{"disks":[{"mode":‸}]}', ['ro', 'rw']],
    ['data/a.json', '{"disks":[{"size":1,"boot":t‸}]}', ['true', 'false']],
    ['data/a.json', '{\n"note": "a"\n"‸"\n"disks": []\n}', ['name', 'region', 'password']],
    ['app/envs/new.tfvars', '# Nothing yet.\nn‸', ['name', 'note', 'region', 'disks', 'password']],
    ['app/terraform.tfvars', 'note = <<-T\n  ‸\nT\n', []],
    ['live/main.tf', CALL('‸\n  note = var.\n  disks = []'), ['name', 'region', 'password']],
    ['live/main.tf', CALL('disks = var.on ? [{ ‸ }] : []'), DISK],
    ['live/main.tf', CALL('disks = concat(var.more, [for n in var.sizes : merge(n, {\n    ‸\n  })])'), DISK],
    ['live/main.tf', CALL('disks = jsonencode([{ ‸ }])'), []],
    ['live/main.tf', CALL('# ‸'), []],
    ['live/main.tf', 'locals {\n  ‸\n}\n', []],
    ['other/notes.yaml', '‸', []],
  ];
  for (const [file, text, labels] of cases) {
    await editor.type(file, crlf(text));
    expect.soft([...(await editor.completions(file)).keys()], text).toEqual(labels);
  }
});

test('an editor that counts a byte order mark gets its own columns', async () => {
  const editor = await startEditor(folderWith(PROJECT));
  await editor.type(WEB, '\uFEFFnm‸ae: web\n');
  expect((await editor.fixes(WEB)).get('Rename to name')).toBe('\uFEFFname: web\n');
});

test('the inputs of a file with `each` are its members, and a shared tfvars file has the keys of all its modules', async () => {
  const editor = await startEditor(
    folderWith({
      ...PROJECT,
      'tfshape.yaml': 'inputs: [{files: all.yaml, module: app, each: /apps}]',
      'db/variables.tf': 'variable "region" {}\nvariable "engine" {}',
    }),
  );
  await editor.type('all.yaml', 'apps:\n  web:\n    disks:\n      - ‸');
  expect([...(await editor.completions('all.yaml')).keys()]).toEqual(DISK);
  await editor.type('all.yaml', 'apps:\n  ‸');
  expect((await editor.completions('all.yaml')).size).toBe(0);
  await editor.type('common.tfvars', 'region = "eu"\n‸');
  expect([...(await editor.completions('common.tfvars')).keys()]).toEqual([
    'name',
    'engine',
    'note',
    'disks',
    'password',
  ]);
});

test('a schema gives completions, and definition leads to its property', async () => {
  const schema = JSON.stringify(
    {
      properties: { jobs: { type: 'array', items: { $ref: '#/$defs/job' } } },
      $defs: { job: { properties: { '🚀': {}, tier: { enum: ['no', 'gold'] } } } },
    },
    null,
    2,
  );
  const editor = await startEditor(folderWith({ 'jobs.schema.json': schema }));
  const header = '# yaml-language-server: $schema=jobs.schema.json\njobs:\n  - ';
  await editor.type('a.yaml', `${header}tier: ‸`);
  expect([...(await editor.completions('a.yaml')).values()]).toEqual([`${header}tier: "no"`, `${header}tier: gold`]);
  await editor.type('a.yaml', `${header}ti‸er: gold`);
  const [{ uri, range }] = await editor.ask('definition', 'a.yaml');
  expect([editor.fileOf(uri), textAt(schema, range)]).toEqual(['jobs.schema.json', '"tier"']);

  await editor.type('vm.yaml', '# yaml-language-server: $schema=compute-vm\nboot_disk:\n  initialize_params:\n    ‸');
  expect([...(await editor.completions('vm.yaml')).keys()]).toContain('size');
  await editor.type('tfshape.yaml', 'inputs:\n  - ‸');
  expect([...(await editor.completions('tfshape.yaml')).keys()][0]).toBe('files');
});

test('factory data needs no schema: what the code reads is offered, and definition leads to it', async () => {
  const code = `locals {
  teams = { for file in fileset("teams", "*.yaml") : file => yamldecode(file("teams/\${file}")) }
}
resource "terraform_data" "team" {
  for_each = local.teams
  input    = { owner = each.value.owner, limit = try(each.value.budget.monthly, 100) }
}
`;
  const team = 'teams/web.yaml';
  const editor = await startEditor(folderWith({ '.git/HEAD': '', 'main.tf': code, [team]: 'owner: a\n' }));
  await editor.type(team, crlf('budget: {}\n‸\n[half'));
  expect([...(await editor.completions(team)).keys()]).toEqual(['owner']);
  await editor.type('teams/unsaved.yaml', 'ow‸');
  expect([...(await editor.completions('teams/unsaved.yaml')).keys()]).toEqual(['owner', 'budget']);
  await editor.close('teams/unsaved.yaml');
  await editor.type(team, crlf('owner: a\nbudget: { 🚀: 1, ‸ }\n'));
  expect([...(await editor.completions(team)).keys()]).toEqual(['monthly']);

  await editor.type(team, crlf('owner: 🚀\nbudget: { mont‸ly: 5 }\n'));
  await editor.shows(team, ['unread-key']);
  await editor.type(team, (await editor.fixes(team)).get('Rename to monthly').replace('monthly', 'mon‸thly'));
  await editor.shows(team, []);
  expect((await editor.ask('hover', team)).contents.value).toContain('Default: 100');
  const [{ uri, range }] = await editor.ask('definition', team);
  expect([editor.fileOf(uri), textAt(code, range)]).toEqual(['main.tf', expect.stringContaining('monthly')]);

  await editor.type('main.tf', code.replace('monthly', 'yearly'));
  await editor.shows(team, ['unread-key']);
  await editor.type(team, 'owner: a\nbudget:\n  ‸');
  expect([...(await editor.completions(team)).keys()]).toEqual(['yearly']);
});

test("a module's own code gets the diagnostics of lint", async () => {
  const editor = await startEditor(folderWith(PROJECT));
  await editor.type('app/main.tf', 'output "sizes" {\n  value = [for disk in var.disks : try(disk.‸szie, 0)]\n}\n');
  const [{ message, range }] = await editor.diagnostics('app/main.tf');
  expect([message, range.start.line]).toEqual([expect.stringContaining('Did you mean size?'), 1]);
});

test('no answer shows a sensitive value, written or default', async () => {
  const editor = await startEditor(folderWith(PROJECT));
  const answers = [];
  for (const text of ['pass‸word: letmein', 'password: let‸mein', 'password: ‸', '‸', 'pasword: let‸mein']) {
    await editor.type(WEB, `name: web\n${text}`);
    for (const method of ['hover', 'completion', 'codeAction']) answers.push(await editor.ask(method, WEB));
  }
  expect(answers[0].contents.value).toBe(
    'password: string\n\nUnless you set it, it is (sensitive).\n\nOptional, with a sensitive default.\n\nSensitive.\n\n- Can fail with: The password is not known.',
  );
  expect(JSON.stringify([answers, editor.published])).not.toMatch(/hunter2|swordfish|letmein/);
});

test('a description stays text in Markdown', async () => {
  const capabilities = { textDocument: { hover: { contentFormat: ['markdown'] } } };
  const editor = await startEditor(folderWith(PROJECT), { capabilities });
  await editor.type(WEB, 'na‸me: web');
  expect((await editor.ask('hover', WEB)).contents).toEqual({
    kind: 'markdown',
    value: '```hcl\nname: string\n```\n\nThe name of the \\<b\\>service\\</b\\>.\n\nRequired.',
  });
});

test('a fix quotes a value that Terraform would change', async () => {
  const editor = await startEditor(folderWith(PROJECT));
  for (const [file, text] of [
    [WEB, 'name: web\r\ndisks: [{ label: 🚀, size: 1 }, { label: ‸1.10, size: 1 }]\r\n'],
    ['app/terraform.tfvars', 'name = "web"\r\ndisks = [{ label = "🚀", size = 1 }, { label = ‸1.10, size = 1 }]\r\n'],
  ]) {
    await editor.type(file, text);
    expect((await editor.fixes(file)).get('Put in double quotes')).toBe(text.replace('‸1.10', '"1.10"'));
  }
});

test('a fix adds a variable to its own call, and never moves a secret', async () => {
  const editor = await startEditor(folderWith(PROJECT));
  const first = 'module "a" {\n  source = "../app"\n  name   = "a"\n}\n';
  await editor.type('live/main.tf', `${first}module "‸b" {\n  source = "../app"\n}\n`);
  expect((await editor.fixes('live/main.tf')).get('Add name')).toBe(
    `${first}module "b" {\n  source = "../app"\n  name = null\n}\n`,
  );
  await editor.type('live/main.tf', CALL('name = "a"\n  disks = [{ size = 1, ‸region = sensitive("swordfish") }]'));
  expect([...(await editor.fixes('live/main.tf')).keys()]).toEqual(['Ignore unknown-attribute on this line']);
});

test('ignoring joins a comment that is there, and is not offered where it would not work', async () => {
  const editor = await startEditor(folderWith(PROJECT));
  const ignored = async (text) => {
    await editor.type(WEB, text);
    expect(await editor.diagnostics(WEB), text).not.toEqual([]);
    return [...(await editor.fixes(WEB))].find(([title]) => title.startsWith('Ignore'))?.[1];
  };
  expect(await ignored('name: a\n# tfshape-ignore unchecked\n‸colour: red\n')).toBe(
    'name: a\n# tfshape-ignore unknown-attribute, unchecked\ncolour: red\n',
  );
  expect(await ignored('name: ‸[]\n')).toBeUndefined();
  expect(await ignored('{ name: "two\n  lines", ‸colour: red }\n')).toBeUndefined();
});

test('every request is answered, wherever a file is cut and the cursor is', async () => {
  const editor = await startEditor(folderWith(PROJECT));
  const scraps = fc.string({ unit: fc.constantFrom(...'{}[]":=,-#&*!|\'\\ \n\r\t🚀a\0'), maxLength: 4 });
  const property = fc.asyncProperty(
    fc.constantFrom(...FORMATS),
    fc.nat(),
    fc.nat(30),
    scraps,
    async (format, at, cut, scrap) => {
      const whole = format.text(`${format.key('size')}1`);
      const offset = at % whole.length;
      await editor.type(format.file, `${whole.slice(0, offset)}${scrap}‸${whole.slice(offset + cut)}`);
      await Promise.all(
        ['completion', 'hover', 'definition', 'codeAction'].map((method) => editor.ask(method, format.file)),
      );
    },
  );
  await fc.assert(property);
  expect(editor.logged).toEqual([]);
});
