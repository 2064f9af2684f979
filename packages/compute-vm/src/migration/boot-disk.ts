import { canPin } from './machine.js';
import { HYPERDISK_SETTINGS } from './names.js';
import { moveTo, nestSource, type OldInput } from './old-input.js';

const OLD_IMAGE = 'projects/debian-cloud/global/images/family/debian-11';
const PARAMS = ['boot_disk', 'initialize_params'];

/** Templates and independent disks never read the old `source`. */
export function attachesBootDisk(input: OldInput): boolean {
  return (
    input.at('boot_disk') !== undefined &&
    input.isSet('boot_disk', 'source') &&
    !input.flag('boot_disk', 'use_independent_disk') &&
    !input.isTemplate
  );
}

function rewriteCreatedDisk(input: OldInput): void {
  const boot = input.root.ensure('boot_disk');
  const written = input.names(...PARAMS);
  const hasImage = input.isSet(...PARAMS, 'image');
  if (input.at('boot_disk', 'source') !== undefined) boot.remove('source');
  for (const name of written) {
    const params = boot.child('initialize_params');
    if (name === 'image' && !hasImage) params.remove(name);
    else if (name === 'image') moveTo(params, name, boot, ['source', name], 'initialize_params');
    else if (name === 'architecture') moveTo(params, name, boot, [name], 'initialize_params');
    else if (HYPERDISK_SETTINGS.includes(name)) moveTo(params, name, params, ['hyperdisk', name]);
  }
  if (!hasImage) boot.add('source', { image: OLD_IMAGE });
  if (written.length > 0 && Object.keys(boot.child('initialize_params').data ?? {}).length === 0)
    boot.remove('initialize_params');
}

export function rewriteBootDisk(input: OldInput, attaches: boolean): void {
  if (input.at('boot_disk') === undefined && !canPin(input, 'boot image', 'boot_disk')) return;
  const written = input.names('boot_disk');
  if (attaches) nestSource(input.root.child('boot_disk'), 'attach');
  else rewriteCreatedDisk(input);
  const boot = input.root.child('boot_disk');
  if (attaches && written.includes('initialize_params')) boot.remove('initialize_params');
  if (input.flag('boot_disk', 'use_independent_disk')) boot.replace('use_independent_disk', {});
  else if (written.includes('use_independent_disk')) boot.remove('use_independent_disk');
}
