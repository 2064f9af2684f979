import type { Effect, Path, Severity } from '@tfshape/core';
import { type Data, type DataRecord, UNKNOWN } from '@tfshape/hcl';
import { EACH } from '@tfshape/model';
import type { Problem } from '../input.js';

/** What a diagnostic code means. The reference of codes is generated from these. */
export interface CodeDescription {
  readonly code: string;
  readonly severity: Severity;
  readonly effect: Effect;
  readonly reason: string;
  /** YAML that has the mistake. */
  readonly example: string;
}

export interface Complaint {
  readonly message: string;
  readonly help?: string | undefined;
  /** The key is at fault, and not its value. */
  readonly onKey?: boolean;
  /** Steps from the tested value to the part of it to edit. */
  readonly below?: Path;
}

/** A test of each value that is written at a path, is known, and is not null. */
export interface Check<Context> {
  /** Names separated by dots, in which `*` is every element: `disks.*.size`. */
  readonly at: string;
  /** `value` has Terraform's types and no defaults. Reading an unknown ends the test in silence. */
  test(value: never, context: Context, path: Path): Complaint | string | false | undefined;
}

export interface Rule<Context> extends CodeDescription {
  readonly checks: readonly Check<Context>[];
}

/** Advice for an undeclared key or a refused value, where the module's history explains it. */
export type Advisor = (path: Path, value: Data | undefined) => string | undefined;

/** What is known about one module beyond its variables. */
export interface RuleSet<Context> {
  /** In order: once a rule finds that the module ignores a value, no later one judges it. */
  readonly rules: readonly Rule<Context>[];
  /** What the checks share. `resolved` has the defaults filled in. It must read nothing until asked. */
  context(resolved: never, written: never): Context;
  readonly advise?: Advisor;
  /** Names of undeclared keys that people write secrets under. */
  readonly secretNames?: readonly string[];
}

interface Branch<Context> {
  readonly checks: { readonly rule: Rule<Context>; readonly check: Check<Context> }[];
  readonly children: Map<string, Branch<Context>>;
}

/** Throws `UNKNOWN` at whoever reads an unknown part, so that no rule has to think of them. */
function guard<T>(data: T): T {
  if (data === UNKNOWN) throw UNKNOWN;
  if (typeof data !== 'object' || data === null) return data;
  return new Proxy(data, { get: (target, key) => guard(Reflect.get(target, key)) });
}

/** The result of `read`, or `undefined` if it meets an unknown. For a check that can go on without it. */
export function ifKnown<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (thrown) {
    if (thrown !== UNKNOWN) throw thrown;
    return undefined;
  }
}

/** Runs the checks of a rule set in one walk over what is written. */
export class RuleRunner<Context> {
  readonly #ruleSet: RuleSet<Context>;
  readonly #root: Branch<Context> = { checks: [], children: new Map() };

  constructor(ruleSet: RuleSet<Context>) {
    this.#ruleSet = ruleSet;
    for (const rule of ruleSet.rules) {
      for (const check of rule.checks) {
        let branch = this.#root;
        for (const step of check.at.split('.')) {
          const child = branch.children.get(step) ?? { checks: [], children: new Map() };
          branch.children.set(step, child);
          branch = child;
        }
        branch.checks.push({ rule, check });
      }
    }
  }

  check(written: DataRecord, resolved: DataRecord, hasUnknown: boolean): Problem[] {
    const shown = (data: Data): never => (hasUnknown ? guard(data) : data) as never;
    const context = this.#ruleSet.context(shown(resolved), shown(written));
    const problems: Problem[] = [];
    const path: (string | number)[] = [];

    /** Returns whether the module ignores the value, so that what is inside it does not matter. */
    const runChecks = ({ checks }: Branch<Context>, value: Data): boolean => {
      for (const { rule, check } of checks) {
        const result = hasUnknown
          ? ifKnown(() => check.test(shown(value), context, path))
          : check.test(value as never, context, path);
        if (!result) continue;
        const {
          message,
          help,
          onKey,
          below = [],
        }: Complaint = typeof result === 'string' ? { message: result } : result;
        const { code, severity, effect } = rule;
        problems.push({
          code,
          severity,
          effect,
          message,
          help,
          path: [...path, ...below],
          part: onKey ? 'key' : 'value',
        });
        if (effect === 'silent') return true;
      }
      return false;
    };
    const visit = (branch: Branch<Context>, value: Data): void => {
      if (value === null || value === UNKNOWN || runChecks(branch, value) || branch.children.size === 0) return;
      const each = branch.children.get(EACH);
      for (const key of Object.keys(value)) {
        const child = each ?? branch.children.get(key);
        if (!child) continue;
        path.push(Array.isArray(value) ? Number(key) : key);
        visit(child, (value as DataRecord)[key] as Data);
        path.pop();
      }
    };
    visit(this.#root, written);
    return problems;
  }
}
