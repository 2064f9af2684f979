import { printModule } from '@tfshape/model';
import type { ExitCode } from '../exit.js';
import { emit, type OutputFlags } from '../files/generated.js';
import { EXPORT_BANNER } from '../files/generators.js';
import { type InterfaceFlags, loadInterface, moduleOf } from '../interfaces/load.js';
import { assertHasDefaults, listSensitiveDefaults } from '../registry/interface-schema.js';
import { stderr } from '../terminal.js';

export async function run(flags: InterfaceFlags & OutputFlags): Promise<ExitCode> {
  const from = await loadInterface(flags);
  const module = moduleOf(from);
  assertHasDefaults(from);
  const { text, omitted } = printModule(module);
  const code = emit(EXPORT_BANNER + text, flags, module);
  for (const remark of omitted) stderr.line(remark);
  const copied = listSensitiveDefaults(module);
  if (copied) stderr.line(`The output holds the sensitive defaults of ${copied}.`);
  return code;
}
