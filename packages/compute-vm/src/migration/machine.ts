import { didYouMean } from '@tfshape/core';
import { childrenOf, dataAt, isRecord } from '@tfshape/hcl';
import { OPTION_HOMES } from './names.js';
import { moveTo, type OldInput } from './old-input.js';

/** The variables of the release that an old variable turns into. */
function successorsOf(input: OldInput, name: string): string[] {
  if (name !== 'options') return [name === 'instance_type' ? 'machine_type' : name];
  const homes = childrenOf(input.shared.options).map(([option]) => OPTION_HOMES.get(String(option))?.[0]);
  return homes.filter((home) => home !== undefined).map(String);
}

/** Whether an old default can be written into the input without hiding a shared value. */
export function canPin(input: OldInput, what: string, ...variables: string[]): boolean {
  const supplied = variables.find((name) => Object.hasOwn(input.shared, name));
  if (supplied !== undefined)
    input.decide(
      [],
      `Pinning the old ${what} here would override ${supplied} from the shared values.`,
      `Migrate ${supplied} where it is shared, and this input by hand. Or copy the value into this input first.`,
    );
  return supplied === undefined;
}

/** An input that overrode a shared variable must still override all that it becomes. */
export function checkOverrides(input: OldInput): void {
  const now = input.root.data;
  const splitOff = [...new Set([...OPTION_HOMES.values()].map(([home]) => String(home)))];
  for (const name of Object.keys(input.shared)) {
    const overrider = splitOff.includes(name) ? 'options' : name;
    if (input.at(overrider) === undefined || name === 'attached_disk_defaults') continue;
    const uncovered = successorsOf(input, name).find((successor) => dataAt(now, [successor]) === undefined);
    if (uncovered)
      input.decide(
        [overrider],
        `This overrides the shared ${name}, and after the migration the shared ${uncovered} would apply.`,
        `Migrate this input by hand, and give it its own ${uncovered}.`,
      );
  }
}

function rewriteOptions(input: OldInput): void {
  const { root } = input;
  for (const name of input.names('options')) {
    const home = OPTION_HOMES.get(name);
    const options = root.child('options');
    if (!home)
      input.decide(
        ['options', name],
        `v54 has no option ${name}, so it has nowhere to go.`,
        didYouMean(name, OPTION_HOMES.keys()) ?? 'Remove it.',
      );
    else if (name !== 'spot') moveTo(options, name, root, home, 'options');
    else if (input.flag('options', name))
      moveTo(options, name, root, home, 'options').replace('provisioning_model', 'SPOT');
  }
  root.remove('options');
}

/** Tag values have become templates, in which these two sequences start code. */
function escapeTagValues(input: OldInput): void {
  for (const path of [['tag_bindings'], ['network_tag_bindings'], ['context', 'tag_values']]) {
    for (const [key, value] of childrenOf(input.at(...path))) {
      if (typeof value !== 'string' || !/[$%]\{/.test(value)) continue;
      path
        .reduce((part, step) => part.child(step), input.root)
        .replace(String(key), value.replace(/([$%])\{/g, '$1$1{'));
    }
  }
}

/** Rewrites everything but the disks. */
export function rewriteMachine(input: OldInput): void {
  const { root } = input;
  if (input.at('instance_type') !== undefined) root.rename('instance_type', 'machine_type');
  else if (canPin(input, 'machine type', 'instance_type', 'machine_type')) root.add('machine_type', 'f1-micro');

  // Only the default of the whole variable said NONE. Any written options left it null.
  if (input.at('options') !== undefined) rewriteOptions(input);
  else if (canPin(input, 'key revocation action', 'options', 'lifecycle_config'))
    root.add('lifecycle_config', { key_revocation_action_type: 'NONE' });

  if (input.flag('confidential_compute')) root.replace('confidential_compute', 'SEV');
  else if (input.at('confidential_compute') !== undefined) root.remove('confidential_compute');

  if (input.at('attached_disk_defaults') !== undefined) root.remove('attached_disk_defaults');
  escapeTagValues(input);

  const encryption = input.at('encryption') ?? input.shared.encryption;
  const lacksKey = isRecord(encryption) && (encryption.kms_key_self_link ?? null) === null;
  if (lacksKey && String(dataAt(input.effective('create_template'), ['regional'])) === 'true')
    input.decide(
      ['encryption'],
      'A regional template with encryption and no KMS key planned in v54, and fails now.',
      'Give kms_key_self_link, or remove encryption.',
    );
}
