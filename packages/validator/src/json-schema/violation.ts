import { didYouMean, listWords, type Path, parsePointer, printPath } from '@tfshape/core';
import { type Data, dataAt, isList } from '@tfshape/hcl';
import { describeKeywords, isNotNull, listedValues, presenceRule, type SchemaObject } from '@tfshape/model';
import type { ErrorObject } from 'ajv';
import type { Problem } from '../input.js';
import type { Secrets } from '../report/secrets.js';

export type Violation = Pick<Problem, 'path' | 'part' | 'code' | 'message' | 'help'>;

/** Ajv's pointer as a path, in which the indexes of lists are numbers again. */
export function pathOf(error: ErrorObject, root: Data): Path {
  let current: Data | undefined = root;
  return parsePointer(error.instancePath).map((step) => {
    const index = isList(current) ? Number(step) : step;
    current = dataAt(current, [step]);
    return index;
  });
}

export function subjectOf(path: Path, secrets: Secrets): string {
  return printPath(secrets.safePath(path)) || 'The input';
}

function helpFor(keywords: SchemaObject, data: Data, hidden: boolean): string | undefined {
  const members = presenceRule(keywords)?.members;
  if (members)
    return `It sets ${
      listWords(
        members.filter((name) => (dataAt(data, [name]) ?? null) !== null),
        'and',
      ) || 'none of them'
    }.`;
  const allowed = listedValues(keywords)?.filter((value) => typeof value === 'string');
  return allowed && typeof data === 'string' && !hidden ? didYouMean(data, allowed) : undefined;
}

/** One failed keyword in words, on the key or value to edit. */
export function describeViolation(error: ErrorObject, root: Data, secrets: Secrets): Violation {
  const { keyword, params, propertyName } = error;
  const path = pathOf(error, root);
  const subject = subjectOf(path, secrets);
  if (params.missingProperty !== undefined) {
    const reason = params.property === undefined ? '' : `, because it sets ${params.property}`;
    return {
      path: [...path, params.missingProperty],
      part: 'key',
      code: 'missing-attribute',
      message: `${subject} needs ${params.missingProperty}${reason}.`,
    };
  }
  const keywords: SchemaObject = keyword === 'false schema' ? { not: {} } : { [keyword]: error.schema };
  if (propertyName !== undefined) {
    return {
      path: [...path, propertyName],
      part: 'key',
      code: 'invalid-value',
      message: describeKeywords(keywords, `A key of ${subject}`),
    };
  }
  const data = error.data as Data;
  const demand = describeKeywords(keywords, subject);
  const showsValue = data !== null && (keyword === 'type' || typeof data !== 'object') && !secrets.hides(path);
  const isWhole = keyword === 'multipleOf' && error.schema === 1;
  return {
    path,
    part: 'value',
    code: isNotNull(keywords)
      ? 'null-value'
      : isWhole
        ? 'whole-number'
        : keyword === 'type'
          ? 'wrong-type'
          : 'invalid-value',
    message:
      showsValue || (data === null && keyword === 'type')
        ? `${demand.slice(0, -1)}, but it is ${secrets.show(data, path)}.`
        : demand,
    help: helpFor(keywords, data, secrets.hides(path)),
  };
}
