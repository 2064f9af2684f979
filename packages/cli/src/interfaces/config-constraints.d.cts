import type { Precompiled } from '@tfshape/validator';

/** The schema of tfshape.yaml, compiled by scripts/bundle.ts. */
declare const constraints: Precompiled;
export = constraints;
