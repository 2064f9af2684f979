import { computeVmPlugin } from '@tfshape/compute-vm';
import type { Plugin } from '@tfshape/validator';

/** The module that `explain` and `migrate` are for. */
export const MAIN_PLUGIN: Plugin = computeVmPlugin;

export const PLUGINS: readonly Plugin[] = [MAIN_PLUGIN];
