import { type Path, printPath, suggest } from '@tfshape/core';
import { type Data, isRecord } from '@tfshape/hcl';
import { computeVmInterface } from '../release.js';
import { findSign, NEW_SIGNS, OLD_SIGNS } from './names.js';
import type { Decision } from './old-input.js';

/** Which version an input is written for. `either` fits both. */
export type Vintage = 'old' | 'new' | 'either';

const isVariable = (name: string): boolean =>
  computeVmInterface().attributes.has(name) || OLD_SIGNS.some(({ at }) => at === name);

/** A key that neither version has. `spare` are keys that are known to be no variables. */
export function foreignKey(input: Data, spare: (name: string) => boolean): string | undefined {
  return isRecord(input) ? Object.keys(input).find((name) => !isVariable(name) && !spare(name)) : undefined;
}

export function foreignKeyDecision(name: string): Decision {
  const meant = suggest(name, ['instance_type', 'options', ...computeVmInterface().attributes.keys()]);
  return {
    path: [name],
    message: `v54 has no variable ${name}.`,
    help: meant ? `Did you mean ${meant}?` : 'Bring the call up to v54.0.0 first.',
  };
}

export function vintageOf(input: Data): Vintage | Decision {
  const [old, current] = [OLD_SIGNS, NEW_SIGNS].map((signs): Path | undefined => findSign(input, signs));
  if (!old) return current ? 'new' : 'either';
  if (!current) return 'old';
  return {
    path: old,
    message: `${printPath(old)} is written for v54, and ${printPath(current)} for a later release.`,
    help: 'Finish the migration by hand. `tfshape validate` says where each old name went.',
  };
}
