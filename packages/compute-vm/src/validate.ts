import { lazy } from '@tfshape/core';
import type { ComputeVm, ResolvedComputeVm } from '@tfshape/types';
import { type Result, type TextOptions, Validator } from '@tfshape/validator';
import precompiled from './precompiled/constraints.cjs';
import { computeVmInterface } from './release.js';
import { ruleSets } from './rules/index.js';

/** The validator of the `compute-vm` schema, with the module's further rules. It is built on first use. */
export const computeVmValidator: () => Validator<ResolvedComputeVm> = lazy(
  () => new Validator(computeVmInterface(), { ruleSets: ruleSets(), precompiled }),
);

/** JSON would make null of NaN, and refuse a bigint. As text, Terraform's conversion judges each. */
function asJson(_: string, value: unknown): unknown {
  const isInexpressible = typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value));
  return isInexpressible ? String(value) : value;
}

/**
 * Checks one YAML, JSON or tfvars text, or values, and gives what the module receives when there is no error.
 * For values, a diagnostic's `pointer` says where it is. Its lines are those of the values as indented JSON.
 */
export function validateComputeVm(input: string | ComputeVm, options?: TextOptions): Result<ResolvedComputeVm> {
  if (typeof input === 'string') return computeVmValidator().validate(input, options);
  const text = JSON.stringify(input ?? null, asJson, 2);
  return computeVmValidator().validate(text, { file: 'input.json', ...options, format: 'json' });
}
