// What a variable's type drops of a value that code has put together.
import { findingOf, nearNames, type Path, printPath, type Remedy, suggest } from '@tfshape/core';
import { type Built, readOf, type Site } from '@tfshape/hcl/origins';
import { declarationOf, type ModuleInterface, type ObjectShape } from '@tfshape/model';
import { guessIntendedKey, locate, writtenKeyOf } from '@tfshape/validator/internal';
import { USE } from '../usage/usage.js';
import { isInCall } from './culprits.js';
import { type Fitting, placeOfInput, printInputPath } from './fitting.js';
import { Readers } from './readers.js';

interface Advice {
  readonly help: string | undefined;
  readonly remedy: Remedy | undefined;
  /** The name that was probably meant. */
  readonly meant: string | undefined;
}

/** An object type, and where it stands among the variables. */
interface Target {
  readonly shape: ObjectShape;
  readonly path: Path;
}

export function adviseOnKey(declared: ModuleInterface, object: Built, path: Path): Advice {
  const siblings = Object.fromEntries([...object.members.keys()].map((name) => [name, null]));
  const { help, remedy, intended } = guessIntendedKey(declared, {}, path, siblings);
  return { help, remedy, meant: intended?.at(-1)?.toString() };
}

function droppedMessage(path: Path, name: string): string {
  return `${printInputPath(path)} has no attribute ${printPath([name])}, so Terraform drops it.`;
}

function namesNotIn({ attributes }: ObjectShape, given: Iterable<string | number>): string[] {
  const set = new Set(given);
  return [...attributes.keys()].filter((name) => !set.has(name));
}

/** A key of an object that is written in code. One that stands outside the call may be shared, and wide on purpose. */
export function reportDroppedKey(fitting: Fitting, object: Built, name: string, { shape, path }: Target): void {
  const { context, args, judgesTypes } = fitting;
  const key = writtenKeyOf(object, name);
  const spot = key && locate({ origin: key });
  if (!spot || context.usage.readsWritten(object, name)) return;
  const unset = namesNotIn(shape, object.members.keys());
  const isInThisCall = !args.call || isInCall(args.call, spot);
  const isNearMiss = nearNames(name, unset).length > 0 || suggest(name, unset) !== undefined;
  if (!isInThisCall && !isNearMiss) return;
  // The variable that gives the key its value goes unread because of this mistake, which is no second one.
  if (context.purpose.staysInRoot) context.usage.use(readOf(object, name), USE.test);
  const { help, remedy, meant = '' } = adviseOnKey(args.declared, object, [...path, name]);
  const leavesRequiredUnset = unset.includes(meant) && shape.attributes.get(meant)?.required;
  const finding = findingOf('unknown-attribute', droppedMessage(path, name), help);
  const passedAt = isInThisCall ? undefined : placeOfInput(fitting, path);
  context.findings.add(
    { ...spot, path: [...path, name] },
    {
      ...finding,
      effect: leavesRequiredUnset && judgesTypes ? 'rejected' : finding.effect,
      related: passedAt && context.findings.related(passedAt, 'The object is passed on here.'),
      // A shared object has other readers, so its keys are not moved.
      remedy: isInThisCall || remedy?.kind === 'rename' ? remedy : undefined,
    },
  );
}

/** An attribute of a variable. A wide object may be narrowed on purpose, so only a near miss that nothing else reads is a mistake. */
export function reportDroppedAttribute(fitting: Fitting, site: Site, name: string, { shape, path }: Target): void {
  const { usage, findings, explainedSites } = fitting.context;
  const { module } = fitting.args;
  const [meant] = nearNames(name, namesNotIn(shape, site.type.kind === 'object' ? site.type.attributes.keys() : []));
  const at = placeOfInput(fitting, path);
  if (meant === undefined || !at || Readers.of(usage.marks, site.child(name)).isRead) return;
  explainedSites.add(site.child(name));
  findings.add(at, {
    ...findingOf('unknown-attribute', droppedMessage(path, name), `Did you mean ${meant}?`),
    effect: shape.attributes.get(meant)?.required && fitting.judgesTypes ? 'rejected' : 'silent',
    path: [...path, name],
    related: findings.related(module && declarationOf(module, [...path, meant]), 'This is what the module takes.'),
  });
}
