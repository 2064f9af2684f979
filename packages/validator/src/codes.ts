import type { Effect, Severity } from '@tfshape/core';
import type { CodeDescription } from './terraform/rules.js';

function code(name: string, severity: Severity, effect: Effect, reason: string, example: string): CodeDescription {
  return { code: name, severity, effect, reason, example };
}

/** The codes that any interface can give. */
export const CODES: readonly CodeDescription[] = [
  code('syntax', 'error', 'rejected', 'Terraform cannot read the file.', 'labels: {env: dev'),
  code(
    'invalid-expression',
    'error',
    'rejected',
    'A tfvars file can hold no references or function calls, and its operators must work.',
    'script = file("start.sh")',
  ),
  code(
    'duplicate-key',
    'error',
    'silent',
    'The last of two equal keys wins, and the first value is lost. In `.tfvars.json` Terraform refuses it.',
    'labels:\n  env: dev\n  env: prod',
  ),
  code(
    'merge-overwrites',
    'error',
    'silent',
    'Terraform applies `<<` where it stands, so it overwrites the keys above it. Other YAML readers let those keys win.',
    'labels:\n  env: prod\n  <<: {env: dev}',
  ),
  code(
    'changed-text',
    'error',
    'silent',
    'An unquoted value or key is read as a boolean, a number or a date, and comes back as another string.',
    'labels:\n  version: 1.10',
  ),
  code(
    'unknown-attribute',
    'error',
    'silent',
    'Terraform drops a key that the type does not declare. It refuses the file only if a required attribute is then missing, or the key is an argument of a `module` block.',
    'disk:\n  sise: 500',
  ),
  code(
    'missing-attribute',
    'error',
    'rejected',
    'A required variable or attribute is absent. `--partial` allows that for variables.',
    'ports:\n  - name: http',
  ),
  code('wrong-type', 'error', 'rejected', 'The value does not convert to the declared type.', 'disk:\n  size: 500GB'),
  code(
    'mixed-types',
    'error',
    'rejected',
    'The members of a `list(any)`, `set(any)` or `map(any)` must all convert to one type.',
    'settings:\n  tier: gold\n  zones: [b, c]',
  ),
  code(
    'blank-value',
    'warning',
    'silent',
    'A key with nothing after it is null, and null replaces the default of a nullable variable.',
    'labels:',
  ),
  code(
    'null-value',
    'error',
    'schema',
    'Null is not allowed here. The effect is the one that the schema gives the constraint.',
    'disk: null',
  ),
  code(
    'whole-number',
    'error',
    'schema',
    'A fraction stands where the schema wants an integer.',
    'disk:\n  size: 10.5',
  ),
  code(
    'invalid-value',
    'error',
    'schema',
    'The value breaks a keyword of the schema, such as `enum`, `pattern` or `oneOf`.',
    'disk:\n  type: floppy',
  ),
  code(
    'condition',
    'error',
    'rejected',
    "A `validation` block of the module fails. The message is the module's own.",
    'ports:\n  - {name: http, port: 0}',
  ),
  code(
    'unchecked',
    'warning',
    'schema',
    'A condition needs what only Terraform can know, such as a file or a data source, or a module call has no known interface.',
    'script: start.sh',
  ),
];
