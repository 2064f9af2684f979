import { memoizeWeakly, printPath } from '@tfshape/core';
import { ifKnown } from '@tfshape/validator';
import type { Disk, Vm } from '../vm.js';
import { eachDisk, type VmCheck } from './rule.js';

interface Identity {
  readonly what: string;
  /** What no two disks may share. False for a disk that takes no part. */
  of(disk: Disk, vm: Vm): string | false;
  /** The attributes that can set it, strongest first. Without them it comes from the key. */
  readonly setBy: readonly ('position' | 'device_name' | 'name')[];
}

/** Reports every disk but one that shares an identity. One that has it from its key is spared first. */
export function collision({ what, of, setBy }: Identity): VmCheck {
  const setter = (disk: Disk): string | undefined => setBy.find((name) => disk.values[name]);
  const owners = memoizeWeakly((vm: Vm) => {
    const found = new Map<string, Disk>();
    for (const disk of vm.disks) {
      ifKnown(() => {
        const identity = of(disk, vm);
        const owner = identity && found.get(identity);
        if (identity && (!owner || (setter(owner) && !setter(disk)))) found.set(identity, disk);
      });
    }
    return found;
  });
  return eachDisk((disk, vm) => {
    const attribute = setter(disk);
    // Keys are unique, so of two disks that collide, one has an attribute to blame.
    const identity = attribute && of(disk, vm);
    const owner = identity && owners(vm).get(identity);
    if (!owner || owner.key === disk.key) return false;
    return {
      message: `This disk has the same ${what} as ${printPath(['attached_disks', owner.key])}.`,
      below: [attribute],
    };
  });
}
