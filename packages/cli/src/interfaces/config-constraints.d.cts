import type { CompiledSchema } from '@tfshape/validator';

/** The schema of tfshape.yaml, compiled by scripts/bundle.ts. */
declare const constraints: CompiledSchema;
export = constraints;
