import type { Path } from '@tfshape/core';

export const BUMPS = ['none', 'patch', 'minor', 'major'] as const;

export type Bump = (typeof BUMPS)[number];

/** What a change is to. Names, types and defaults are what a module and its schema must share. */
export type Aspect = 'name' | 'type' | 'default' | 'constraint' | 'condition' | 'sensitivity' | 'wording';

export interface Change {
  readonly path: Path;
  readonly bump: Exclude<Bump, 'none'>;
  readonly aspect: Aspect;
  /** A sentence about the value at `path`. */
  readonly message: string;
}

export function isAtLeast(bump: Bump, other: Bump): boolean {
  return BUMPS.indexOf(bump) >= BUMPS.indexOf(other);
}

export function requiredBump(changes: readonly Change[]): Bump {
  return BUMPS.findLast((bump) => changes.some((change) => change.bump === bump)) ?? 'none';
}
