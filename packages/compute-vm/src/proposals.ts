import type { Path } from '@tfshape/core';
import { member } from '@tfshape/hcl';
import proposed from '@tfshape/schemas/compute-vm-proposed.schema.json' with { type: 'json' };
import { RELEASE } from './release.js';

interface Properties {
  readonly $ref?: string;
  readonly properties?: Readonly<Record<string, Properties>>;
}

/** Advice for a disk attribute that only the proposed schema has. */
export function adviseOnProposals(path: Path): string | undefined {
  const { bootDisk, attachedDisk } = proposed.definitions;
  const [disk, steps]: [Properties | undefined, Path] =
    path[0] === 'boot_disk'
      ? [bootDisk, path.slice(1)]
      : [path[0] === 'attached_disks' ? attachedDisk : undefined, path.slice(2)];
  const attribute = steps.reduce((parent, step) => member(parent?.properties ?? {}, String(step)), disk);
  // What the release has too is a reference into the released schema.
  if (!attribute?.$ref?.startsWith('#')) return undefined;
  return `This attribute is only proposed: the released module (${RELEASE}) drops it. The schema compute-vm-proposed has it.`;
}
