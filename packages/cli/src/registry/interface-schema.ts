import { InputError } from '@tfshape/core';
import { loadSource } from '@tfshape/core/node';
import { readDocument } from '@tfshape/documents';
import { isRecord } from '@tfshape/hcl';
import {
  hasWithheldDefaults,
  isSchemaObject,
  type ModuleInterface,
  printShapePath,
  type SchemaDocument,
  type SchemaObject,
  sensitiveDefaults,
  toJsonSchema,
  withDerivedKeywords,
  withoutRequiring,
} from '@tfshape/model';
import { reportNotes } from '@tfshape/validator';
import { UsageError } from '../exit.js';

/** The variables that a defaults file sets. Its values stay out of the schema, since they change without it. */
export function namesSetBy(defaults: string | undefined): string[] {
  if (defaults === undefined) return [];
  const { source, data, notes } = readDocument(loadSource(defaults));
  if (data === undefined) throw new InputError(reportNotes(source, notes));
  if (data !== null && !isRecord(data)) throw new UsageError(`${defaults} is not a mapping of variables to values.`);
  return Object.keys(data ?? {});
}

/** The schema of the files that feed a module, when another file sets the variables in `supplied`. */
export function schemaOfModule(module: ModuleInterface, supplied: readonly string[]): SchemaObject {
  const derived = withDerivedKeywords(module);
  // An editor sees one file, so it cannot judge a rule across variables of which another file sets one.
  const constraints = derived.constraints.filter(({ keywords }) => {
    const text = JSON.stringify(keywords);
    return !supplied.some((name) => text.includes(JSON.stringify(name)));
  });
  return withoutRequiring(toJsonSchema({ ...derived, constraints }), supplied);
}

/** The attributes whose defaults are sensitive, for a remark. Empty if there is none. */
export function listSensitiveDefaults(module: ModuleInterface): string {
  return sensitiveDefaults(module)
    .map(({ path }) => printShapePath(path))
    .join(', ');
}

/** Terraform code from a schema that lacks a default would pass null where the module has a value. */
export function assertHasDefaults(from: ModuleInterface | SchemaDocument): void {
  if ('schema' in from && isSchemaObject(from.schema) && hasWithheldDefaults(from.schema))
    throw new UsageError(
      'This schema was published without its sensitive defaults, which Terraform code needs. Pass --module, or the schema that import gives.',
    );
}
