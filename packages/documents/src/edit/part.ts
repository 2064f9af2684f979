import type { Range } from '@tfshape/core';
import { type Data, isRecord } from '@tfshape/hcl';
import { isChanged } from './print.js';
import {
  type Container,
  commentsIn,
  type File,
  type Item,
  isBare,
  type Layout,
  type Line,
  type Node,
  readContainer,
  Uneditable,
} from './tree.js';

/** The value that a node has after the edits so far. */
function dataOf(node: Node): Data {
  const { container, outline } = node;
  if (!container || !isChanged(node)) return node.data;
  if (container.isList) return container.items.map(({ value }) => dataOf(value));
  const written = new Set(outline?.kind === 'mapping' ? outline.entries.map(({ name }) => name) : []);
  const merged = container.items.some(({ merges }) => merges)
    ? Object.entries(node.data ?? {}).filter(([name]) => !written.has(name))
    : [];
  return Object.fromEntries([
    ...merged,
    ...container.items.filter(({ merges }) => !merges).map(({ name, value }) => [name, dataOf(value)]),
  ]);
}

/** A mapping or a list that can be edited. Every method throws `Uneditable` rather than do harm. */
export class Part {
  readonly #file: File;
  readonly #node: Node;
  readonly #owner: Item | undefined;
  readonly #parent: Part | undefined;

  constructor(file: File, node: Node, owner?: Item, parent?: Part) {
    this.#file = file;
    this.#node = node;
    this.#owner = owner;
    this.#parent = parent;
  }

