import { didYouMean, findingOf, type Location, printPath } from '@tfshape/core';
import { childrenOf, type Data, isList, isRecord, type Value } from '@tfshape/hcl';
import { type Failure, NOTHING, type Origin, originOf, type Site } from '@tfshape/hcl/origins';
import { documentOf, holderOf, locate } from '@tfshape/validator/internal';
import type { Context, Incident } from '../run/context.js';
import type { Instance } from '../run/instance.js';
import { contentsOf, Search } from '../usage/dependence.js';
import { twinsOf } from '../usage/marks.js';
import { dataOf, mistakesBehind, nameOf, reportMistakes, show, subjectOf } from './culprits.js';
import { printPlace } from './findings.js';

type Cause<Kind> = Extract<Failure['cause'], { kind: Kind }>;

function isBlank(data: Data): boolean {
  return data === null || data === '' || ((isList(data) || isRecord(data)) && Object.keys(data).length === 0);
}

function faultyValueOf(cause: Cause<'type' | 'absent' | 'duplicate'>): Value {
  if (cause.kind === 'type') return cause.value;
  return cause.kind === 'absent' ? cause.target : cause.key;
}

/** The mappings in data files that a value is made of, the one that wins first. */
function mappingsBehind(origin: Origin): Site[] {
  const holder = holderOf(origin);
  if (holder.kind === 'merged') return holder.layers.flatMap((layer) => mappingsBehind(layer.origin)).reverse();
  if (holder.kind === 'built' && holder.form === 'copy') return mappingsBehind(holder.over?.[0] ?? NOTHING);
  return holder.kind === 'site' && documentOf(holder) ? [holder] : [];
}

/** Where in the data an absent key could have been written. */
function sitesWanted({ target, key }: Cause<'absent'>): Site[] {
  return mappingsBehind(originOf(target)).map((site) => site.child(key.data as string));
}

/** Turns failures into findings at the data that causes them. */
class Explainer {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  explain({ failure, instance, result }: Incident): void {
    const { source, range, cause } = failure;
    if (!source || this.#isAssumed(failure)) return;
    const at = { source, range };
    const holder = cause?.kind === 'type' ? holderOf(originOf(cause.value)) : undefined;
    const document = holder?.kind === 'site' ? documentOf(holder) : undefined;
    if (document && document.data === undefined) return void this.#unreadable(document, at, result !== undefined);
    if (result) return void this.#swallowed(failure, at, result);
    const { purpose, options, findings } = this.#context;
    if (instance && !this.#failed(failure, at, instance) && (purpose.previews || options.isComplete))
      findings.add(at, findingOf('plan-failure', `The plan fails here. ${failure.message}`, failure.help));
  }

  #isAssumed({ cause, guards = [] }: Failure): boolean {
    const { assumptions } = this.#context;
    const decides = (value: Value): boolean => assumptions.decide(originOf(value));
    const isGuarded = guards.some((guard) => assumptions.decide(guard));
    switch (cause?.kind) {
      case 'type':
        return (
          (isGuarded && cause.value.data === null) ||
          (isList(cause.value.data) || isRecord(cause.value.data)
            ? assumptions.decideKeysOf(originOf(cause.value))
            : decides(cause.value))
        );
      case 'absent':
        return isGuarded || decides(cause.key) || assumptions.decideKeysOf(originOf(cause.target));
      case 'duplicate':
        return decides(cause.key);
      default:
        return isGuarded || Boolean(cause?.args.some(decides));
    }
  }

  #unreadable(document: NonNullable<ReturnType<typeof documentOf>>, at: Location, isCaught: boolean): void {
    const { files, findings } = this.#context;
    const related = findings.related(at, isCaught ? 'A try around this hides the error.' : 'It is decoded here.');
    if (!isCaught) return void findings.addNotes(document, (finding) => ({ ...finding, related }));
    const isEmpty = !/^\s*[^\s#]/m.test(document.source.text);
    const isReadOtherwise = files.decoded.some(
      (other) => other.document.source.text === document.source.text && other.document.data !== undefined,
    );
    if (isEmpty || isReadOtherwise || files.isRendered(document.source)) return;
    findings.addNotes(document, ({ message, help }) => ({
      ...findingOf(
        'swallowed-value',
        `Terraform cannot read this file, and a try at ${printPlace(at)} goes on without it. ${message}`,
        help,
      ),
      related,
    }));
  }

  #failed(failure: Failure, at: Location, instance: Instance): boolean {
    const context = this.#context;
    const { cause } = failure;
    const code = { at, message: 'The code fails here.' };
    const blame = (origin: Origin, help?: string): boolean =>
      reportMistakes(
        instance,
        origin,
        (culprit) =>
          findingOf(
            'plan-failure',
            `${subjectOf(context, culprit)} makes the plan fail at ${printPlace(at)}. ${failure.message}`,
            help,
          ),
        code,
      );
    switch (cause?.kind) {
      case 'type':
        return context.misspellings.blameForNull(cause.value, at) || blame(originOf(cause.value));
      case 'arguments':
        if (cause.args.some((argument) => context.misspellings.blameForNull(argument, at))) return true;
        return blame({
          kind: 'computed',
          ...at,
          from: cause.args.map(originOf),
          type: cause.args[0]?.type as Value['type'],
        });
      case 'duplicate': {
        const name = show(context, cause.key.data, originOf(cause.key)) ?? 'of this one';
        const [earlier] = mistakesBehind(instance, cause.earlier ?? NOTHING).flat();
        const related = context.findings.related(earlier && locate(earlier), 'This is the other.');
        const finding = findingOf(
          'plan-failure',
          `Another item has the key ${name} too, so the plan fails at ${printPlace(at)}.`,
          'Rename or remove one of the two.',
        );
        return reportMistakes(instance, originOf(cause.key), () => ({ ...finding, related }), code);
      }
      case 'absent':
        return this.#absent(cause, at, instance, blame);
      default:
        return false;
    }
  }

