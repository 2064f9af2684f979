import type { Precompiled } from '@tfshape/validator';

/** The schema of tfshape.yaml, compiled by scripts/precompile.ts. */
declare const constraints: Precompiled;
export = constraints;
