import { convertData } from './convert.js';
import { type Data, dataAt, isList, isOpen, isRecord, member, UNKNOWN } from './data.js';
import {
  type Built,
  type Converted,
  choiceOf,
  convertedOf,
  EVERY,
  isListed,
  type Layer,
  type Merged,
  NOTHING,
  OPAQUE,
  type Origin,
  perhaps,
  type Remembering,
  type Step,
  secretOf,
  typeAt,
  unionOf,
} from './origin.js';
import { setKey, toSetOrder } from './set.js';
import { isScalar } from './type.js';

function remembered(origin: Remembering, step: Step, compute: () => Origin): Origin {
  let part = origin.parts?.get(step);
  if (!part) {
    part = compute();
    origin.parts ??= new Map();
    origin.parts.set(step, part);
  }
  return part;
}

function memberOf({ members }: Built, step: string | number): Origin | undefined {
  return isListed(members) ? members[Number(step)] : members.get(String(step));
}

/** The layer that supplies a known key. */
export function ownerOf(merged: Merged, key: string): Layer | undefined {
  if (!merged.owners) {
    merged.owners = new Map();
    for (const layer of merged.layers)
      if (isRecord(layer.data)) for (const name in layer.data) merged.owners.set(name, layer);
  }
  return merged.owners.get(key);
}

/** A set is sorted and freed of repeats, so its indexes are not those that were written. */
function stepBefore(converted: Converted, step: string | number): string | number {
  const { type, before } = converted;
  if (type.kind !== 'set' || !isList(before)) return step;
  if (!converted.positions) {
    const after = convertData(before, type);
    const items = before.map((item) => convertData(item, type.element) ?? UNKNOWN);
    const first = new Map(items.map((item, index) => [setKey(item, type.element), index] as const).reverse());
    const ordered = isList(after) ? after : toSetOrder(items, type.element);
    converted.positions = ordered.map((item, index) => first.get(setKey(item, type.element)) ?? index);
  }
  return converted.positions[Number(step)] ?? step;
}

function convertedPart(converted: Converted, step: Step, find: (inner: Origin, step: Step) => Origin): Origin {
  const { inner, type, before } = converted;
  if (step === EVERY && type.kind === 'object')
    return unionOf([...type.attributes.keys()].map((name) => readOf(converted, name)));
  if (step === EVERY) return convertedOf(find(inner, step), typeAt(type, step), UNKNOWN);
  if (type.kind === 'object' && !type.attributes.has(String(step))) return NOTHING;
  const written = stepBefore(converted, step);
  const part = find(inner, written);
  // What was not written may be a default.
  return convertedOf(part === NOTHING ? OPAQUE : part, typeAt(type, step), dataAt(before, [written]) ?? null);
}

/** The origin of a member that the data has. Unlike `readOf`, it takes constant time and leaves out alternatives. */
export function partOf(origin: Origin, step: Step): Origin {
  if (step === EVERY) return readOf(origin, step);
  switch (origin.kind) {
    case 'choice':
      return origin.taken === NOTHING ? readOf(origin, step) : partOf(origin.taken, step);
    case 'merged': {
      const owner = ownerOf(origin, String(step));
      return owner ? partOf(owner.origin, step) : OPAQUE;
    }
    case 'converted':
      return convertedPart(origin, step, partOf);
    case 'secret':
      return secretOf(partOf(origin.inner, step));
    default:
      return readOf(origin, step);
  }
}

function isCompound(data: Data | undefined): boolean {
  return data === UNKNOWN || isList(data) || isRecord(data);
}

function mergedPart({ layers }: Merged, step: Step): Origin {
  if (step === EVERY) return unionOf(layers.map(({ origin }) => readOf(origin, step)));
  const supplied = ({ data }: Layer): Data | undefined => (isRecord(data) ? member(data, String(step)) : undefined);
  const winner = layers.findLastIndex((layer) => supplied(layer) !== undefined);
  // A value that is overridden is lost. Its own keys still count as asked for, since it is some file's default.
  const others = layers.filter((layer, index) => index > winner || (index < winner && isCompound(supplied(layer))));
  const taken = layers[winner];
  return choiceOf(
    taken ? readOf(taken.origin, step) : NOTHING,
    others.map(({ origin }) => readOf(origin, step)),
  );
}

/** The origin of what reading a member gives, in every alternative, and whether the data has that member or not. */
export function readOf(origin: Origin, step: Step): Origin {
  switch (origin.kind) {
    case 'site':
      return origin.child(step);
    case 'built':
      if (step !== EVERY)
        return (
          memberOf(origin, step) ??
          (origin.isSelection ? perhaps(readOf(origin.over?.[0] ?? NOTHING, step)) : origin.more)
        );
      return remembered(origin, step, () => unionOf([...origin.members.values(), origin.more]));
    case 'merged':
      return remembered(origin, step, () => mergedPart(origin, step));
    case 'choice':
      return remembered(origin, step, () => {
        const others = origin.others.map((other) => readOf(other, step));
        return choiceOf(readOf(origin.taken, step), others, step === EVERY ? undefined : origin.test);
      });
    case 'converted':
      return remembered(origin, step, () => convertedPart(origin, step, readOf));
    case 'secret':
      return secretOf(readOf(origin.inner, step));
    // Only the keys of a set have parts, and they are its elements.
    case 'key':
      return origin.step === EVERY && mayBeSet(origin.of) ? readOf(readOf(origin.of, EVERY), step) : NOTHING;
    case 'computed':
      return isScalar(origin.type) ? NOTHING : origin;
    case 'literal':
    case 'text':
      return NOTHING;
    default:
      return origin;
  }
}

function mayBeSet(origin: Origin): boolean {
  if (origin.kind === 'built') return origin.form === 'set';
  if (origin.kind === 'site' || origin.kind === 'converted') return origin.type.kind === 'set';
  return origin.kind !== 'merged';
}

const REST = '\0rest';

/** The members that a known collection could have besides those of its data. */
export function restOf(origin: Origin): Origin {
  switch (origin.kind) {
    case 'site':
      return origin.isAssumed && origin.type.kind !== 'object' ? origin.child(EVERY) : NOTHING;
    case 'built':
      return origin.more;
    case 'merged':
      return remembered(origin, REST, () => unionOf(origin.layers.map(hiddenMembersOf)));
    case 'choice':
      return remembered(origin, REST, () =>
        unionOf([restOf(origin.taken), ...origin.others.map((other) => readOf(other, EVERY))]),
      );
    case 'converted':
      return origin.type.kind === 'object'
        ? NOTHING
        : convertedOf(restOf(origin.inner), typeAt(origin.type, EVERY), UNKNOWN);
    case 'secret':
      return secretOf(restOf(origin.inner));
    default:
      return NOTHING;
  }
}

/** The members of a collection that its data does not show. An empty one stands for those that it could have had. */
export function hiddenMembersOf({ data, origin }: Layer): Origin {
  if (isList(data)) return data.length === 0 ? readOf(origin, EVERY) : restOf(origin);
  if (!isRecord(data) || isOpen(data)) return readOf(origin, EVERY);
  for (const _ in data) return restOf(origin);
  return readOf(origin, EVERY);
}
