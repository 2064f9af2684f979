import type { Location } from '@tfshape/core';
import {
  type Data,
  isList,
  isRecord,
  literalString,
  mapChildren,
  referencesOf,
  UNKNOWN,
  UNKNOWN_VALUE,
  type Value,
} from '@tfshape/hcl';
import {
  choiceOf,
  describeValue,
  hasUnknownTurns,
  idleTurnOf,
  impliedType,
  leaveOpen,
  NOTHING,
  OPAQUE,
  objectValue,
  originOf,
  originsOf,
  type Turn,
  tupleValue,
  turnsOf,
  typeFailure,
  withOrigin,
} from '@tfshape/hcl/origins';
import type { Argument, ModuleBlock } from '@tfshape/model';
import { contentOfLocalFile, readsLocalFile } from '../files/local-file.js';
import { USE } from '../usage/usage.js';
import { checkCondition } from './conditions.js';
import {
  bindTurn,
  collect,
  type Expansion,
  expand,
  mapInstances,
  placeOfArgument,
  printInstanceKey,
  type Repetition,
} from './expansion.js';
import type { Instance, Scope } from './instance.js';

/** A resource that the configuration leads to. */
export interface ResourceInstance {
  readonly module: string;
  readonly address: string;
  /** The arguments that its block sets, and each kind of nested block as a list. */
  values(): Value;
  /** The values of the `for_each`s that lead to it, innermost first. */
  readonly entries: readonly Value[];
}

/** What a block sets. Few are ever read as a value, so that is put together only then. */
interface Body {
  readonly block: ModuleBlock;
  readonly entries: ReadonlyMap<string, Value>;
  /** By type. `undefined` where only Terraform can know them. */
  readonly nested?: ReadonlyMap<string, readonly Body[] | undefined>;
}

/** Making a block takes about as long as this many steps of an expression. */
const STEPS_PER_BLOCK = 40;
const META_ARGUMENTS: ReadonlySet<string> = new Set(['count', 'for_each', 'provider', 'depends_on']);
const META_BLOCKS: ReadonlySet<string> = new Set(['lifecycle', 'provisioner', 'connection']);
const DATA_FILE = /\.(?:ya?ml|json|csv)$/;
const NONE: ReadonlySet<string> = new Set();
/** Only a provider knows which of its arguments are sensitive, but these nearly always are. */
const SECRET_ARGUMENT =
  /(?:^|_)(?:password|passphrase|secret|secret_data|secret_string|secret_key|private_key|private_key_pem|token)(?:_wo)?$/;

function placeOfBlock({ source, header }: ModuleBlock): Location {
  return { source, range: header };
}

/** Marks as used the variables and locals that an argument names, where it cannot be evaluated. */
export function mention(instance: Instance, { source, value, name, nameRange }: Argument, scope: Scope): void {
  for (const { root, expression } of referencesOf(value))
    if (root === 'var' || root === 'local')
      instance.context.usage.use(
        originOf(instance.evaluate({ source, value: expression, name, nameRange }, { ...scope, isIdle: true })),
        USE.test,
      );
}

export function mentionAll(instance: Instance, block: ModuleBlock, scope: Scope): void {
  for (const argument of block.arguments.values()) mention(instance, argument, scope);
  for (const inner of block.blocks) mentionAll(instance, inner, scope);
}

/** The blocks that a `dynamic` block makes, or `undefined` if only Terraform can know them. */
function dynamicBlocks(instance: Instance, block: ModuleBlock, scope: Scope): Body[] | undefined {
  const [forEach, iterator] = [block.arguments.get('for_each'), block.arguments.get('iterator')?.value];
  const content = block.blocks.find(({ type }) => type === 'content');
  if (!forEach || !content) return [];
  const at = placeOfArgument(forEach);
  let collection = instance.evaluate(forEach, scope);
  if (collection.data !== UNKNOWN && !isList(collection.data) && !isRecord(collection.data))
    collection = instance.report(
      typeFailure(at.range, `A dynamic block loops over ${describeValue(collection)}.`, collection),
      at,
      scope,
    );
  instance.context.usage.test(originOf(collection));
  const name = (iterator?.kind === 'variable' ? iterator.name : literalString(iterator)) ?? block.labels[0] ?? '';
  const body = (turn: Turn, isIdle: boolean | undefined): Body =>
    evaluateBody(instance, content, {
      bindings: bindTurn(name, turn, at, scope.bindings),
      isIdle,
      isGuarded: scope.isGuarded || turn.value.origin?.kind !== 'site',
      guards: scope.guards,
    });
  const turns = turnsOf(collection);
  instance.context.countSteps(STEPS_PER_BLOCK * turns.length, at);
  const blocks = turns.map((turn) => body(turn, scope.isIdle));
  const idle = idleTurnOf(collection, turns.length);
  if (idle) instance.context.idleCode.addBody(() => body(idle, true));
  return hasUnknownTurns(collection) ? undefined : blocks;
}

function listOfBlocks(blocks: readonly Value[] | undefined, at: Location): Value {
  return blocks
    ? withOrigin(tupleValue(blocks), { kind: 'built', ...at, members: blocks.map(originOf), more: OPAQUE })
    : UNKNOWN_VALUE;
}

