import { lazy } from '@tfshape/core';
import type { CodeDescription, RuleSet } from '@tfshape/validator';
import { adviseOnOldNames } from '../migration/advice.js';
import { adviseOnProposals } from '../proposals.js';
import { computeVmInterface } from '../release.js';
import { Vm } from '../vm.js';
import { API_REJECTIONS } from './api-rejections.js';
import { IGNORED_BY_MODE } from './ignored-by-mode.js';
import { IGNORED_VALUES } from './ignored-values.js';
import { placeholderRule } from './placeholders.js';
import { PLAN_FAILURES } from './plan-failures.js';
import { SCHEMA_CODES } from './schema-codes.js';

type SchemaName = 'compute-vm' | 'compute-vm-proposed';

/** The `ruleSets` option of a `Validator`, for the two bundled schemas and for copies of them. */
export const ruleSets: () => Readonly<Record<SchemaName, RuleSet<Vm>>> = lazy(() => {
  const rules = [
    ...PLAN_FAILURES,
    ...IGNORED_BY_MODE,
    ...IGNORED_VALUES,
    ...API_REJECTIONS,
    placeholderRule(computeVmInterface()),
  ];
  const released: RuleSet<Vm> = {
    rules,
    context: (resolved, written) => new Vm(resolved, written),
    advise: (path, value) => adviseOnOldNames(path, value) ?? adviseOnProposals(path),
    spansVersions: true,
    secretNames: ['raw_key', 'rsa_encrypted_key'],
  };
  // The proposal gives the boot `source.disk` a meaning.
  const proposed = rules.map((rule) => ({
    ...rule,
    checks: rule.checks.filter(({ at }) => at !== 'boot_disk.source.disk'),
  }));
  return { 'compute-vm': released, 'compute-vm-proposed': { ...released, rules: proposed, advise: adviseOnOldNames } };
});

/** Every diagnostic code that is particular to compute-vm. */
export function computeVmCodes(): CodeDescription[] {
  return [...SCHEMA_CODES, ...ruleSets()['compute-vm'].rules];
}
