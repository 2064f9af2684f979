// Compiling the schema's keywords takes longer than checking a thousand files, so the build does it.
import { writeFileSync } from 'node:fs';
import { printStandalone } from '@tfshape/validator/standalone';
import { computeVmSchema } from '../dist/schemas.js';

writeFileSync(new URL('../dist/constraints.cjs', import.meta.url), printStandalone(computeVmSchema));
