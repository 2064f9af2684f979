import { expect, test } from 'vitest';
import { call, findings, variables } from './support.js';

const CHECKED = ['main.tf:3 wrong-type'];
const NOT_CHECKED = ['main.tf:2 not checked'];
const REGISTRY = 'registry.terraform.io/acme/app/aws';

function installed(entries, dataFolder = '.terraform') {
  const Modules = entries.map(({ type: _, ...entry }) => ({ ...entry, Dir: `${dataFolder}/modules/${entry.Key}` }));
  const copies = entries.map(({ Key, type = 'number' }) => [
    `${dataFolder}/modules/${Key}/v.tf`,
    variables(`size:${type}`),
  ]);
  return { [`${dataFolder}/modules/modules.json`]: { Modules }, ...Object.fromEntries(copies) };
}

test.each([
  ['acme/app/aws', REGISTRY, CHECKED],
  ['Acme/App/aws//modules/a/', `${REGISTRY}//modules/a`, CHECKED],
  ['acme/app/aws//modules/b', `${REGISTRY}//modules/a`, NOT_CHECKED],
  ['github.com/acme/app?ref=feat/a&depth=1', 'git::https://github.com/acme/app.git?depth=1&ref=feat%2Fa', CHECKED],
  ['git@github.com:acme/app.git//a/?ref=v1', 'git::ssh://git@github.com/acme/app.git//a?ref=v1', CHECKED],
  ['github.com/acme/app?ref=v1.20', 'git::https://github.com/acme/app.git?ref=v1.2', NOT_CHECKED],
])('%s, recorded as %s', async (source, Source, expected) => {
  const files = { 'main.tf': call('app', source, 'size = "big"'), ...installed([{ Key: 'app', Source }]) };
  expect(await findings(files)).toEqual(expected);
});

test.each([
  ['~> 4.1', '4.2.7', CHECKED],
  ['~> 4.1', '5.0.0', NOT_CHECKED],
  ['~> 4.1.0', '4.2.7', NOT_CHECKED],
  ['>= 3.2, < 4.0, != 3.5.0', '3.10.1', CHECKED],
  ['>= 3.2, != 3.5.0', '3.5.0', NOT_CHECKED],
  ['v2.0', '2.0.0', CHECKED],
  ['>= 1.0', '2.0.0-rc1', NOT_CHECKED],
  ['2.0.0-rc1', '2.0.0-rc1', CHECKED],
])('the constraint %s, with %s installed', async (constraint, Version, expected) => {
  const main = call('app', 'acme/app/aws', 'size = "big"', `version = "${constraint}"`);
  expect(await findings({ 'main.tf': main, ...installed([{ Key: 'app', Source: REGISTRY, Version }]) })).toEqual(
    expected,
  );
});

test.each([[['.']], [['a', 'b']]])('calls of one name each get their own copy, in %s', async (paths) => {
  const files = {
    'main.tf': call('a', './a') + call('b', './b'),
    'a/main.tf': call('app', 'acme/app/aws', 'size = "big"'),
    'b/main.tf': call('app', 'acme/app/aws', 'size = "big"'),
    ...installed([
      { Key: 'a.app', Source: REGISTRY, type: 'string' },
      { Key: 'b.app', Source: REGISTRY },
    ]),
  };
  expect(await findings(files, { paths })).toEqual(['b/main.tf:3 wrong-type']);
});

test("Terraform's folder may have another name", async () => {
  const files = {
    'main.tf': call('app', 'acme/app/aws', 'size = "big"'),
    ...installed([{ Key: 'app', Source: REGISTRY }], '.tf-prod'),
  };
  expect(await findings(files)).toContain(NOT_CHECKED[0]);
  expect(await findings(files, { workspace: { dataFolder: '.tf-prod' } })).toEqual(CHECKED);
});

test.each([
  ['acme/app/aws', 'acme/app/aws', 'next/a', CHECKED],
  ['acme/app/aws//a', 'acme/app/aws', 'next', CHECKED],
  ['git::https://example.com/app.git//a?ref=v1', 'example.com/app', 'next', CHECKED],
  ['git::https://example.com/app.git//a?ref=v1', 'example.com/app?ref=v2', 'next', NOT_CHECKED],
  ['acme/app/aws-extra', 'acme/app/aws', 'next/a', NOT_CHECKED],
])('%s, with a folder for %s', async (source, address, folder, expected) => {
  const files = { 'main.tf': call('app', source, 'size = "big"'), 'next/a/v.tf': variables('size:number') };
  expect(await findings({ ...files, 'tfshape.yaml': { sources: { [address]: folder } } })).toEqual(expected);
  expect(await findings(files, { workspace: { sources: { [address]: `/repo/${folder}` } } })).toEqual(expected);
});