  #absent(
    cause: Cause<'absent'>,
    at: Location,
    instance: Instance,
    blame: (origin: Origin, help?: string) => boolean,
  ): boolean {
    const context = this.#context;
    const { target, key, isWritten } = cause;
    if (typeof key.data !== 'string') return blame(originOf(key)) || blame(originOf(target));
    const isSecret = context.findings.isSecret(originOf(key));
    const names =
      originOf(target).kind === 'secret' || isSecret ? [] : childrenOf(target.data).map(([step]) => String(step));
    if (!isWritten && blame(originOf(key), didYouMean(key.data, names))) return true;
    if (context.misspellings.blame(sitesWanted(cause), at)) return true;
    const [site] = mappingsBehind(originOf(target));
    const holder = site ?? holderOf(originOf(target));
    if (!site && (holder.kind !== 'built' || holder.form !== 'written')) return false;
    const name = isSecret ? 'the key' : printPath([key.data]);
    const finding = findingOf(
      'missing-attribute',
      `${site ? nameOf(context, site) : 'This object'} lacks ${name}, which ${printPlace(at)} needs.`,
    );
    const remedy = isSecret ? undefined : ({ kind: 'add', name: key.data } as const);
    const isOwnCode = holder.kind === 'built' && !(holder.source && instance.isCalledFrom(holder.source));
    const spot =
      !isOwnCode && (holder.kind === 'site' || holder.kind === 'built')
        ? locate({ origin: holder, isKey: true })
        : undefined;
    if (spot)
      context.findings.add(spot, { ...finding, remedy, related: context.findings.related(at, 'The code fails here.') });
    return spot !== undefined;
  }

  /** Data is lost if neither the result of the `try` nor anything else makes use of it. */
  #swallowed(failure: Failure, at: Location, result: Value): void {
    const context = this.#context;
    const { cause } = failure;
    if (!cause || cause.kind === 'arguments') return;
    if (cause.kind === 'absent' && context.misspellings.blame(sitesWanted(cause))) return;
    const value = faultyValueOf(cause);
    const [site] = cause.kind === 'duplicate' ? [holderOf(originOf(value))] : mappingsBehind(originOf(value));
    if (site?.kind !== 'site' || !documentOf(site) || isBlank(value.data) || isMadeOf(result, site)) return;
    if (cause.kind === 'type' && !failure.isInLoop && this.#hasOtherUse(site)) return;
    const fault =
      cause.kind === 'absent'
        ? `${nameOf(context, site)} lacks ${printPath([cause.key.data as string])}`
        : `${subjectOf(context, { origin: site })} does not suit the code`;
    const loss = failure.isInLoop ? 'the whole collection' : 'it';
    const finding = findingOf(
      'swallowed-value',
      `${fault}, so a try at ${printPlace(at)} throws ${loss} away.`,
      cause.kind === 'absent' ? undefined : failure.message,
    );
    const spot = locate({ origin: site, isKey: cause.kind === 'absent' });
    if (spot)
      context.findings.add(spot, { ...finding, related: context.findings.related(at, 'The code fails here, unseen.') });
  }

  /** Code that takes a value in several forms tries each, and uses the one that fits. */
  #hasOtherUse(site: Site): boolean {
    const { marks } = this.#context.usage;
    const siblings = site.parent && marks.get(site.parent);
    // Code that goes through all the members of a mapping meets some that are there for other code.
    if (siblings?.asked && (siblings.isTable || siblings.asked.get(String(site.step))?.isRequired)) return true;
    const isWritten = (part: Site): boolean => part.path !== undefined && dataOf(part) !== undefined;
    const takesEffect = (part: Site): boolean => {
      const own = marks.get(part);
      return Boolean(own?.takesEffect || own?.acceptances?.some(({ isIdle }) => !isIdle));
    };
    const hasEffectWithin = (part: Site): boolean =>
      takesEffect(part) || [...(part.children?.values() ?? [])].filter(isWritten).some(hasEffectWithin);
    const isPassedOn = (part: Site | undefined): boolean =>
      part !== undefined && (twinsOf(part).some((twin) => marks.get(twin)?.takesEffect) || isPassedOn(part.parent));
    return (
      hasEffectWithin(site) ||
      isPassedOn(site.parent) ||
      Boolean(marks.get(site)?.isUsed && typeof dataOf(site) === 'boolean')
    );
  }
}

/** Whether a fallback is made of the same data, and so is another way to read it. */
function isMadeOf(result: Value, site: Site): boolean {
  const overlaps = (origin: Origin): boolean =>
    origin.kind === 'site' && (origin.isWithin(site) || site.isWithin(origin));
  const partsOf = (origin: Origin): readonly Origin[] =>
    origin.kind === 'choice' && origin.test?.kind === 'site'
      ? [origin.test, ...contentsOf(origin)]
      : contentsOf(origin);
  return new Search(overlaps, partsOf).reaches(originOf(result));
}

/** Reports what the failures of a run come from. */
export function explainIncidents(context: Context): void {
  const explainer = new Explainer(context);
  for (const incident of context.incidents) explainer.explain(incident);
}
