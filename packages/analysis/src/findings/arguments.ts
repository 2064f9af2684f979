// What a module's variables make of the values that it is given.
import { type Finding, findingOf, isRejection, type Location, memoizeWeakly, type Path } from '@tfshape/core';
import { type ConversionIssue, type Data, dataAt, type ObjectType, UNKNOWN } from '@tfshape/hcl';
import { type Built, NOTHING, type Origin, originOf, originsOf, partOf } from '@tfshape/hcl/origins';
import { type Call, containsSensitive, type Module, type ModuleInterface, typeOf } from '@tfshape/model';
import type { Validator } from '@tfshape/validator';
import {
  Blame,
  documentOf,
  explainIssues,
  explainNull,
  holderOf,
  Input,
  locate,
  type Problem,
  pathsOfDates,
  resolveKey,
  Secrets,
  secretNamesOf,
} from '@tfshape/validator/internal';
import { placeOfArgument } from '../run/expansion.js';
import type { Instance, Scope } from '../run/instance.js';
import type { Siblings } from '../run/sharing.js';
import type { Converted } from '../run/variables.js';
import { judgeText, noteChangedText } from './changed-text.js';
import { isData, isInCall } from './culprits.js';
import type { Spot } from './findings.js';
import { fitArguments } from './fits.js';

/** The values that one instance of a module is given. */
export interface Arguments {
  readonly declared: ModuleInterface;
  readonly module: Module | undefined;
  readonly validator?: Validator | undefined;
  /** `undefined` for the root. */
  readonly call?: Call | undefined;
  readonly converted: ReadonlyMap<string, Converted>;
  readonly siblings?: Siblings | undefined;
  readonly scope: Scope;
  /** The module's code is evaluated, and shows what becomes of the values. */
  readonly isEntered: boolean;
}

/** An input in which each variable has the name and the origin that a call gives it. */
function inputOf(
  call: Call | undefined,
  values: ReadonlyMap<string, { readonly data: Data; readonly origin?: Origin | undefined }>,
): Input {
  const keys = [...(call?.inputs.values() ?? [])].map(({ name, source, nameRange }): [string, Origin] => [
    name,
    { kind: 'literal', source, range: nameRange, data: name },
  ]);
  const origin: Built = {
    kind: 'built',
    source: call?.block.source,
    range: call?.block.header ?? { start: 0, end: 0 },
    members: originsOf(values),
    keys: new Map(keys),
    more: NOTHING,
  };
  return new Input(Object.fromEntries([...values].map(([name, { data }]) => [name, data])), origin);
}

function keySpot(input: Input, path: Path): Spot | undefined {
  const key = resolveKey({ of: input.originAt(path.slice(0, -1)), step: path.at(-1) ?? '' });
  if (key.kind === 'keyOfSite') return locate({ origin: key.site, isKey: true });
  return key.kind === 'literal' ? locate({ origin: key }) : undefined;
}

function isSameLine(a: Location, b: Location): boolean {
  return a.source === b.source && a.source.position(a.range.start).line === b.source.position(b.range.start).line;
}

/** Where a value is written or computed. */
export function placeOfValue(origin: Origin): Location | undefined {
  const holder = holderOf(origin);
  if (holder.kind === 'site' || holder.kind === 'literal' || holder.kind === 'built') return locate({ origin: holder });
  if (holder.kind === 'merged') return holder.layers.map((layer) => placeOfValue(layer.origin)).findLast(Boolean);
  return holder.kind === 'computed' && holder.source ? { source: holder.source, range: holder.range } : undefined;
}

