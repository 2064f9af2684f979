import { expect, test } from 'vitest';
import { casesOf, folderWith, ROOT, read } from '../../../test/support/files.js';
import { FORMATS } from '../../../test/support/inputs.js';
import { validate } from '../../../test/support/programs.js';

test("each of compute-vm's rules applies to the files of a factory, which name no schema", async () => {
  const cases = casesOf('rules');
  const folder = folderWith({
    'main.tf': read(ROOT, 'examples/factory/main.tf'),
    ...Object.fromEntries(cases.map(({ id, input }) => [`vms/${id}.yaml`, FORMATS['input.yaml'](input)])),
  });
  const found = new Set((await validate(folder, '.')).diagnostics.map(({ file, code }) => `${file} ${code}`));
  const expected = cases.filter(({ evidence }) => evidence !== 'valid').map(({ id, rule }) => `vms/${id}.yaml ${rule}`);
  expect([...found].sort()).toEqual(expected.sort());
});
