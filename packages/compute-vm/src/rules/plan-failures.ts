import { didYouMean, listWords, memoizeWeakly } from '@tfshape/core';
import { type Bindings, type Data, Evaluator, FUNCTIONS, literalValue, parseTemplateText } from '@tfshape/hcl';
import type { Encryption, IndependentDisk } from '@tfshape/types';
import { isPlaceholder, type Vm } from '../vm.js';
import { collision } from './collisions.js';
import { badDiskName, badName, eachDisk, FAILS, MAY_FAIL, type Objection, type VmRule } from './rule.js';

const NIC_TYPES = ['GVNIC', 'VIRTIO_NET', 'IDPF', 'MRDMA', 'IRDMA'];
const SPECIAL_MEMBERS = ['allUsers', 'allAuthenticatedUsers', 'projectOwners', 'projectReaders', 'projectWriters'];

const tagVariablesOf = memoizeWeakly((vm: Vm): Bindings => {
  const { organization, projects } = vm.values.context.tag_vars;
  const outer = { name: 'projects', value: literalValue(projects as Data), outer: undefined };
  return { name: 'organization', value: literalValue(organization as Data), outer };
});

/** The module passes each binding through `templatestring`, with `context.tag_vars` as its variables. */
function badTagTemplate(written: string, vm: Vm): Objection {
  if (!vm.hasContext || !vm.isInstance) return false;
  const text = vm.resolve('tag_values', written);
  if (!/[$%]\{/.test(text)) return false;
  const { result, problem } = parseTemplateText(text);
  const failure = problem ?? new Evaluator({ functions: FUNCTIONS }).evaluate(result, tagVariablesOf(vm)).failure;
  return (
    failure && { message: 'This tag value is a template that context.tag_vars cannot fill in.', help: failure.message }
  );
}

/** Inputs that pass the variables and then fail `terraform plan`, beyond those that the schema refuses. */
export const PLAN_FAILURES: readonly VmRule[] = [
  {
    code: 'zone-format',
    ...FAILS,
    reason: 'The module takes the region from the first two parts of the zone.',
    example: 'zone: b',
    checks: [
      {
        at: 'zone',
        test: (_, { zone }) =>
          !zone.includes('-') && !isPlaceholder(zone) && 'zone must be a full name, such as europe-west1-b.',
      },
    ],
  },
  {
    code: 'disk-name',
    ...FAILS,
    reason: 'A zonal disk is named `name`, or else `<vm>-<key>`, and the provider checks that name.',
    example: 'attached_disks:\n  Data_1: {}',
    checks: [
      eachDisk((disk) => disk.hasResource && !disk.isRegional && badDiskName(disk)),
      {
        at: 'boot_disk.use_independent_disk',
        test: ({ name }: IndependentDisk, vm) =>
          vm.isInstance && badName('The boot disk', vm.bootDiskName, name ? { below: ['name'] } : { onKey: true }),
      },
    ],
  },
  {
    code: 'disk-position-unique',
    ...FAILS,
    reason: 'The module orders disks in a map keyed by `position`, or else by their own keys.',
    example: 'attached_disks:\n  data: {position: a}\n  logs: {position: a}',
    checks: [collision({ what: 'position', of: (disk) => disk.position, setBy: ['position'] })],
  },
  {
    code: 'nic-type',
    ...MAY_FAIL,
    reason: 'The provider has a closed list of interface types. A later provider may know more.',
    example: 'network_interfaces:\n  - {network: dev, subnetwork: apps, nic_type: gvnic}',
    checks: [
      {
        at: 'network_interfaces.*.nic_type',
        test: (type: string, vm) =>
          !NIC_TYPES.includes(type) &&
          !vm.isTpu && {
            message: `The provider takes only ${listWords(NIC_TYPES, 'or')} as nic_type.`,
            help: didYouMean(type, NIC_TYPES),
          },
      },
    ],
  },
  {
    code: 'encryption-needs-kms',
    ...FAILS,
    reason: 'For templates and disk resources the module looks up `kms_key_self_link`, and fails on null.',
    example: 'create_template: {}\nencryption: {encrypt_boot: true}',
    checks: [
      {
        at: 'encryption',
        test: (encryption: Encryption, vm) =>
          (encryption.kms_key_self_link ?? null) === null &&
          (vm.isTemplate || vm.hasDiskResource) &&
          `encryption needs kms_key_self_link when the module creates ${vm.isTemplate ? 'a template' : 'a disk resource'}.`,
      },
    ],
  },
  {
    code: 'iam-member',
    ...FAILS,
    reason: 'The provider wants each member as `type:id`, and refuses deleted principals.',
    example: 'iam:\n  roles/compute.viewer: [ana@example.com]',
    checks: [
      {
        at: 'iam.*.*',
        test(written: string, vm): Objection {
          const member = vm.resolve('iam_principals', written);
          if (member.startsWith('deleted:')) return 'A deleted principal cannot be given a role.';
          return (
            !member.includes(':') &&
            !SPECIAL_MEMBERS.includes(member) && {
              message: 'An IAM member starts with its type, such as user:, group: or serviceAccount:.',
              help: didYouMean(member, SPECIAL_MEMBERS),
            }
          );
        },
      },
    ],
  },
  {
    code: 'tag-variable',
    ...FAILS,
    reason: 'A tag value is a template over `context.tag_vars`. This is judged only when the input has a `context`.',
    example: 'context: {}\ntag_bindings:\n  env: ${organization.env}/prod',
    checks: ['tag_bindings.*', 'network_tag_bindings.*'].map((at) => ({ at, test: badTagTemplate })),
  },
];
