import type { CompiledSchema } from '@tfshape/validator';

/** Made by scripts/precompile.ts. */
declare const constraints: CompiledSchema;
export = constraints;
