import { computeVmCodes } from '@tfshape/compute-vm';
import { CATALOGUE, type CodeDescription } from '@tfshape/core';

export function allCodes(): CodeDescription[] {
  return [...Object.values(CATALOGUE), ...computeVmCodes()];
}
