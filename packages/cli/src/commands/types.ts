import { printTypes } from '@tfshape/codegen';
import type { ExitCode } from '../exit.js';
import { emit, type OutputFlags } from '../files/generated.js';
import { type InterfaceFlags, loadInterface, moduleOf } from '../interfaces/load.js';

export async function run(flags: InterfaceFlags & OutputFlags & { readonly name?: string }): Promise<ExitCode> {
  const from = await loadInterface(flags);
  return emit(await printTypes(from, flags.name), flags, flags.check ? moduleOf(from) : undefined);
}
