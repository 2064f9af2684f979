import { lazy } from '@tfshape/core';
import type { ResolvedComputeVm } from '@tfshape/types';
import { type Result, type TextOptions, Validator } from '@tfshape/validator';
import precompiled from './precompiled/constraints.cjs';
import { computeVmInterface } from './release.js';
import { ruleSets } from './rules/index.js';

/** The validator of the `compute-vm` schema, with the module's further rules. It is built on first use. */
export const computeVmValidator: () => Validator<ResolvedComputeVm> = lazy(
  () => new Validator(computeVmInterface(), { ruleSets: ruleSets(), precompiled }),
);

/** Checks one YAML, JSON or tfvars text, and gives what the module receives when it has no error. */
export function validateComputeVm(text: string, options?: TextOptions): Result<ResolvedComputeVm> {
  return computeVmValidator().validate(text, options);
}
