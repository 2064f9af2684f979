import type { Precompiled } from '@tfshape/validator';

/** Made by scripts/precompile.ts. */
declare const constraints: Precompiled;
export = constraints;
