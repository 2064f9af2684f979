import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isFabricAddress, namesComputeVm, RELEASE, RELEASE_DIGEST, refOf } from '@tfshape/compute-vm';
import { memoize } from '@tfshape/core';
import { loadSource } from '@tfshape/core/node';
import type { ModuleCall } from '@tfshape/validator';
import { installedFolder } from './installed.js';
import { type Reference, referenceOf, schemaReference } from './load.js';

/** Why a call that deserves checking has no interface. */
export interface Unchecked {
  readonly message: string;
  readonly help?: string;
}

const COMPUTE_VM = schemaReference('compute-vm');

export function isLocal(address: string): boolean {
  return /^\.\.?[/\\]/.test(address);
}

/** A copy of the modelled release gets the canonical schema, which knows more than the variables say. */
const referenceToFolder = memoize((folder: string): Reference | undefined => {
  const variables = join(folder, 'variables.tf');
  const text =
    existsSync(join(folder, 'tpu.tf')) && existsSync(variables) && loadSource(variables).text.replaceAll('\r\n', '\n');
  return text && createHash('sha256').update(text).digest('hex') === RELEASE_DIGEST
    ? COMPUTE_VM
    : referenceOf({ module: folder });
});

/**
 * The interface of a `module` block in `folder`. `assumed` is the caller's word for which compute-vm
 * it is, where the block does not say. A remote module that is not installed has none.
 */
export function interfaceOfCall(
  call: ModuleCall,
  folder: string,
  assumed: Reference | undefined,
): Reference | Unchecked | undefined {
  const { address } = call;
  if (address === undefined) return undefined;
  const ref = refOf(address);
  if (isFabricAddress(address) && ref === RELEASE) return COMPUTE_VM;
  const copy = isLocal(address) ? join(folder, address) : installedFolder(call, address, folder);
  if (copy !== undefined && existsSync(copy)) return referenceToFolder(copy);
  if (assumed && ref === undefined && namesComputeVm(address)) return assumed;
  if (isLocal(address)) return { message: 'This call was not checked, because its folder does not exist.' };
  if (!isFabricAddress(address)) return undefined;
  return {
    message: `This call was not checked: the bundled schema is for compute-vm ${RELEASE}, and the call ${ref ? `is at ${ref}` : 'has no ref'}.`,
    help: 'Run terraform init, and the installed copy is used.',
  };
}
