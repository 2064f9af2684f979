import { type Code, didYouMean, findingOf, listWords, type Path, parsePointer, printPath } from '@tfshape/core';
import { type Data, dataAt, isList } from '@tfshape/hcl';
import { describeKeywords, isNotNull, listedValues, presenceRule, type SchemaObject } from '@tfshape/model';
import type { ErrorObject } from 'ajv';
import type { Problem } from '../input.js';
import type { Secrets } from '../report/secrets.js';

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

/** A problem that only the schema objects to, unless the schema gives it another effect. */
export function violationOf(code: Code, path: Path, part: Problem['part'], message: string, help?: string): Problem {
  return { ...findingOf(code, message, help), effect: 'schema', path, part };
}

function codeOf(keywords: SchemaObject): Code {
  if (isNotNull(keywords)) return 'null-value';
  if (keywords.multipleOf === 1) return 'whole-number';
  return keywords.type === undefined ? 'invalid-value' : 'wrong-type';
}

/** One failed keyword in words, on the key or value to edit. */
export function describeViolation(error: ErrorObject, root: Data, secrets: Secrets): Problem {
  const { keyword, params, propertyName } = error;
  const path = pathOf(error, root);
  const subject = subjectOf(path, secrets);
  const name: string | undefined = params.missingProperty;
  if (name !== undefined) {
    const reason = params.property === undefined ? '' : `, because it sets ${params.property}`;
    const problem = violationOf('missing-attribute', [...path, name], 'key', `${subject} needs ${name}${reason}.`);
    return { ...problem, remedy: { kind: 'add', name } };
  }
  const keywords: SchemaObject = keyword === 'false schema' ? { not: {} } : { [keyword]: error.schema };
  if (propertyName !== undefined)
    return violationOf(
      'invalid-value',
      [...path, propertyName],
      'key',
      describeKeywords(keywords, `A key of ${subject}`),
    );
  const data = error.data as Data;
  const isHidden = secrets.hides(path);
  const demand = describeKeywords(keywords, subject);
  const showsValue = data === null ? keyword === 'type' : !isHidden && (keyword === 'type' || typeof data !== 'object');
  const message = showsValue ? `${demand.slice(0, -1)}, but it is ${secrets.show(data, path)}.` : demand;
  return violationOf(codeOf(keywords), path, 'value', message, helpFor(keywords, data, isHidden));
}
