import { LIMITS, type Range } from '@tfshape/core';
import { normalize, scalarText, stop, stopAtLimit } from '@tfshape/hcl';
import { type LoadOptions, loadAll, Schema, type State, Type, YAMLException } from 'js-yaml';
import { ALIAS_LIMIT_MESSAGE } from './compose.js';
import { dereference, type Entry, mappingOf, type Outline, type Scalar } from './outline.js';
import { refuseYaml } from './yaml-errors.js';
import { resolvePlainScalar, resolveTaggedScalar, shortTag } from './yaml-scalar.js';

/** The members of js-yaml's state that its typings leave out. */
type ReaderState = State & { tag: string | null; anchor: string | null };

export type YamlOptions = LoadOptions & { readonly maxDepth: number };

/** Lets every tag through untouched, so that the builder can judge it as Terraform does. */
const ANY_TAG = new Schema({
  explicit: (['scalar', 'sequence', 'mapping'] as const).map((kind) => new Type('', { kind, multi: true })),
});

const SPACE = /[ \t\r\n]+|#[^\r\n]*/y;
const PROPERTY = /[&!](?:<[^>]*>|[^\s,[\]{}]*)/y;
const ALIAS = /\*[^\s,[\]{}]+/y;
const ANCHOR_NAME = /^[\w-]+$/;

/**
 * Takes the place of each node's value inside js-yaml. As a key it turns into its rising index,
 * so a mapping keeps every entry in order, repeats included.
 */
class Handle {
  readonly node: Outline;
  readonly #id: number;

  constructor(node: Outline, id: number) {
    this.node = node;
    this.#id = id;
  }

  /** js-yaml calls `toString` only on a key that is no plain object. */
  get [Symbol.toStringTag](): string {
    return 'Handle';
  }

  toString(): string {
    return String(this.#id);
  }
}

function endOfMatch(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : offset;
}

/** The first offset that is not white space, a comment or, if asked, an anchor or a tag. */
export function skipTrivia(text: string, from: number, properties: boolean = false): number {
  for (let offset = from; ; ) {
    const afterSpace = endOfMatch(SPACE, text, offset);
    const next = properties ? endOfMatch(PROPERTY, text, afterSpace) : afterSpace;
    if (next === offset) return offset;
    offset = next;
  }
}

function blankAt(offset: number): Scalar {
  return { kind: 'scalar', start: offset, end: offset, value: null };
}

function refuseTag(range: Range): never {
  return stop(
    range,
    'Terraform does not support this tag, or the value does not fit it.',
    'Text that starts with ! needs quotes.',
  );
}

class OutlineBuilder {
  readonly #text: string;
  /** For each open node, where it starts and how many nodes were pending then. */
  readonly #opened: number[] = [];
  readonly #pendingCounts: number[] = [];
  /** The finished children of the open nodes, by their ids. */
  readonly #nodes: Outline[] = [];
  readonly #anchors = new Map<string, Outline>();
  #merged = 0;

  constructor(text: string) {
    this.#text = text;
  }

