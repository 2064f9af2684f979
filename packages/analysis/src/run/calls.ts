import { findingOf, LIMITS, type Location, memoizeWeakly } from '@tfshape/core';
import { UNKNOWN_VALUE, type Value } from '@tfshape/hcl';
import {
  ANY,
  type Namespace,
  NOTHING,
  OPAQUE,
  type Origin,
  objectValue,
  originOf,
  originsOf,
  unknownOf,
  withOrigin,
} from '@tfshape/hcl/origins';
import { type Call, type Module, mayDecode } from '@tfshape/model';
import { checkArguments, checkAsWritten } from '../findings/arguments.js';
import type { Callee } from '../surroundings.js';
import { USE } from '../usage/usage.js';
import {
  collect,
  type Expansion,
  expand,
  mapInstances,
  placeOfArgument,
  printInstanceKey,
  type Repetition,
} from './expansion.js';
import type { Instance, InstanceSetting } from './instance.js';
import { mention } from './resources.js';
import { Siblings } from './sharing.js';
import { convertGiven, type Supplier, Variables } from './variables.js';

/** Setting up an instance takes about as long as this many steps of an expression. */
const STEPS_PER_INSTANCE = 200;

const decodesData = memoizeWeakly(({ sources }: Module): boolean => sources.some(mayDecode));

/** Whether a module, or one that it leads to, decodes data. */
function mayLoadData({ context, module, names }: Instance): boolean {
  const reached = new Map([[module, names]]);
  for (const [caller, path] of reached) {
    if (decodesData(caller)) return true;
    for (const call of caller.calls.values()) {
      const callee = context.surroundings.calleeOf(call, caller, context.root, [...path, call.name]).module;
      if (callee && !reached.has(callee)) reached.set(callee, [...path, call.name]);
    }
  }
  return false;
}

/** One instance of a call. */
interface Child {
  readonly repetition: Repetition;
  readonly supplier: Supplier;
  /** `undefined` if the module's code is not at hand. */
  readonly instance: Instance | undefined;
}

/** A `module` block in one instance of its module. Reading one output evaluates only what that output needs. */
export class ModuleCall implements Namespace {
  readonly #caller: Instance;
  readonly #call: Call;
  readonly #header: Location;
  readonly #callee: Callee;
  readonly #expansion: Expansion;
  readonly #children = new Map<string | number | undefined, Child>();
  readonly #idle: Child | undefined;
  #whole: Value | undefined;

