import { explain } from '@tfshape/compute-vm';
import { toPlain } from '@tfshape/hcl';
import type { CheckFlags } from '../checking/checker.js';
import { forEachInput, labelOf } from '../checking/inputs.js';
import type { ExitCode } from '../exit.js';
import { printExplanation } from '../reporters/explanation.js';
import { stdout } from '../terminal.js';

interface Flags extends CheckFlags {
  readonly format: 'pretty' | 'json';
}

export async function run(paths: readonly string[], flags: Flags): Promise<ExitCode> {
  const inputs: object[] = [];
  const code = await forEachInput(
    paths,
    { ...flags, partial: false, impliesComputeVm: true },
    ({ file, pointer, failsLater, values }) => {
      if (failsLater) return;
      const explanation = explain(toPlain(values()) as never);
      if (flags.format === 'json') inputs.push({ file, pointer, ...explanation });
      else stdout.write(printExplanation(labelOf({ file, pointer }), explanation));
    },
  );
  if (flags.format === 'json') stdout.write(`${JSON.stringify({ inputs }, null, 2)}\n`);
  return code;
}