/** Evaluates what a block gives to a provider, all of which counts as used. */
export function evaluateBody(instance: Instance, block: ModuleBlock, scope: Scope, isResource: boolean = false): Body {
  const { usage, secrecy, references, options, files } = instance.context;
  const entries = new Map<string, Value>();
  for (const argument of block.arguments.values()) {
    if (isResource && META_ARGUMENTS.has(argument.name)) continue;
    const value = instance.evaluate(argument, scope);
    usage.use(originOf(value), USE.escape | (scope.isIdle ? USE.test : USE.live));
    if (typeof value.data === 'string' && SECRET_ARGUMENT.test(argument.name)) secrecy.hide(originOf(value));
    // A provider that is given the path of a file may read all of it.
    if (typeof value.data === 'string' && DATA_FILE.test(value.data) && !readsLocalFile(block))
      usage.escapedFiles.add(files.pathOf(value.data));
    if (options.isComplete && !scope.isIdle) references.noteArrival(value, placeOfArgument(argument));
    entries.set(argument.name, value);
  }
  if (block.blocks.length === 0) return { block, entries };
  const nested = new Map<string, Body[] | undefined>();
  for (const inner of block.blocks) {
    if ((isResource ? META_BLOCKS : NONE).has(inner.type)) continue;
    const isDynamic = inner.type === 'dynamic';
    const type = isDynamic ? (inner.labels[0] ?? '') : inner.type;
    const made = isDynamic ? dynamicBlocks(instance, inner, scope) : [evaluateBody(instance, inner, scope)];
    const earlier = nested.has(type) ? nested.get(type) : [];
    nested.set(type, earlier && made && [...earlier, ...made]);
  }
  return { block, entries, nested };
}

function valueOfBody({ block, entries: written, nested }: Body): Value {
  const at = placeOfBlock(block);
  const values = new Map(written);
  for (const [type, bodies] of nested ?? []) values.set(type, listOfBlocks(bodies?.map(valueOfBody), at));
  return withOrigin(objectValue(values), { kind: 'built', ...at, members: originsOf(values), more: OPAQUE });
}

/** A provider may fill in whatever is left out or null, at any depth. */
function leftToProvider(data: Data): Data {
  if (data === null || (isList(data) && data.length === 0)) return UNKNOWN;
  const filled = mapChildren(data, leftToProvider);
  return isRecord(filled) ? leaveOpen(filled) : filled;
}

/** A resource as other code reads it. `terraform_data` gives back its arguments as they are. */
function asRead(values: Value, isOwn: boolean): Value {
  const data = isOwn && isRecord(values.data) ? leaveOpen({ ...values.data }) : leftToProvider(values.data);
  if (isOwn) return { type: values.type, data, origin: values.origin };
  return { type: impliedType(data), data, origin: choiceOf(originOf(values), [OPAQUE]) };
}

/** A `resource`, `data` or `ephemeral` block in one instance of its module. */
export class Resource {
  readonly #instance: Instance;
  readonly #block: ModuleBlock;
  readonly #address: string;
  readonly #expansion: Expansion;
  readonly #bodies: readonly Body[];
  #whole: Value | undefined;

  constructor(instance: Instance, block: ModuleBlock, address: string) {
    this.#instance = instance;
    this.#block = block;
    this.#address = address;
    this.#expansion = expand(instance, block);
    const { repetitions, idle, doubt } = this.#expansion;
    this.#bodies = mapInstances(instance, repetitions, (repetition) => evaluateBody(instance, block, repetition, true));
    if (idle) instance.context.idleCode.addBody(() => evaluateBody(instance, block, idle, true));
    const { context, prefix } = instance;
    if (!context.purpose.previews || instance.scope.isIdle || block.type === 'ephemeral') return;
    if (doubt) context.incomplete.push({ address: prefix + address, reason: doubt });
    const module = prefix.slice(0, -1);
    for (const [index, { key, value }] of repetitions.entries())
      context.resources.push({
        module,
        address: prefix + address + printInstanceKey(key),
        values: () => valueOfBody(this.#bodies[index] as Body),
        entries: value ? [value, ...instance.entries] : instance.entries,
      });
  }

  get value(): Value {
    const values = (): Value[] => this.#bodies.map((body) => this.#asRead(body));
    this.#whole ??= collect(
      this.#expansion,
      values(),
      this.#expansion.idle ? OPAQUE : NOTHING,
      placeOfBlock(this.#block),
    );
    return this.#whole;
  }

  /** Conditions and provisioners come last, since a postcondition may read what depends on the resource. */
  finish(): void {
    const dependsOn = this.#block.arguments.get('depends_on');
    if (dependsOn) mention(this.#instance, dependsOn, this.#instance.scope);
    const blocks = this.#block.blocks.filter(({ type }) => META_BLOCKS.has(type));
    if (blocks.length === 0) return;
    const { repetitions, idle } = this.#expansion;
    for (const [index, repetition] of repetitions.entries()) this.#finishOne(blocks, repetition, this.#bodies[index]);
    if (idle) this.#instance.context.idleCode.addBody(() => this.#finishOne(blocks, idle, undefined));
  }

  #asRead(body: Body): Value {
    const filename = readsLocalFile(this.#block) ? body.entries.get('filename') : undefined;
    const content = contentOfLocalFile(this.#instance.context.files, filename);
    const read = content ? { ...body, entries: new Map(body.entries).set('content', content) } : body;
    return asRead(valueOfBody(read), this.#block.labels[0] === 'terraform_data');
  }

  #finishOne(blocks: readonly ModuleBlock[], repetition: Repetition, body: Body | undefined): void {
    const withSelf = (): Scope => ({
      ...repetition,
      bindings: { name: 'self', value: body ? this.#asRead(body) : UNKNOWN_VALUE, outer: repetition.bindings },
    });
    for (const block of blocks) {
      if (block.type !== 'lifecycle') evaluateBody(this.#instance, block, { ...withSelf(), isIdle: true });
      else for (const argument of block.arguments.values()) mention(this.#instance, argument, repetition);
      for (const condition of block.type === 'lifecycle' ? block.blocks : [])
        checkCondition(this.#instance, condition, condition.type === 'postcondition' ? withSelf() : repetition, {
          address: this.#address,
        });
    }
  }
}