  readonly listener = (event: 'open' | 'close', state: State): void => {
    if (event === 'open') {
      this.#opened.push(state.position);
      this.#pendingCounts.push(this.#nodes.length);
      return;
    }
    const node = this.#close(state as ReaderState, this.#opened.pop() ?? 0);
    this.#nodes.length = this.#pendingCounts.pop() ?? 0;
    if (node) state.result = new Handle(node, this.#nodes.push(node) - 1);
  };

  #close(state: ReaderState, opened: number): Outline | undefined {
    const { result, tag, anchor } = state;
    const start = skipTrivia(this.#text, opened, true);
    const explicitTag = tag === null || tag === '?' ? undefined : shortTag(tag);
    let node: Outline;
    // js-yaml tries every node as the first key of a mapping, and so reports many of them twice.
    if (result instanceof Handle) node = result.node;
    else if (state.kind === 'sequence' || state.kind === 'mapping')
      node = this.#collection(result, start, state.position, explicitTag);
    else if (state.kind === 'scalar') node = this.#scalar(String(result), start, state.position, explicitTag);
    else if (this.#text[start] === '*' && start < state.position && anchor === null) node = this.#alias(start);
    else if (anchor === null && tag === null) return undefined;
    else node = this.#blank(skipTrivia(this.#text, opened), explicitTag);
    if (anchor !== null) {
      if (!ANCHOR_NAME.test(anchor))
        stop(
          { start: skipTrivia(this.#text, opened), end: start },
          'An anchor name holds only letters, digits, - and _.',
        );
      node.anchor = anchor;
      this.#anchors.set(anchor, node);
    }
    return node;
  }

  /** Nothing but an anchor or a tag, which is what text such as `!important` comes to. */
  #blank(start: number, tag: string | undefined): Scalar {
    const end = endOfMatch(PROPERTY, this.#text, start);
    if (tag !== undefined && resolveTaggedScalar(tag, '', false) === undefined) refuseTag({ start, end });
    return { ...blankAt(end), value: tag === 'str' ? '' : null };
  }

  #alias(start: number): Outline {
    const range = { start, end: endOfMatch(ALIAS, this.#text, start) };
    const target = this.#anchors.get(this.#text.slice(start + 1, range.end));
    if (!target) stop(range, 'An alias cannot stand inside the value that it refers to.');
    return { kind: 'alias', ...range, target };
  }

  #scalar(read: string, start: number, position: number, tag: string | undefined): Scalar {
    const text = this.#text;
    const opener = text[start];
    const isBlock = opener === '|' || opener === '>';
    const quoted = opener === '"' || opener === "'";
    let end = Math.min(position, text.length);
    // js-yaml ends the file with a line break if it has none. Terraform does not.
    const content = normalize(
      isBlock && position > text.length && !/[\r\n]$/.test(text) ? read.replace(/\n$/, '') : read,
    );
    while (end > start && /[ \t\r\n]/.test(text.charAt(end - 1))) end--;
    const plain = tag === undefined && !quoted ? resolvePlainScalar(content) : content;
    const value = tag === undefined ? plain : resolveTaggedScalar(tag, content, quoted);
    if (value === undefined) refuseTag({ start, end });
    if (Number.isNaN(value)) stop({ start, end }, 'Terraform has no NaN.');
    const typed = quoted || tag !== undefined ? undefined : content;
    return {
      kind: 'scalar',
      start,
      end,
      typed,
      value: isBlock && value !== null ? (scalarText(value) ?? value) : value,
    };
  }

  #collection(result: unknown, opener: number, position: number, tag: string | undefined): Outline {
    const isSequence = Array.isArray(result);
    if (tag !== undefined && tag !== (isSequence ? 'seq' : 'map'))
      stop({ start: opener, end: opener + 1 }, 'Terraform does not support this tag.');
    const children = isSequence ? this.#items(result, opener) : this.#entries(result as object);
    const [first, last] = [children[0], children.at(-1)].map((child) =>
      child && 'key' in child ? { start: child.key.start, end: child.value.end } : child,
    );
    const isFlow = '[{'.includes(this.#text.charAt(opener)) && first?.start !== opener;
    const range = { start: opener, end: isFlow ? position : (last?.end ?? position) };
    if (isSequence) return { kind: 'sequence', ...range, items: children as Outline[] };
    return mappingOf(children as Entry[], range);
  }

  #items(items: readonly unknown[], start: number): Outline[] {
    let end = start;
    return items.map((item) => {
      let node: Outline;
      if (item instanceof Handle) node = item.node;
      else if (item === null) node = blankAt(skipTrivia(this.#text, end) + 1);
      else node = this.#pair(item as object);
      end = node.end;
      return node;
    });
  }

  /** `[a: 1]` holds a mapping that js-yaml never announces. */
  #pair(pair: object): Outline {
    const entries = this.#entries(pair);
    return mappingOf(entries, { start: entries[0]?.key.start ?? 0, end: entries[0]?.value.end ?? 0 });
  }

  #entries(pairs: object): Entry[] {
    return Object.keys(pairs).map((id): Entry => {
      const value = Reflect.get(pairs, id);
      const key = this.#nodes[Number(id)] ?? blankAt(value?.node.start ?? this.#nodes.at(-1)?.end ?? 0);
      if (key.kind !== 'scalar') stop(key, 'Terraform takes only plain values as keys.');
      const name =
        scalarText(key.value) ?? stop(key, 'Terraform reads this key as null.', 'Put the key in double quotes.');
      const colon = endOfMatch(/[ \t]*:/y, this.#text, key.end);
      const entry = { name, key, value: value instanceof Handle ? value.node : blankAt(colon) };
      return name === '<<' ? this.#merge(entry) : entry;
    });
  }

  #merge(entry: Entry): Entry {
    const merged = dereference(entry.value);
    if (merged.kind !== 'mapping')
      stop(
        entry.key,
        'Terraform merges one mapping with <<, and this is not one.',
        'To merge several, write a << line for each.',
      );
    this.#merged += merged.members.size;
    if (this.#merged > LIMITS.aliasExpansion) stopAtLimit(entry.key, ALIAS_LIMIT_MESSAGE);
    return { ...entry, merges: true };
  }
}

/** The outline of each document in a YAML stream. Stops where Terraform would refuse one. */
export function outlineYaml(text: string): Outline[] {
  const options: YamlOptions = {
    schema: ANY_TAG,
    listener: new OutlineBuilder(text).listener,
    maxDepth: LIMITS.nesting,
  };
  try {
    return loadAll(text, null, options).map((root) => (root instanceof Handle ? root.node : blankAt(0)));
  } catch (error) {
    if (error instanceof YAMLException) refuseYaml(text, error);
    throw error;
  }
}
