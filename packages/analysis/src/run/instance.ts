import { relative, resolve, sep } from 'node:path';
import { findingOf, LIMITS, type Location, lazy, memoizeWeakly, type Range, type Source } from '@tfshape/core';
import { type Environment, Evaluator, type Outcome, STRING, UNKNOWN_VALUE, type Value } from '@tfshape/hcl';
import {
  type Bindings,
  type Frame,
  failuresOf,
  type Namespace,
  type Origin,
  originOf,
  Site,
  secretOf,
  settled,
  stringValue,
  withOrigin,
} from '@tfshape/hcl/origins';
import type { Argument, Call, Module, ModuleBlock } from '@tfshape/model';
import { USE } from '../usage/usage.js';
import { ModuleCall } from './calls.js';
import { checkCondition } from './conditions.js';
import type { Context } from './context.js';
import { expand, placeOfArgument } from './expansion.js';
import { evaluateBody, mentionAll, Resource } from './resources.js';
import { isIndependent, type Siblings } from './sharing.js';
import type { Variables } from './variables.js';

/** What surrounds an expression within its module. */
export interface Scope {
  /** `each`, `count`, `self`, and the iterators of dynamic blocks. */
  readonly bindings?: Bindings | undefined;
  /** The code does not run, or may not. Its failures do not count. */
  readonly isIdle?: boolean | undefined;
  readonly isGuarded?: boolean | undefined;
  /** It is an argument of a call, in which even the body of an empty loop must fit the variable. */
  readonly isArgument?: boolean | undefined;
  /** The counts without which it would not run. */
  readonly guards?: readonly Origin[] | undefined;
}

export interface InstanceSetting {
  readonly parent?: Instance;
  readonly call?: Call;
  readonly siblings?: Siblings | undefined;
  /** The names of the calls that lead to it. */
  readonly names: readonly string[];
  /** `module.a["x"].`, or nothing for the root. */
  readonly prefix: string;
  readonly scope: Scope;
  /** The values of the `for_each`s that lead to it, innermost first. */
  readonly entries: readonly Value[];
  variables(instance: Instance): Variables;
}

const EVALUATING = Symbol('evaluating');

const pathsBetween = memoizeWeakly((root: Module) =>
  memoizeWeakly((module: Module) => relative(root.folder, module.folder).replaceAll(sep, '/') || '.'),
);

function isTrue(argument: Argument | undefined): boolean {
  return argument?.value.kind === 'literal' && argument.value.value === true;
}

/** One use of a module. Each of its variables, locals, resources and outputs is worked out when it is first read. */
export class Instance {
  readonly context: Context;
  readonly module: Module;
  readonly parent: Instance | undefined;
  readonly call: Call | undefined;
  /** `undefined` unless it runs, and is one of several that its call makes. */
  readonly siblings: Siblings | undefined;
  readonly names: readonly string[];
  readonly prefix: string;
  readonly scope: Scope;
  readonly entries: readonly Value[];
  readonly variables: Variables;
  readonly #environment: Environment;
  readonly #argumentEnvironment = lazy(
    (): Environment => ({ ...this.#environment, observer: { ...this.#environment.observer, postpone: undefined } }),
  );
  readonly #results = new Map<object, unknown>();
  /** While a variable's own validation runs: the variable, and what stands in for it. */
  #standIn: readonly [string, Value] | undefined;

  constructor(context: Context, module: Module, setting: InstanceSetting) {
    this.context = context;
    this.module = module;
    this.parent = setting.parent;
    this.call = setting.call;
    this.siblings = setting.siblings;
    this.names = setting.names;
    this.prefix = setting.prefix;
    this.scope = setting.scope;
    this.entries = setting.entries;
    this.variables = setting.variables(this);
    const { observer, purpose, functions } = context;
    const watch = this.parent && purpose.staysInRoot ? undefined : purpose.onRead;
    const read: typeof observer.read = (...args) => {
      observer.read?.(...args);
      watch?.(...args);
    };
    this.#environment = {
      functions,
      observer: watch ? { ...observer, read } : observer,
      resolve: (root, name, range, frame) => this.#resolve(root, name, range, frame),
    };
  }

