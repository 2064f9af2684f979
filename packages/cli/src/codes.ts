import { computeVmCodes } from '@tfshape/compute-vm';
import { CODES, type CodeDescription } from '@tfshape/validator';

/** A code that is about files, schemas or READMEs. Its example is a command, and not an input. */
function obstacle(code: string, reason: string, example: string): CodeDescription {
  return { code, severity: 'error', effect: 'schema', reason, example };
}

export const COMMAND_CODES: readonly CodeDescription[] = [
  {
    ...obstacle('encoding', 'Terraform reads only UTF-8.', 'tfshape validate --schema compute-vm utf-16.yaml'),
    effect: 'rejected',
  },
  obstacle(
    'limit',
    'The input is past one of the limits on size, nesting or work.',
    'tfshape validate --schema compute-vm deep.yaml',
  ),
  obstacle(
    'unreadable-file',
    'A file is missing, or cannot be read.',
    'tfshape validate --schema compute-vm missing.yaml',
  ),
  obstacle('no-interface', 'Nothing says which schema or module a named file is for.', 'tfshape validate plain.yaml'),
  obstacle(
    'no-inputs',
    'The pointer of `--each` leads to no map or list.',
    'tfshape validate --schema compute-vm --each /vms plain.yaml',
  ),
  obstacle(
    'invalid-schema',
    'A schema is malformed, or a `$ref` leads nowhere or in a circle.',
    'tfshape types --schema loop.schema.json',
  ),
  obstacle(
    'invalid-module',
    'A folder holds no module, or a declaration that Terraform refuses.',
    'tfshape import empty-folder',
  ),
  obstacle(
    'remote-schema',
    'A schema is at a URL, and `--allow-remote` is not given or the download fails.',
    'tfshape types --schema https://example.com/vm.json',
  ),
  obstacle('invalid-config', 'A `tfshape.yaml` breaks its schema.', 'tfshape validate bad-config'),
  obstacle(
    'needs-decision',
    'A file cannot be migrated without a person. It is left untouched.',
    'tfshape migrate --from v54 unnamed-disk.yaml',
  ),
  obstacle(
    'invalid-readme',
    "A README's marks are unpaired, repeated or missing, or it names a fixture that does not exist.",
    'tfshape docs unpaired',
  ),
  obstacle('docs-order', 'Variables or outputs are not in the order of their names.', 'tfshape docs --lint untidy'),
  obstacle('docs-description', 'A variable or an output has no description.', 'tfshape docs --lint untidy'),
  obstacle('docs-period', 'A description does not end in a period.', 'tfshape docs --lint untidy'),
  obstacle('docs-type', 'A variable has no type.', 'tfshape docs --lint untidy'),
];

export function allCodes(): CodeDescription[] {
  return [...CODES, ...computeVmCodes(), ...COMMAND_CODES];
}
