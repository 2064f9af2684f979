import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { parseJson } from '../../syntax/json-parser.js';
import type { Data } from '../../values/data.js';
import { printJson } from '../../values/json.js';
import { ANY, STRING } from '../../values/type.js';
import { stringValue, type Value } from '../../values/value.js';
import { evaluateConstant } from '../evaluator.js';
import { type FunctionDefinition, type FunctionGroup, refuse, scalarFunction } from './signature.js';

/** Terraform escapes what could end an HTML script. */
export function jsonEncode(data: Data): string {
  return printJson(data, { sortKeys: true }).replace(
    /[<>&\u2028\u2029]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function base64Decode(encoded: string): string {
  const compact = encoded.replace(/[\r\n]/g, '');
  if (compact.length % 4 !== 0 || !/^[A-Za-z0-9+/]*={0,2}$/.test(compact)) refuse('the text is not base64');
  const bytes = Buffer.from(compact, 'base64');
  return isUtf8(bytes) ? bytes.toString() : refuse('the result is not UTF-8');
}

function digest(algorithm: string, encoding: 'hex' | 'base64'): FunctionDefinition {
  return scalarFunction([STRING], (text: string) => createHash(algorithm).update(text).digest(encoding));
}

export const ENCODING_FUNCTIONS: FunctionGroup = {
  base64decode: scalarFunction([STRING], base64Decode),
  base64encode: scalarFunction([STRING], (text: string) => Buffer.from(text).toString('base64')),
  base64sha256: digest('sha256', 'base64'),
  base64sha512: digest('sha512', 'base64'),
  jsondecode: {
    params: [STRING],
    call: ([text]): Value => evaluateConstant(parseJson(text?.data as string).result ?? refuse('the text is not JSON')),
  },
  jsonencode: { params: [ANY], allowsNull: true, call: ([value]) => stringValue(jsonEncode(value?.data ?? null)) },
  md5: digest('md5', 'hex'),
  sha1: digest('sha1', 'hex'),
  sha256: digest('sha256', 'hex'),
  sha512: digest('sha512', 'hex'),
  urlencode: scalarFunction([STRING], (text: string) =>
    new URLSearchParams({ '': text }).toString().slice(1).replaceAll('*', '%2A').replaceAll('%7E', '~'),
  ),
};