/** Where a problem of an input was written: in data if any part of it was, and else in code. */
function spotOf(input: Input, { code, path, part }: Problem, call: Call | undefined): Spot | undefined {
  const depth = path.findIndex((_, index) => dataAt(input.data, path.slice(0, index + 1)) === undefined);
  const written = depth < 0 ? path : path.slice(0, depth);
  const argument = call?.inputs.get(String(written[0]));
  if (written.length === 0) return call && { source: call.block.source, range: call.block.header };
  const origin = input.originAt(written);
  const holder = holderOf(origin);
  if (holder.kind === 'site' && documentOf(holder))
    return locate({ origin: holder, isKey: part === 'key' || depth >= 0 });
  const key = keySpot(input, written);
  if (part === 'key' && depth < 0 && key) return key;
  const inCode =
    holder.kind === 'literal' || (holder.kind === 'built' && holder.form === 'written') ? [{ origin: holder }] : [];
  // No one part of a collection that code has put together makes it the wrong kind of value.
  const isAssembled = holder.kind === 'merged' || (holder.kind === 'built' && holder.form !== 'written');
  const inData = isAssembled && code === 'wrong-type' ? [] : new Blame(isData).of(origin).flat();
  // A null in code is a fallback for data that is absent.
  const [culprit] = holder.kind === 'literal' && holder.data === null ? [...inData, ...inCode] : [...inCode, ...inData];
  const spot = culprit && locate(culprit);
  if (spot && key && holder.kind === 'built' && isSameLine(spot, key)) return key;
  if (spot || (written.length > 1 && key)) return spot ?? key;
  return argument ? placeOfArgument(argument) : placeOfValue(origin);
}

function report(
  caller: Instance,
  input: Input,
  problems: readonly Problem[],
  { call, scope }: Pick<Arguments, 'call' | 'scope'>,
): void {
  const { findings, assumptions } = caller.context;
  const related = findings.related(
    call && { source: call.block.source, range: call.block.header },
    'This call gets the value.',
  );
  for (const problem of problems) {
    const spot = spotOf(input, problem, call);
    const origin = input.originAt(problem.code === 'missing-attribute' ? problem.path.slice(0, -1) : problem.path);
    const isAssumed =
      problem.code === 'missing-attribute'
        ? assumptions.decideKeysOf(origin)
        : problem.code !== 'unknown-attribute' && assumptions.decide(origin);
    // Data for an instance that does not exist is switched off. Literals are wrong whenever it does.
    const written = holderOf(origin);
    const isLiteral = (written.kind === 'literal' || written.kind === 'built') && isInCall(call, written);
    if (!spot || isAssumed || (scope.isIdle && !isLiteral)) continue;
    const remedy = problem.remedy?.kind === 'move' && spot.document ? undefined : problem.remedy;
    findings.add(
      { ...spot, path: spot.document ? spot.path : problem.path },
      { ...problem, remedy, related: spot.document ? related : undefined },
    );
  }
}

const secretsOf = memoizeWeakly((declared: ModuleInterface) => new Secrets(secretNamesOf(declared), declared));

/** Words the issues of a conversion. A value that ends in a secret elsewhere is one here too. */
function explain(
  { context }: Instance,
  declared: ModuleInterface,
  input: Input,
  issues: readonly ConversionIssue[],
): Problem[] {
  const hidden = issues.filter(
    ({ kind, path }) => kind === 'mismatch' && context.findings.isSecret(input.originAt(path)),
  );
  const shown = explainIssues(
    { module: declared, advise: undefined, secrets: () => secretsOf(declared) },
    input,
    issues.filter((issue) => !hidden.includes(issue)),
    false,
  );
  const finding = findingOf('wrong-type', 'This sensitive value does not have the type that the variable declares.');
  return [...shown, ...hidden.map(({ path }): Problem => ({ ...finding, path, part: 'value' }))];
}

