import { type CodeDescription, memoize, type Path } from '@tfshape/core';
import { type Data, type DataRecord, isList, UNKNOWN } from '@tfshape/hcl';
import { EACH } from '@tfshape/model';
import type { Problem } from '../input.js';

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
  /** Limits the rule to some inputs, and spares the others its checks. */
  when?(context: Context): boolean;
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
  each: Branch<Context> | undefined;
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

function treeOf<Context>(rules: readonly Rule<Context>[]): Branch<Context> {
  const newBranch = (): Branch<Context> => ({ checks: [], children: new Map(), each: undefined });
  const root = newBranch();
  for (const rule of rules) {
    for (const check of rule.checks) {
      let branch = root;
      for (const step of check.at.split('.')) {
        const child = (step === EACH ? branch.each : branch.children.get(step)) ?? newBranch();
        if (step === EACH) branch.each = child;
        else branch.children.set(step, child);
        branch = child;
      }
      branch.checks.push({ rule, check });
    }
  }
  return root;
}

/** One walk over what is written in one input. */
class RuleWalk<Context> {
  readonly problems: Problem[] = [];
  readonly #context: Context;
  readonly #hasUnknown: boolean;
  readonly #path: (string | number)[] = [];

  constructor(context: Context, hasUnknown: boolean) {
    this.#context = context;
    this.#hasUnknown = hasUnknown;
  }

  visitMembers({ each, children }: Branch<Context>, parent: Data): void {
    if (isList(parent))
      for (let index = 0; index < parent.length; index++) this.#visit(each, index, parent[index] as Data);
    else
      for (const key in parent as DataRecord)
        this.#visit(each ?? children.get(key), key, (parent as DataRecord)[key] as Data);
  }

  #visit(branch: Branch<Context> | undefined, step: string | number, value: Data): void {
    if (!branch || value === null || value === UNKNOWN) return;
    this.#path.push(step);
    if (!this.#findsIgnored(branch, value) && typeof value === 'object') this.visitMembers(branch, value);
    this.#path.pop();
  }

  /** Runs the checks of one value. If the module ignores it, what is inside it does not matter. */
  #findsIgnored({ checks }: Branch<Context>, value: Data): boolean {
    for (const { rule, check } of checks) {
      const result = this.#hasUnknown
        ? this.#testGuarded(check, value)
        : check.test(value as never, this.#context, this.#path);
      if (!result) continue;
      const { message, help, onKey, below = [] }: Complaint = typeof result === 'string' ? { message: result } : result;
      const { code, severity, effect } = rule;
      this.problems.push({
        code,
        severity,
        effect,
        message,
        help,
        path: [...this.#path, ...below],
        part: onKey ? 'key' : 'value',
      });
      if (effect === 'silent') return true;
    }
    return false;
  }

  #testGuarded(check: Check<Context>, value: Data): ReturnType<Check<Context>['test']> {
    return ifKnown(() => check.test(guard(value) as never, this.#context, this.#path));
  }
}

/** Runs the checks of a rule set. */
export class RuleRunner<Context> {
  readonly #ruleSet: RuleSet<Context>;
  readonly #conditional: readonly Rule<Context>[];
  /** By which of the conditional rules apply, as a string of digits. */
  readonly #treeFor: (applying: string) => Branch<Context>;

  constructor(ruleSet: RuleSet<Context>) {
    this.#ruleSet = ruleSet;
    this.#conditional = ruleSet.rules.filter(({ when }) => when);
    this.#treeFor = memoize((applying: string) =>
      treeOf(ruleSet.rules.filter((rule) => applying[this.#conditional.indexOf(rule)] !== '0')),
    );
  }

  check(written: DataRecord, resolved: DataRecord, hasUnknown: boolean): Problem[] {
    const shown = (data: Data): never => (hasUnknown ? guard(data) : data) as never;
    const context = this.#ruleSet.context(shown(resolved), shown(written));
    let applying = '';
    for (const { when } of this.#conditional) applying += ifKnown(() => when?.(context)) ? '1' : '0';
    const walk = new RuleWalk(context, hasUnknown);
    walk.visitMembers(this.#treeFor(applying), written);
    return walk.problems;
  }
}