  /** The value of an argument, with any failure still in it. */
  outcomeOf(argument: Argument, { bindings, isIdle, isGuarded, isArgument }: Scope): Outcome {
    const evaluator = new Evaluator(isArgument ? this.#argumentEnvironment() : this.#environment);
    const outcome = evaluator.evaluate(argument.value, bindings, { source: argument.source, isIdle, isGuarded });
    if (outcome.failure?.limit)
      this.context.stopAtLimit(
        { source: outcome.failure.source ?? argument.source, range: outcome.failure.range },
        outcome.failure.message,
      );
    this.context.countSteps(evaluator.steps, placeOfArgument(argument));
    return outcome;
  }

  /** Notes the failures of a value, and goes on with what is known of it. */
  report(outcome: Outcome, { source }: Pick<Location, 'source'>, { isIdle, guards = [] }: Scope): Value {
    for (const failure of isIdle ? [] : failuresOf(outcome.failure))
      this.context.incidents.push({
        failure: { source, ...failure, guards: [...guards, ...(failure.guards ?? [])] },
        instance: this,
      });
    return settled(outcome);
  }

  evaluate(argument: Argument, scope: Scope): Value {
    const outcome = this.outcomeOf(argument, scope);
    return outcome.failure ? this.report(outcome, argument, scope) : outcome;
  }

  /** Whether a file belongs to a module that leads to this one, or to whatever gives the root its inputs. */
  isCalledFrom(source: Source): boolean {
    if (this.module.sources.includes(source)) return false;
    return this.parent
      ? this.parent.module.sources.includes(source) || this.parent.isCalledFrom(source)
      : source.name.endsWith('.hcl');
  }

  /** Runs `work` with another value for one variable. */
  withStandIn(name: string, value: Value, work: () => void): void {
    this.#standIn = [name, value];
    work();
    this.#standIn = undefined;
  }

  /** Works something out once. `undefined` if it leads back to itself. */
  once<T>(key: ModuleBlock | Argument, compute: () => T): T | undefined {
    const known = this.#results.get(key);
    if (known === EVALUATING) return undefined;
    if (known !== undefined) return known as T;
    const { context } = this;
    if (++context.depth > LIMITS.references)
      context.stopAtLimit(
        { source: key.source, range: 'header' in key ? key.header : key.nameRange },
        `References lead through more than ${LIMITS.references} values to this one, which is the limit.`,
      );
    this.#results.set(key, EVALUATING);
    const standIn = this.#standIn;
    this.#standIn = undefined;
    const result = compute();
    this.#standIn = standIn;
    this.#results.set(key, result);
    context.depth--;
    return result;
  }

  output(name: string): Value | undefined {
    const block = this.module.outputs.get(name);
    const argument = block?.arguments.get('value');
    if (!block || !argument) return block && UNKNOWN_VALUE;
    const compute = (): Value => {
      const value = this.evaluate(argument, this.scope);
      if (!isTrue(block.arguments.get('sensitive')) && !isTrue(block.arguments.get('ephemeral'))) return value;
      this.context.secrecy.hide(originOf(value));
      return withOrigin(value, secretOf(originOf(value)));
    };
    return this.once(block, compute) ?? this.cycle(`output.${name}`, block.header, block);
  }

  /** Checks the module's calls, and nothing else. */
  checkCalls(): void {
    for (const name of this.module.calls.keys()) this.#call(name)?.finish();
  }

  /** Evaluates all that has not been read. With `outputsEscape`, whatever an output holds counts as used. */
  finish(outputsEscape: boolean): void {
    const { module, scope, context } = this;
    if (module.diagnostics.length > 0 && !context.unreadableModules.includes(module))
      context.unreadableModules.push(module);
    context.isPartial ||= module.diagnostics.length > 0;
    for (const name of module.locals.keys()) this.#local(name);
    for (const address of module.resources.keys()) this.#resource(address)?.finish();
    this.checkCalls();
    for (const [name, block] of module.outputs) {
      const origin = originOf(this.output(name));
      if (outputsEscape) context.usage.use(origin, USE.escape | (scope.isIdle ? USE.test : USE.live));
      for (const condition of block.blocks) checkCondition(this, condition, scope, { address: `output.${name}` });
    }
    for (const block of module.others) this.#finishOther(block);
  }

  #finishOther(block: ModuleBlock): void {
    if (block.type === 'check') {
      for (const inner of block.blocks)
        if (inner.type === 'assert') checkCondition(this, inner, this.scope, { address: `check.${block.labels[0]}` });
        else evaluateBody(this, inner, this.scope, true);
    } else if (block.type === 'provider' || block.type === 'import' || block.type === 'action') {
      // The target of an import is an address, and no value.
      const body = { ...block, arguments: new Map([...block.arguments].filter(([name]) => name !== 'to')) };
      const { repetitions, idle } = expand(this, block, block.type === 'provider' ? this.scope : { isIdle: true });
      const isIdle = block.type !== 'provider' || this.scope.isIdle;
      for (const scope of idle ? [...repetitions, idle] : repetitions)
        evaluateBody(this, body, { ...scope, isIdle: isIdle || scope.isIdle }, true);
    } else {
      mentionAll(this, block, this.scope);
    }
  }

