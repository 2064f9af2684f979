import { type Path, printPath } from '@tfshape/core';
import type { Check, Complaint, Rule } from '@tfshape/validator';
import { Disk, type Vm } from '../vm.js';

export type VmRule = Rule<Vm>;
export type VmCheck = Check<Vm>;
/** What a check has against a value, if anything. */
export type Objection = ReturnType<VmCheck['test']>;

/** The plan, the provider or the API is sure to refuse it. */
export const FAILS = { severity: 'error', effect: 'late' } as const;
/** A rejection that is inferred, or that rests on a list which may grow. */
export const MAY_FAIL = { severity: 'warning', effect: 'late' } as const;
export const IGNORED = { severity: 'warning', effect: 'silent' } as const;

const RFC_1035 = /^[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?$/;

/** The complaint about a name that the module derives, if Google Cloud refuses it. */
export function badName(what: string, name: string, where: Omit<Complaint, 'message'>): Complaint | false {
  const demand =
    'a name has 1 to 63 lowercase letters, digits and hyphens, starts with a letter and does not end in a hyphen';
  return (
    !RFC_1035.test(name) && { message: `${what} would be named ${JSON.stringify(name)}, but ${demand}.`, ...where }
  );
}

/** A disk's own `name` is at fault if it has one, and otherwise its key. */
export function badDiskName(disk: Disk): Complaint | false {
  return badName('This disk', disk.name, disk.values.name ? { below: ['name'] } : { onKey: true });
}

/** The attached disk that `path` leads into. */
export function diskAt(vm: Vm, path: Path): Disk {
  return new Disk(vm, String(path[1]));
}

export function eachDisk(test: (disk: Disk, vm: Vm) => Objection): VmCheck {
  return { at: 'attached_disks.*', test: (_, vm, path) => test(diskAt(vm, path), vm) };
}

/** Checks that report the value at each of `places` as ignored, `because` something, when `applies`. */
export function ignored<Value>(
  places: readonly string[],
  because: string,
  applies: (value: Value, vm: Vm, path: Path) => boolean,
  help?: string,
): VmCheck[] {
  const test = (value: Value, vm: Vm, path: Path): Objection =>
    applies(value, vm, path) && {
      message: `The module ignores ${printPath(path)}, because ${because}.`,
      help,
      onKey: true,
    };
  return places.map((at) => ({ at, test }));
}
