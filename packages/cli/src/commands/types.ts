import { printTypes } from '@tfshape/codegen';
import type { ExitCode } from '../exit.js';
import { emit, type OutputFlags } from '../files/generated.js';
import { type InterfaceFlags, loadInterface } from '../interfaces/load.js';

export async function run(flags: InterfaceFlags & OutputFlags & { readonly name?: string }): Promise<ExitCode> {
  return emit(await printTypes(await loadInterface(flags), flags.name), flags);
}
