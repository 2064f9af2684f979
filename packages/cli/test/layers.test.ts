import { expect, test } from 'vitest';
import { folderWith } from '../../../test/support/files.js';
import { tfshape } from '../../../test/support/programs.js';

test.each(['validate', 'validate --var-file 2-own.auto.tfvars'])(
  '%s heeds what each layer turns off',
  async (command) => {
    const folder = folderWith({
      'main.tf': 'variable "size" {}\n',
      '0-shared.auto.tfvars.json': '{"size": 1, "for_others": 1}',
      '2-own.auto.tfvars': 'size = 2\nstray = 1\n',
      'tfshape.yaml': 'inputs:\n  - files: "0-*"\n    disable: [unknown-attribute]\n',
    });
    const { stdout } = await tfshape(folder, command);
    expect(stdout).toContain('stray');
    expect(stdout).not.toContain('for_others');
  },
);