  get data(): Data {
    return dataOf(this.#node);
  }

  /** The value as it was written. */
  get text(): string {
    return this.#node.outline ? this.#file.source.slice(this.#node.outline) : '';
  }

  child(step: string | number): Part {
    const item = this.#item(step);
    return new Part(this.#file, item.value, item, this);
  }

  /** The mapping under `name`. If there is none, it is added before `before`, or else at the end. */
  ensure(name: string, before?: string): Part {
    const existing = this.#find(name);
    if (existing && existing.value.data === null) this.replace(name, {});
    else if (!existing) this.add(name, {}, before);
    return this.child(name);
  }

  add(name: string, data: Data, before?: string): void {
    const { syntax, source } = this.#file;
    const item: Item = {
      name,
      key: syntax.key(name),
      separator: this.#separator(),
      value: this.#build(data),
      indent: '',
      above: [],
      comma: '',
      trailing: '',
      ending: source.newline,
    };
    this.#insert(item, before);
    if (isRecord(data)) for (const [key, value] of Object.entries(data)) this.child(name).add(key, value);
  }

  replace(name: string, data: Data): void {
    const item = this.#item(name);
    this.#expectUnshared(item.value);
    const value = this.#build(data);
    const keepsSpacing = !value.container && /^[ \t]*[:=][ \t]+$/.test(item.separator);
    const comments = [...this.#commentsWithin(item), ...(value.container ? commentsIn(item.trailing) : [])];
    item.above.push(...this.#asLines(comments));
    Object.assign(item, {
      value,
      separator: keepsSpacing ? item.separator : this.#separator(),
      trailing: value.container ? '' : item.trailing,
    });
    this.#touch();
  }

  rename(name: string, to: string): void {
    this.#respell(this.#item(name), to);
    this.#touch();
  }

  /** Moves an entry, with its comments and its text as written, to the end of another mapping. */
  move(name: string, target: Part, to: string = name, before?: string): void {
    const item = this.#item(name);
    this.#touch().items.splice(this.#open().items.indexOf(item), 1);
    this.#respell(item, to);
    if (this.#file.syntax.name === 'hcl') item.separator = item.separator.replace(/^ +/, ' ');
    item.above = item.above.filter(({ text }) => text.trim() !== '');
    item.comma = '';
    target.#insert(item, before);
  }

  /** The entry's comments stay, above whatever takes its place. */
  remove(name: string): void {
    const item = this.#item(name);
    this.#expectUnshared(item.value);
    const { items, below } = this.#touch();
    const index = items.indexOf(item);
    items.splice(index, 1);
    const comments = this.#asLines([...this.#commentsWithin(item), ...commentsIn(item.trailing)]);
    const hasProse = comments.length > 0 || item.above.some(({ text }) => text.trim() !== '');
    const heir = items[index]?.above ?? below;
    heir.unshift(...(hasProse || (heir.length === 0 && items[index]) ? item.above : []), ...comments);
  }

  /** Turns a list into a mapping with these keys. */
  keyBy(names: readonly string[]): void {
    const container = this.#touch();
    const { syntax } = this.#file;
    const wasBare = container.layout === 'bare';
    if (!wasBare && this.text.includes('\n')) container.layout = 'lines';
    Object.assign(container, { isList: false, step: container.step || undefined, padding: ' ' });
    for (const [index, item] of container.items.entries()) {
      const name = names[index] as string;
      const [head = '', ...rest] = item.separator.split(/\r?\n/);
      if (isBare(this.#file, item.value.outline)) this.child(index).#touch();
      else item.above.push(...this.#asLines(commentsIn(rest.join('\n'))));
      const separator = wasBare ? head.replace(/^-/, ':').replace(/^:$/, ': ') : this.#separator();
      Object.assign(item, { name, key: syntax.key(name), separator, comma: syntax.name === 'hcl' ? '' : item.comma });
    }
  }

  #find(step: string | number): Item | undefined {
    const { items, isList } = this.#open();
    return typeof step === 'number' || isList ? items[Number(step)] : items.findLast(({ name }) => name === step);
  }

  #item(step: string | number): Item {
    const item = this.#find(step);
    const { outline } = this.#node;
    const member = outline?.kind === 'mapping' ? outline.members.get(String(step)) : undefined;
    const isMerged = member && outline?.kind === 'mapping' && !outline.entries.includes(member);
    if (!item || isMerged)
      throw new Uneditable(
        member?.key ?? this.#range(),
        'This comes through a YAML anchor, so an edit would reach whatever else uses it.',
      );
    return item;
  }

  #range(): Range {
    return this.#node.outline ?? (this.#parent ? this.#parent.#range() : { start: 0, end: 0 });
  }

  #open(): Container {
    const node = this.#node;
    const { outline } = node;
    if (node.container) return node.container;
    if (outline?.kind !== 'mapping' && outline?.kind !== 'sequence') {
      throw new Uneditable(
        this.#range(),
        outline?.kind === 'alias'
          ? 'This is a YAML alias, so an edit would reach whatever else uses its anchor.'
          : 'This is computed, so its parts cannot be edited.',
      );
    }
    node.container = readContainer(this.#file, outline, node.data, this.#owner);
    return node.container;
  }

  #touch(): Container {
    const container = this.#open();
    for (let part: Part | undefined = this; part; part = part.#parent) this.#expectUnshared(part.#node);
    container.changed = true;
    return container;
  }

  #expectUnshared({ outline }: Node): void {
    if (outline?.anchor !== undefined && this.#file.source.text.includes(`*${outline.anchor}`)) {
      throw new Uneditable(outline, 'This has a YAML anchor, so an edit would reach the inputs that refer to it.');
    }
  }

  #insert(item: Item, before: string | undefined): void {
    const { items } = this.#touch();
    const next = before === undefined ? undefined : this.#find(before);
    // What is said above an entry goes on describing what is split off from it.
    if (next) [item.above, next.above] = [[...next.above, ...item.above], []];
    items.splice(next ? items.indexOf(next) : items.length, 0, item);
  }

  /** An aligned equals sign stays in its column. */
  #respell(item: Item, name: string): void {
    if (name === item.name) return;
    const key = this.#file.syntax.key(name);
    const isAligned =
      this.#file.syntax.name === 'hcl' &&
      this.#open().layout !== 'inline' &&
      !this.#file.source.slice(item.value.outline ?? this.#range()).includes('\n');
    const separator = item.separator.replace(/^ +/, (spaces) =>
      isAligned ? ' '.repeat(Math.max(1, spaces.length + item.key.length - key.length)) : spaces,
    );
    Object.assign(item, { name, key, separator });
  }

  #separator(): string {
    const isCompact = this.#file.syntax.name === 'json' && this.#open().items[0]?.separator === ':';
    return isCompact ? ':' : this.#file.syntax.separator;
  }

  #build(data: Data): Node {
    if (!isRecord(data)) return { data, text: this.#file.syntax.scalar(data) };
    const outer = this.#open();
    const layout: Layout = outer.layout === 'bare' && this.#file.syntax.name !== 'yaml' ? 'lines' : outer.layout;
    return {
      data: {},
      container: {
        isList: false,
        layout,
        items: [],
        afterOpener: '',
        below: [],
        step: undefined,
        padding: outer.padding,
        changed: true,
      },
    };
  }

  /** The comments between an item's key and the end of its value. */
  #commentsWithin(item: Item): string[] {
    const { outline } = item.value;
    const bare = isBare(this.#file, outline);
    const own = commentsIn(bare ? (item.separator.split('\n')[0] ?? '') : item.separator);
    if (outline?.kind !== 'mapping' && outline?.kind !== 'sequence' && !item.value.container) return own;
    const inner = new Part(this.#file, item.value, item, this);
    const { items, afterOpener, below } = inner.#open();
    const ofLines = (lines: readonly Line[]): string[] => commentsIn(lines.map(({ text }) => text).join(''));
    const nested = items.flatMap((child) => [
      ...ofLines(child.above),
      ...inner.#commentsWithin(child),
      ...commentsIn(child.trailing),
    ]);
    // The last line of a bare container is also the last line of its owner.
    if (bare) item.trailing = '';
    return [...own, ...commentsIn(afterOpener), ...nested, ...ofLines(below)];
  }

  #asLines(comments: readonly string[]): Line[] {
    return comments.map((comment) => ({ text: comment.trimEnd() + this.#file.source.newline, follows: true }));
  }
}