/** Checks what is the same for every instance of a call: the names of its arguments, and its blocks. */
export function checkAsWritten(
  caller: Instance,
  call: Call,
  declared: ModuleInterface,
  validator: Validator | undefined,
): void {
  const { findings, secrecy } = caller.context;
  const written = new Set([...call.inputs.keys(), ...call.block.blocks.map(({ type }) => type)]);
  const unknown = [...call.inputs.keys()].filter((name) => !declared.attributes.has(name));
  const missing = [...declared.attributes].filter(([name, { required }]) => required && !written.has(name));
  const issues = [
    ...unknown.map(
      (name): ConversionIssue => ({ kind: 'dropped', path: [name], parent: typeOf(declared) as ObjectType }),
    ),
    ...missing.map(([name]): ConversionIssue => ({ kind: 'missing', path: [name] })),
  ];
  for (const name of containsSensitive(declared) ? unknown : [])
    secrecy.hide(originOf(caller.evaluate(call.inputs.get(name) as never, { isIdle: true })));
  if (issues.length > 0) {
    const input = inputOf(call, new Map([...call.inputs.keys()].map((name) => [name, { data: UNKNOWN }])));
    const isAboutName = ({ code, path }: Problem): boolean =>
      path.length === 1 &&
      (code === 'unknown-attribute' || (code === 'missing-attribute' && !written.has(String(path[0]))));
    caller.context.afterwards.push(() =>
      report(
        caller,
        input,
        validator?.problemsOf(input, {}).filter(isAboutName) ?? explain(caller, declared, input, issues),
        { call, scope: {} },
      ),
    );
  }
  const add = (source: Location['source'], range: Location['range'], finding: Finding, name: string): void =>
    findings.add({ source, range, path: [name] }, finding);
  for (const { type, source, header, labels } of call.block.blocks) {
    if (type === '_' || type === 'lifecycle') continue;
    const help = declared.attributes.has(type) ? `Write ${type} = { … }, with an equals sign.` : undefined;
    add(
      source,
      header,
      findingOf(
        'syntax',
        `A module call takes arguments, and ${[type, ...labels].join(' ')} is written as a block.`,
        help,
      ),
      type,
    );
  }
  const provider = call.block.arguments.get('provider');
  if (provider)
    add(
      provider.source,
      provider.nameRange,
      {
        ...findingOf(
          'unknown-attribute',
          'A module call has no argument provider.',
          'Did you mean providers, which takes a mapping?',
        ),
        effect: 'rejected',
      },
      'provider',
    );
}

/** Terraform says nothing of a null, which is how a wrapper passes on a variable that nobody has set. */
function noteDeprecation({ context }: Instance, { declared, call }: Arguments, name: string): void {
  const reason = declared.attributes.get(name)?.shape.deprecated;
  const argument = reason === undefined ? undefined : call?.inputs.get(name);
  if (!argument) return;
  const finding = findingOf('deprecated-variable', `The variable ${name} is deprecated.`, reason);
  context.findings.add({ source: argument.source, range: argument.nameRange, path: [name] }, finding);
}

/** Checks the values that one instance gets. Returns the origins of the parts that no type has judged. */
export function checkArguments(caller: Instance, args: Arguments): Origin[] {
  const { context } = caller;
  const { declared, validator, call, converted, scope } = args;
  const issues: ConversionIssue[] = [];
  const nulls: string[] = [];
  for (const [name, { given, coerced, value, issues: own }] of converted) {
    if (own.some(({ kind }) => kind !== 'dropped')) issues.push(...own);
    if (given.data === null) nulls.push(name);
    else if (!validator) noteDeprecation(caller, args, name);
    if (value === given || (scope.isIdle && context.files.hasRetyped)) continue;
    const isInCode = call !== undefined || Boolean(context.options.inputs?.has(name));
    noteChangedText(context, given, coerced, isInCode);
    // Unifying a collection of `any` can make strings too.
    if (context.files.hasRetyped) noteChangedText(context, given, value.data);
    if (context.files.hasRetyped)
      for (const path of pathsOfDates(coerced)) judgeText(context, path.reduce(partOf, originOf(given)), false);
  }
  const isNullRefused = (name: string): boolean =>
    declared.attributes.get(name)?.nullable === false || holderOf(originOf(converted.get(name)?.given)).kind === 'site';
  const suspectNulls = nulls.filter(isNullRefused);
  if (validator || issues.length + suspectNulls.length > 0) {
    context.afterwards.push(() => {
      const input = inputOf(call, new Map([...converted].map(([name, { given }]) => [name, given])));
      const ofNulls = suspectNulls.flatMap((name) => explainNull(name, declared.attributes.get(name) as never, input));
      const problems = validator?.problemsOf(input, { partial: true }) ?? [
        ...explain(caller, declared, input, issues),
        ...ofNulls,
      ];
      // A key that this type drops may be read elsewhere, which only the whole run can tell.
      const isMistake = (problem: Problem): boolean =>
        (problem.code !== 'unknown-attribute' || isRejection(problem) || isWrittenInCall(input, problem, call)) &&
        problem.code !== 'unchecked';
      report(caller, input, problems.filter(isMistake), args);
    });
  }
  return fitArguments(caller, args, issues.length === 0);
}

/** A plug-in has better advice on an undeclared key than the type alone gives. */
function isWrittenInCall(input: Input, { path }: Problem, call: Call | undefined): boolean {
  const spot = keySpot(input, path);
  return spot !== undefined && isInCall(call, spot);
}