  constructor(caller: Instance, call: Call, instantiate: (module: Module, setting: InstanceSetting) => Instance) {
    const { context } = caller;
    const names = [...caller.names, call.name];
    this.#caller = caller;
    this.#call = call;
    this.#header = { source: call.block.source, range: call.block.header };
    this.#callee = context.surroundings.calleeOf(call, caller.module, context.root, names);
    this.#refuseRecursion();
    this.#expansion = expand(caller, call.block);
    context.countSteps(STEPS_PER_INSTANCE * this.#expansion.repetitions.length, this.#header);
    const siblings = this.#expansion.repetitions.length > 1 ? new Siblings(call) : undefined;
    const childOf = (repetition: Repetition): Child => {
      const supplier = this.#supplierFor(repetition);
      const { key, value, isIdle, isGuarded, guards } = repetition;
      const instance =
        this.#callee.module &&
        instantiate(this.#callee.module, {
          parent: caller,
          call,
          siblings: isIdle ? undefined : siblings,
          names,
          prefix: `${caller.prefix}module.${call.name}${printInstanceKey(key)}.`,
          scope: { isIdle, isGuarded, guards },
          entries: value ? [value, ...caller.entries] : caller.entries,
          variables: (child) => new Variables(child, supplier),
        });
      return { repetition, supplier, instance };
    };
    for (const repetition of this.#expansion.repetitions) this.#children.set(repetition.key, childOf(repetition));
    this.#idle = this.#expansion.idle && childOf(this.#expansion.idle);
  }

  member(step: string | number): Value | Namespace | undefined {
    const { kind, doubt } = this.#expansion;
    if (!this.#entersChildren) return undefined;
    if (kind === 'single') return this.#children.get(undefined)?.instance?.output(String(step));
    if (kind === 'count' && typeof step === 'string') return undefined;
    const known = this.#children.get(kind === 'count' ? step : String(step))?.instance;
    const instance = known ?? (doubt || this.#caller.scope.isIdle ? this.#idle?.instance : undefined);
    const blurred = (value: Value | undefined): Value | undefined =>
      known || !value ? value : unknownOf(ANY, undefined, value.origin);
    return (
      instance && {
        member: (name) => blurred(instance.output(String(name))),
        whole: () => blurred(this.#outputsOf(instance)) as Value,
      }
    );
  }

  whole(): Value {
    this.#whole ??= collect(
      this.#expansion,
      [...this.#children.values()].map(({ instance }) => this.#outputsOf(instance)),
      this.#idleOutputs(),
      this.#header,
    );
    return this.#whole;
  }

  /** Checks the arguments of every instance, and evaluates the rest of its code. */
  finish(): void {
    const { context, prefix, scope } = this.#caller;
    const { module, validator, unchecked } = this.#callee;
    const call = this.#call;
    for (const name of ['source', 'version', 'depends_on', 'providers']) {
      const argument = call.block.arguments.get(name);
      if (argument) mention(this.#caller, argument, scope);
    }
    const reason = module ? this.#expansion.doubt : (unchecked ?? 'The code of the module is not at hand.');
    const mayExist = this.#children.size > 0 || this.#expansion.doubt;
    if (reason && mayExist && !scope.isIdle)
      context.incomplete.push({ address: `${prefix}module.${call.name}`, reason });
    if (unchecked && !context.unchecked.has(call)) {
      const { source, range } = this.#header;
      context.unchecked.set(call, { file: source.name, line: source.position(range.start).line, reason: unchecked });
    }
    const declared = validator?.module ?? module?.interface;
    if (declared && !context.checkedCalls.has(call) && !module?.diagnostics.length)
      checkAsWritten(this.#caller, call, declared, validator);
    context.checkedCalls.add(call);
    mapInstances(this.#caller, [...this.#children.values()], (child) => this.#finishChild(child));
    if (this.#idle) this.#finishChild(this.#idle);
  }

  get #entersChildren(): boolean {
    return this.#caller.context.options.follows !== false;
  }

  #finishChild({ repetition, supplier, instance }: Child): void {
    const { context } = this.#caller;
    const { module, validator } = this.#callee;
    const declared = module?.interface ?? validator?.module;
    const converted = new Map<string, ReturnType<typeof convertGiven>>();
    for (const name of this.#call.inputs.keys()) {
      const variable = declared?.attributes.get(name);
      const known =
        variable &&
        (instance ? instance.variables.converted(name) : convertGiven(name, variable, supplier.given(name) as Value));
      if (known) converted.set(name, known);
      else context.usage.use(originOf(supplier.given(name)), USE.escape | USE.live);
    }
    if (!declared) return;
    const isEntered = Boolean(instance) && this.#entersChildren && !context.purpose.staysInRoot && !repetition.isIdle;
    const loose = checkArguments(this.#caller, {
      declared,
      module,
      validator,
      call: this.#call,
      converted,
      siblings: instance?.siblings,
      scope: repetition,
      isEntered,
    });
    instance?.variables.validate(validator !== undefined);
    const walk = (): void => instance?.finish(repetition.isIdle === true && !this.#expansion.doubt);
    if (!instance || !this.#entersChildren)
      for (const origin of loose) context.usage.use(origin, USE.escape | USE.live);
    else if (isEntered || this.#mayExist(instance, loose)) walk();
    else if (loose.length > 0) context.idleCode.addInstance({ loose, walk });
  }

  /** A module that only an unknown or assumed value switches off still has its data checked. */
  #mayExist(instance: Instance, loose: readonly Origin[]): boolean {
    const { context } = this.#caller;
    const { doubt, origin, kind } = this.#expansion;
    if (context.purpose.staysInRoot || context.enteredCalls.has(this.#call)) return false;
    if (kind !== 'single' && !doubt && !(kind === 'count' && context.assumptions.decide(origin))) return false;
    context.enteredCalls.add(this.#call);
    return (loose.length > 0 && context.files.decoded.length > 0) || mayLoadData(instance);
  }

  #supplierFor(repetition: Repetition): Supplier {
    const { inputs } = this.#call;
    const { bindings, isIdle, isGuarded, guards } = repetition;
    const scope = { bindings, isIdle, isGuarded, guards, isArgument: true };
    return {
      given: (name) => {
        const argument = inputs.get(name);
        return argument && this.#caller.evaluate(argument, scope);
      },
      placeOf: (name) => {
        const argument = inputs.get(name);
        return argument ? placeOfArgument(argument) : this.#header;
      },
    };
  }

  #outputsOf(instance: Instance | undefined): Value {
    if (!instance || !this.#entersChildren || instance.module.diagnostics.length > 0) return UNKNOWN_VALUE;
    instance.context.wholeModules++;
    const outputs = new Map<string, Value>();
    for (const name of instance.module.outputs.keys()) outputs.set(name, instance.output(name) ?? UNKNOWN_VALUE);
    instance.context.wholeModules--;
    return withOrigin(objectValue(outputs), this.#outputsOrigin(originsOf(outputs)));
  }

  #outputsOrigin(members: ReadonlyMap<string, Origin>): Origin {
    return { kind: 'built', ...this.#header, members, more: NOTHING, form: 'outputs' };
  }

  /** Of an instance that is switched off, only the names of the outputs matter. */
  #idleOutputs(): Origin {
    const instance = this.#idle?.instance;
    if (!this.#idle) return NOTHING;
    if (!instance || this.#expansion.doubt || instance.module.diagnostics.length > 0)
      return originOf(this.#outputsOf(instance));
    return this.#outputsOrigin(new Map(Array.from(instance.module.outputs.keys(), (name) => [name, OPAQUE])));
  }

  #refuseRecursion(): void {
    const { context, names } = this.#caller;
    const { addressAt } = this.#call;
    if (names.length >= LIMITS.moduleNesting)
      context.stopAtLimit(
        addressAt,
        `Modules call modules more than ${LIMITS.moduleNesting} levels deep, which is the limit.`,
      );
    for (let outer: Instance | undefined = this.#caller; outer; outer = outer.parent)
      if (outer.module === this.#callee.module)
        context.stop(
          addressAt,
          findingOf(
            'plan-failure',
            'This module calls itself, directly or through others, so Terraform cannot load it.',
          ),
        );
  }
}
