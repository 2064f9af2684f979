import { didYouMean, memoize, memoizeWeakly, type Path } from '@tfshape/core';
import { type ModuleInterface, printShapePath, walkShapes } from '@tfshape/model';
import type { ContextName, Vm } from '../vm.js';
import { MAY_FAIL, type Objection, type VmCheck, type VmRule } from './rule.js';

/** Where the module resolves the placeholders of each map in `context`. */
const RESOLVED_AT: Readonly<Record<ContextName, readonly string[]>> = {
  addresses: ['network_interfaces.*.addresses.internal', 'network_interfaces.*.addresses.external'],
  custom_roles: [],
  iam_principals: ['iam.*.*', 'service_account.email'],
  kms_keys: ['encryption.kms_key_self_link', 'encryption.disk_encryption_key_raw'],
  locations: ['zone', 'kms_autokeys.*.location'],
  networks: ['network_interfaces.*.network'],
  project_ids: ['project_id'],
  subnets: ['network_interfaces.*.subnetwork'],
  tag_values: ['tag_bindings.*', 'network_tag_bindings.*'],
};

const NAMES = Object.keys(RESOLVED_AT) as ContextName[];

/** Past this many keys, looking for the nearest would make a run quadratic. */
const MAX_CANDIDATES = 500;

const keysOf = memoizeWeakly((vm: Vm) =>
  memoize((name: ContextName): ReadonlySet<string> => {
    const autokeys = name === 'kms_keys' ? Object.keys(vm.values.kms_autokeys) : [];
    return new Set([...Object.keys(vm.values.context[name]), ...autokeys.map((key) => `autokeys/${key}`)]);
  }),
);

/** No message quotes the text, which may be a raw key. */
function judge(text: string, legal: ContextName | undefined, vm: Vm, path: Path): Objection {
  const name = text.startsWith('$') && NAMES.find((candidate) => text.startsWith(`$${candidate}:`));
  if (!name) return false;
  if (name !== legal) {
    const help = legal && `Here it resolves $${legal}: placeholders.`;
    return { message: `The module does not resolve $${name}: placeholders here, and sends this one as it is.`, help };
  }
  if (name === 'networks' && path[1] === 0 && vm.createsGroup)
    return 'The module gives the instance group this network without resolving the placeholder.';
  if (!vm.hasContext || vm.resolve(name, text) !== text) return false;
  const [key, keys] = [text.slice(name.length + 2), keysOf(vm)(name)];
  return (
    !keys.has(key) && {
      message: `context.${name} has no such key, so the module sends this placeholder as it is.`,
      help: keys.size > MAX_CANDIDATES ? undefined : didYouMean(key, keys),
    }
  );
}

const ROLE_CHECK: VmCheck = {
  at: 'iam.*',
  test(_, vm, path): Objection {
    const objection = judge(String(path[1]), 'custom_roles', vm, path);
    return objection && { ...(typeof objection === 'string' ? { message: objection } : objection), onKey: true };
  },
};

/** The rule looks at every string of the interface, since a placeholder can be misplaced anywhere. */
export function placeholderRule(module: ModuleInterface): VmRule {
  const checks = [...walkShapes(module)]
    .filter(([{ kind }, path]) => kind === 'string' && path[0] !== 'context')
    .map(([, path]): VmCheck => {
      const at = printShapePath(path);
      const legal = NAMES.find((name) => RESOLVED_AT[name].includes(at));
      return { at, test: (text: string, vm, written) => judge(text, legal, vm, written) };
    });
  return {
    code: 'context-unresolved',
    ...MAY_FAIL,
    reason:
      'A placeholder is sent as it is where the module does not resolve it, or when the input has a `context` that lacks its key.',
    example: 'context:\n  project_ids: {prod: acme-prod}\nproject_id: $project_ids:prd',
    when: (vm) => vm.mayHavePlaceholder,
    checks: [...checks, ROLE_CHECK],
  };
}
