import { code } from './describe.js';

/** The codes of following data through a configuration. Each example is `teams/web.yaml` of one small factory, or says what it is. */
export const FLOW_CODES = [
  code(
    'unread-key',
    'error',
    'silent',
    'No code reads this key. It is an error when the code asks for a near name, or for this name at another level, and otherwise a warning.',
    'region: eu\ndeletion_protecton: true',
  ),
  code(
    'swallowed-value',
    'error',
    'silent',
    'Written data makes an expression fail, and a `try` goes on with its default in place of that data.',
    'region: eu\nmembers: robot@example.com',
  ),
  code(
    'missed-file',
    'warning',
    'silent',
    'A `fileset` would give this file under the other spelling of its extension, and nothing else loads it.',
    '# teams/web.yml\nregion: eu',
  ),
  code(
    'colliding-key',
    'warning',
    'silent',
    'The files of one `fileset` are merged, and two have an entry of the same name. The later one wins.',
    'region: eu\naliases:\n  status: web.example.com',
  ),
  code(
    'plan-failure',
    'error',
    'rejected',
    'An expression fails on this value, or the configuration depends on itself.',
    'region: eu\nrange: 10.0.0.0',
  ),
  code(
    'failed-check',
    'warning',
    'schema',
    'An `assert` of a `check` block fails. Terraform warns, and goes on.',
    'region: moon',
  ),
  code(
    'unresolved-reference',
    'error',
    'late',
    'A `$namespace:key` text, as Cloud Foundation Fabric uses them, is in no table and reaches a resource as it is. It is reported only with `--var-file`.',
    'region: $regions:primry',
  ),
  code(
    'deprecated-variable',
    'warning',
    'schema',
    'A call sets a variable that its module marks as deprecated.',
    '# old.tf\nmodule "old" {\n  source = "./team"\n  zone   = "b"\n}',
  ),
];

/** The codes of `tfshape lint`. Each example is a module. */
export const LINT_CODES = [
  code(
    'impossible-read',
    'error',
    'silent',
    'The code reads an attribute, an output or an index that the value can never have. It is an error when the read is bare or a near name exists, and otherwise a warning.',
    'variable "backup" {\n  type = object({ start_time = string })\n}\noutput "start" {\n  value = try(var.backup.start_times, var.backup.start_time)\n}',
  ),
  code(
    'unused-variable',
    'warning',
    'silent',
    'Nothing reads this variable or attribute, so setting it has no effect. Its own validation is no reader.',
    'variable "log_level" {\n  default = "info"\n}\noutput "level" {\n  value = "info"\n}',
  ),
  code(
    'schema-drift',
    'warning',
    'silent',
    'The schema that a data file names allows a key that no code reads, or forbids one that the code reads.',
    '# With a schema for app.yaml that allows only name.\noutput "size" {\n  value = try(yamldecode(file("app.yaml")).size, 1)\n}',
  ),
];
