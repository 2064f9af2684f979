import { printModule } from '@tfshape/model';
import type { ExitCode } from '../exit.js';
import { emit, type OutputFlags } from '../files/generated.js';
import { type InterfaceFlags, loadInterface, moduleOf } from '../interfaces/load.js';
import { stderr } from '../terminal.js';

export async function run(flags: InterfaceFlags & OutputFlags): Promise<ExitCode> {
  const { text, omitted } = printModule(moduleOf(await loadInterface(flags)));
  for (const remark of omitted) stderr.line(remark);
  return emit(text, flags);
}
