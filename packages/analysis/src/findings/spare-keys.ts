// The signs that a key which nothing reads is there on purpose.
import { basename } from 'node:path';
import { type Data, type DataRecord, isList, isRecord } from '@tfshape/hcl';
import type { Decoded } from '../files/data-files.js';
import type { Level } from './levels.js';

/** By convention these are remarks, or belong to another tool. */
export const REMARK = /^(?:x-|[._#$]|\/\/)/;
const ENVIRONMENT =
  /^(?:dev|development|test|testing|qa|uat|stage|staging|stg|preprod|nonprod|prod|prd|production|sandbox|default)$/i;
const FILE_OF_A_TOOL =
  /^(?:(?:package|package-lock|composer|cdk|tsconfig)\.json|(?:Chart|pubspec|kustomization|(?:docker-)?compose|openapi|swagger)\.ya?ml)$/;

export function belongsToAnotherTool({ document }: Decoded): boolean {
  return FILE_OF_A_TOOL.test(basename(document.source.name));
}

/** Whether a key is one of several sections with the same layout, such as one for each environment. */
function isSection({ data, readers }: Level, key: string): boolean {
  const record = data as DataRecord;
  const read = Object.keys(record).filter((name) => readers.knows(name));
  if (ENVIRONMENT.test(key) && read.some((name) => ENVIRONMENT.test(name))) return true;
  const own = record[key];
  const keys = isRecord(own) ? Object.keys(own) : [];
  const resembles = (other: Data | undefined): boolean =>
    isRecord(other) && 2 * keys.filter((name) => name in other).length > keys.length;
  return read.some((name) => resembles(record[name]));
}

/** Such as `accounts["security"]`: scalars of one type, under a name in the plural, picked by quoted keys. */
function isTableOfScalars({ data, site, readers }: Level): boolean {
  const values = Object.values(data as DataRecord);
  return (
    String(site.step).endsWith('s') &&
    values.every((value) => !isList(value) && !isRecord(value) && typeof value === typeof values[0]) &&
    [...readers.asks().values()].every(({ at }) => at?.source.slice(at.range).includes('"'))
  );
}

/** Such as `debian-11` beside a `debian-12` that is read. */
function isOneOfASeries({ data, readers }: Level, key: string): boolean {
  const stemOf = (name: string): string => name.replaceAll(/\d+/g, '0');
  return Object.keys(data as DataRecord).some((name) => stemOf(name) === stemOf(key) && readers.knows(name));
}

/** Whether a key is an entry that the code could have picked, and does not need today. */
export function isSpareEntry(level: Level, key: string): boolean {
  return isSection(level, key) || isTableOfScalars(level) || isOneOfASeries(level, key);
}
