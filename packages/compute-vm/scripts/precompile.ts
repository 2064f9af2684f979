// Reading and compiling the schema takes longer than checking a thousand files, so the build does it.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { readSchema, schemaDocument } from '@tfshape/model';
import { printStandalone } from '@tfshape/validator/standalone';
import { uneval } from 'devalue';

const document = schemaDocument(JSON.parse(readFileSync('../../schemas/compute-vm.schema.json', 'utf8')));

mkdirSync('dist/precompiled', { recursive: true });
writeFileSync('dist/precompiled/constraints.cjs', printStandalone(document));
writeFileSync('dist/precompiled/interface.cjs', `module.exports = () => (${uneval(readSchema(document))});\n`);
