// Compiling the schema of tfshape.yaml takes longer than the rest of a small run, so the build does it.
import { readFileSync, writeFileSync } from 'node:fs';
import { schemaDocument } from '@tfshape/model';
import { printStandalone } from '@tfshape/validator/standalone';

const schema = JSON.parse(readFileSync('../../schemas/tfshape.schema.json', 'utf8'));

writeFileSync('dist/config-constraints.cjs', printStandalone(schemaDocument(schema)));