  #local(name: string): Value | undefined {
    const argument = this.module.locals.get(name);
    return argument ? this.once(argument, () => this.#evaluateLocal(argument)) : UNKNOWN_VALUE;
  }

  #evaluateLocal(local: Argument): Value {
    const shared = this.#sharing(local);
    const value = shared?.get(local) ?? this.evaluate(local, this.scope);
    if (!this.scope.isIdle) shared?.set(local, value);
    return value;
  }

  /** Where a local's value is kept, if other instances have the same. */
  #sharing({ name }: Argument): Map<Argument, Value> | undefined {
    const { module, call, siblings } = this;
    if (call && isIndependent(module, name, call.inputs)) return this.context.sharedLocals;
    return siblings && isIndependent(module, name, siblings.varying) ? siblings.locals : undefined;
  }

  #resource(address: string): Resource | undefined {
    const block = this.module.resources.get(address);
    return block && this.once(block, () => new Resource(this, block, address));
  }

  #call(name: string): ModuleCall | undefined {
    const call = this.module.calls.get(name);
    return (
      call &&
      this.once(
        call.block,
        () => new ModuleCall(this, call, (module, setting) => new Instance(this.context, module, setting)),
      )
    );
  }

  #resourceValue(address: string, range: Range, frame: Frame): Value {
    if (!this.module.resources.has(address)) return UNKNOWN_VALUE;
    // Checking calls alone needs no resource.
    if (this.context.options.follows === false) return UNKNOWN_VALUE;
    return this.#resource(address)?.value ?? this.cycle(address, range, frame);
  }

  /** A reference to a whole module can seem to lead back where Terraform sees no circle, so only the others are reported. */
  cycle(address: string, range: Range, { source }: Pick<Frame, 'source'>): Value {
    if (source && this.context.wholeModules === 0)
      this.context.findings.add(
        { source, range },
        findingOf(
          'plan-failure',
          `${this.prefix}${address} depends on itself, so Terraform refuses the configuration.`,
        ),
      );
    this.context.isPartial = true;
    return UNKNOWN_VALUE;
  }

  #path(name: string): Value {
    const { root } = this.context;
    if (name === 'cwd') return stringValue(resolve(root.folder).replaceAll(sep, '/'));
    return stringValue(name === 'module' ? pathsBetween(root)(this.module) : '.');
  }

  #resolve(root: string, name: string | undefined, range: Range, frame: Frame): Outcome | Namespace {
    if (name === undefined) return UNKNOWN_VALUE;
    switch (root) {
      case 'var':
        return this.#standIn?.[0] === name ? this.#standIn[1] : this.variables.get(name);
      case 'local':
        return this.#local(name) ?? this.cycle(`local.${name}`, range, frame);
      case 'module':
        return this.#call(name) ?? UNKNOWN_VALUE;
      case 'path':
        return this.#path(name);
      case 'terraform':
        return name === 'workspace'
          ? { type: STRING, data: 'default', origin: new Site(this.context.root, STRING, true) }
          : UNKNOWN_VALUE;
      case 'data':
      case 'ephemeral':
        return {
          member: (step) => this.#resourceValue(`${root}.${name}.${step}`, range, frame),
          whole: () => UNKNOWN_VALUE,
        };
      default:
        return this.#resourceValue(`${root}.${name}`, range, frame);
    }
  }
}
