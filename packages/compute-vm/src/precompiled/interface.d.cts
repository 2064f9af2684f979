import type { ModuleInterface } from '@tfshape/model';

/** Made by scripts/precompile.ts. */
declare function buildInterface(): ModuleInterface;
export = buildInterface;
