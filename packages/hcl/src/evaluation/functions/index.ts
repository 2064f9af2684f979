import { ANY, BOOL, collectionType, listOf, NUMBER, STRING, type Type } from '../../values/type.js';
import type { Value } from '../../values/value.js';
import { ENCODING_FUNCTIONS } from './encoding.js';
import { FORMAT_FUNCTIONS } from './format.js';
import { LIST_FUNCTIONS } from './lists.js';
import { MAP_FUNCTIONS } from './maps.js';
import { NETWORK_FUNCTIONS } from './network.js';
import { NUMBER_FUNCTIONS } from './numbers.js';
import { REGEX_FUNCTIONS } from './regex.js';
import { SET_FUNCTIONS } from './sets.js';
import type { FunctionDefinition, FunctionGroup } from './signature.js';
import { STRING_FUNCTIONS } from './strings.js';
import { TIME_FUNCTIONS } from './time.js';

function conversionTo(type: Type): FunctionDefinition {
  return { params: [type], allowsNull: true, allowsUnknown: true, call: ([value]) => value as Value };
}

const CONVERSION_FUNCTIONS: FunctionGroup = {
  ephemeralasnull: conversionTo(ANY),
  nonsensitive: conversionTo(ANY),
  sensitive: conversionTo(ANY),
  tobool: conversionTo(BOOL),
  tolist: conversionTo(listOf(ANY)),
  tomap: conversionTo(collectionType('map', ANY)),
  tonumber: conversionTo(NUMBER),
  toset: conversionTo(collectionType('set', ANY)),
  tostring: conversionTo(STRING),
};

const UNKNOWABLE: readonly string[] = [
  // They depend on the machine, the clock or chance.
  ...'abspath bcrypt file filebase64 filebase64sha256 filebase64sha512 fileexists filemd5 fileset filesha1'.split(' '),
  ...'filesha256 filesha512 pathexpand plantimestamp templatefile timestamp uuid'.split(' '),
  // Only one of Terraform and OpenTofu has them.
  ...'base64gunzip cidrcontains convert urldecode'.split(' '),
  // They are pure, but not modelled.
  ...'base64gzip issensitive rsadecrypt templatestring yamldecode'.split(' '),
];

export const FUNCTIONS: ReadonlyMap<string, FunctionDefinition | 'unknowable'> = new Map<
  string,
  FunctionDefinition | 'unknowable'
>([
  ...UNKNOWABLE.map((name) => [name, 'unknowable'] as const),
  ...[
    CONVERSION_FUNCTIONS,
    ENCODING_FUNCTIONS,
    FORMAT_FUNCTIONS,
    LIST_FUNCTIONS,
    MAP_FUNCTIONS,
    NETWORK_FUNCTIONS,
    NUMBER_FUNCTIONS,
    REGEX_FUNCTIONS,
    SET_FUNCTIONS,
    STRING_FUNCTIONS,
    TIME_FUNCTIONS,
  ].flatMap((group) => Object.entries(group)),
]);
