import type { ModuleInterface } from '@tfshape/model';

const IN_FABRIC =
  /^(?:git::)?(?:\w+:\/\/)?(?:[\w.-]+@)?github\.com[/:](?:GoogleCloudPlatform|terraform-google-modules)\/cloud-foundation-fabric(?:\.git)?\/\/?modules\/compute-vm\/?(?:\?|$)/i;
const REF = /(?<=[?&]ref=)[^&]*/;

/** Variables that every release has had, and that another module of the same name is unlikely to. */
const HALLMARKS = ['attached_disks', 'boot_disk', 'create_template', 'network_interfaces', 'scratch_disks'];

/** Whether a module's `source` is compute-vm in Fabric's own repository. */
export function isFabricAddress(address: string): boolean {
  return IN_FABRIC.test(address);
}

/** Whether a module's `source` ends in a folder named compute-vm, as that of a copy or a fork does. */
export function namesComputeVm(address: string): boolean {
  return /\/compute-vm\/?(?:\?|$)/.test(address);
}

/** Whether a module is some release of compute-vm. */
export function resemblesComputeVm({ attributes }: ModuleInterface): boolean {
  return HALLMARKS.every((name) => attributes.has(name));
}

export function refOf(address: string): string | undefined {
  return REF.exec(address)?.[0];
}

export function withRef(address: string, ref: string): string {
  return address.replace(REF, ref);
}
