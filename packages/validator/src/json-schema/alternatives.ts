import { type JsonSchema, presenceRule } from '@tfshape/model';
import type { ErrorObject } from 'ajv';

/** The errors that a subschema finds in a value, with paths from that value. */
export type SubschemaErrors = (schema: JsonSchema, data: unknown) => readonly ErrorObject[];

/** A branch that wants another type, or another value of a telling attribute, was not the one meant. */
function isOtherKind({ keyword, instancePath }: ErrorObject): boolean {
  const depth = instancePath.split('/').length - 1;
  return (
    (depth === 0 && ['type', 'false schema', 'const', 'enum'].includes(keyword)) || (depth === 1 && keyword === 'const')
  );
}

function closest(branches: readonly (readonly ErrorObject[])[]): readonly ErrorObject[] | undefined {
  const [best, second] = branches.filter((errors) => !errors.some(isOtherKind)).sort((a, b) => a.length - b.length);
  return best && best.length !== second?.length ? best : undefined;
}

/** Branches that fail on the value itself, as a list of types or values does, can be said in one breath. */
function summarize(union: ErrorObject, branches: readonly (readonly ErrorObject[])[]): ErrorObject {
  const simple = branches.every(
    (errors) => errors[0]?.instancePath === '' && errors[0].keyword !== 'additionalProperties',
  );
  if (!simple) return { ...union, params: { unexplained: branches.length } };
  return {
    ...union,
    keyword: 'anyOf',
    schema: branches.map(([error]) => ({ [String(error?.keyword)]: error?.schema })),
  };
}

/**
 * Leaves one error for each mistake. Ajv lists the errors of every branch before the error of a
 * failed `anyOf` or `oneOf`; only those of the branch that the author most likely meant are kept.
 */
export function reduceErrors(errors: readonly ErrorObject[], errorsOf: SubschemaErrors): ErrorObject[] {
  const kept: (readonly ErrorObject[])[] = [];
  for (let index = errors.length - 1; index >= 0; index--) {
    const error = errors[index] as ErrorObject;
    const { keyword, schema, data, params, instancePath } = error;
    if (keyword === 'if' || keyword === 'propertyNames') continue;
    if (keyword === 'contains') {
      while (
        errors[index - 1]?.instancePath.startsWith(`${instancePath}/`) &&
        errors[index - 1]?.schemaPath.startsWith(error.schemaPath)
      )
        index--;
    }
    if (keyword !== 'anyOf' && keyword !== 'oneOf') {
      kept.push([error]);
      continue;
    }
    // Ajv stops at the second branch of a oneOf that passes.
    const tried = (schema as JsonSchema[]).slice(0, params.passingSchemas?.[1]).map((branch) => errorsOf(branch, data));
    index -= tried.flat().length;
    const branches = tried.map((branch) => reduceErrors(branch, errorsOf));
    const meant = closest(branches)?.map((inner) => ({ ...inner, instancePath: instancePath + inner.instancePath }));
    if (presenceRule({ [keyword]: schema })?.quantity) kept.push([error]);
    else if (params.passingSchemas) kept.push([{ ...error, params: { ambiguous: true } }]);
    else kept.push(meant ?? [summarize(error, branches)]);
  }
  return kept.reverse().flat();
}
