import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { parseJson } from '../../syntax/json-parser.js';
import { type Data, normalize } from '../../values/data.js';
import { printJson } from '../../values/json.js';
import { ANY, listOf, objectType, STRING } from '../../values/type.js';
import { stringValue, UNKNOWN_VALUE, type Value } from '../../values/value.js';
import { evaluateConstant } from '../evaluator.js';
import { parseCsv } from './csv.js';
import { type FunctionDefinition, type FunctionGroup, refuse, scalarFunction } from './signature.js';
import { yamlEncode } from './yaml-encode.js';

/** Terraform escapes what could end an HTML script. */
export function jsonEncode(data: Data): string {
  return printJson(data, { sortKeys: true }).replace(
    /[<>&\u2028\u2029]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function base64Bytes(encoded: string): Buffer {
  const compact = encoded.replace(/[\r\n]/g, '');
  if (compact.length % 4 !== 0 || !/^[A-Za-z0-9+/]*={0,2}$/.test(compact)) refuse('the text is not base64');
  return Buffer.from(compact, 'base64');
}

function base64Decode(encoded: string): string {
  const bytes = base64Bytes(encoded);
  return isUtf8(bytes) ? bytes.toString() : refuse('the result is not UTF-8');
}

function csvDecode(text: string): Value {
  const table = parseCsv(text);
  if (table.problem) refuse('the text is not CSV');
  const names = table.header.map(({ value }) => value);
  return {
    type: listOf(objectType(new Map(names.map((name) => [name, STRING])))),
    data: table.rows.map((row) => Object.fromEntries(row.map(({ value }, index) => [names[index], value]))),
  };
}

/** The character sets that modules use: PowerShell takes its commands in UTF-16LE. */
const CHARSETS = new Map<string, BufferEncoding>([
  ['UTF-8', 'utf-8'],
  ['UTF-16LE', 'utf-16le'],
]);

/** A function of a text and a character set. With any other than `CHARSETS`, its result is unknown. */
function inCharset(recode: (text: string, encoding: BufferEncoding) => string): FunctionDefinition {
  return {
    params: [STRING, STRING],
    call([text, charset]): Value {
      const encoding = CHARSETS.get(String(charset?.data).toUpperCase());
      return encoding ? stringValue(normalize(recode(text?.data as string, encoding))) : UNKNOWN_VALUE;
    },
  };
}

function decodeText(encoded: string, encoding: BufferEncoding): string {
  const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(base64Bytes(encoded));
  return text.includes('\uFFFD') ? refuse('the bytes are not text in that character set') : text;
}

/** RFC 4122, appendix C. */
const UUID_NAMESPACES = new Map([
  ['dns', '6ba7b810-9dad-11d1-80b4-00c04fd430c8'],
  ['url', '6ba7b811-9dad-11d1-80b4-00c04fd430c8'],
  ['oid', '6ba7b812-9dad-11d1-80b4-00c04fd430c8'],
  ['x500', '6ba7b814-9dad-11d1-80b4-00c04fd430c8'],
]);

function uuidV5(namespace: string, name: string): string {
  const digits = (UUID_NAMESPACES.get(namespace) ?? namespace).replace(/^urn:uuid:|[{}-]/gi, '');
  if (!/^[\da-f]{32}$/i.test(digits)) refuse('the namespace is not dns, url, oid, x500 or a UUID');
  const bytes = createHash('sha1').update(digits, 'hex').update(name).digest();
  bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | 0x50, 6);
  bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8);
  return bytes.toString('hex', 0, 16).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

function digest(algorithm: string, encoding: 'hex' | 'base64'): FunctionDefinition {
  return scalarFunction([STRING], (text: string) => createHash(algorithm).update(text).digest(encoding));
}

export const ENCODING_FUNCTIONS: FunctionGroup = {
  base64decode: scalarFunction([STRING], base64Decode),
  base64encode: scalarFunction([STRING], (text: string) => Buffer.from(text).toString('base64')),
  base64sha256: digest('sha256', 'base64'),
  base64sha512: digest('sha512', 'base64'),
  csvdecode: { params: [STRING], call: ([text]) => csvDecode(text?.data as string) },
  jsondecode: {
    params: [STRING],
    call: ([text]): Value => evaluateConstant(parseJson(text?.data as string).result ?? refuse('the text is not JSON')),
  },
  jsonencode: { params: [ANY], allowsNull: true, call: ([value]) => stringValue(jsonEncode(value?.data ?? null)) },
  md5: digest('md5', 'hex'),
  sha1: digest('sha1', 'hex'),
  sha256: digest('sha256', 'hex'),
  sha512: digest('sha512', 'hex'),
  textdecodebase64: inCharset(decodeText),
  textencodebase64: inCharset((text, encoding) => Buffer.from(text, encoding).toString('base64')),
  urlencode: scalarFunction([STRING], (text: string) =>
    new URLSearchParams({ '': text }).toString().slice(1).replaceAll('*', '%2A').replaceAll('%7E', '~'),
  ),
  uuidv5: scalarFunction([STRING, STRING], uuidV5),
  yamlencode: { params: [ANY], allowsNull: true, call: ([value]) => stringValue(yamlEncode(value?.data ?? null)) },
};
