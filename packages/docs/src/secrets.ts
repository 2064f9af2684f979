import type { Range } from '@tfshape/core';
import { type Data, dataEquals, type Expression, evaluateConstant, literalString } from '@tfshape/hcl';
import {
  type Argument,
  childShape,
  hiddenTexts,
  isEmpty,
  isTrue,
  type Module,
  type ModuleBlock,
  REDACTED,
  redact,
  redactWords,
  SENSITIVE_MARK,
  type Shape,
  sensitiveDefaults,
} from '@tfshape/model';

/** A shorter secret would blot out ordinary words, and so give itself away. */
const MIN_WORD_LENGTH = 4;
const ALL_SECRET: Shape = { kind: 'any', sensitive: true, constraints: [] };

/** What a README may show of a variable that has something to hide. */
export interface Redaction {
  /** The text of its type, with a placeholder for each sensitive default in it. */
  readonly type: string | undefined;
  /** Its default, if that differs from what is written. */
  readonly default: Data | undefined;
  /** A text of the variable's, such as its description, without the secrets that it quotes. */
  mask(text: string): string;
}

/** Text of an argument in native syntax. In JSON syntax a type stands within a string. */
export function codeOf({ source, value }: Argument, range: Range = value): string {
  const text = source.slice(range);
  return source.name.endsWith('.json') && value.kind !== 'literal' ? JSON.parse(`"${text}"`) : text;
}

/** The shape that says what to hide. A variable that Terraform refuses has none, and is then hidden whole. */
function secrecyOf(module: Module, { arguments: args, labels: [name = ''] }: ModuleBlock): Shape | undefined {
  if (isTrue(args.get('sensitive')) || isTrue(args.get('ephemeral'))) return ALL_SECRET;
  const type = args.get('type');
  if (!type?.source.slice(type.value).includes(SENSITIVE_MARK)) return undefined;
  return module.interface.attributes.get(name)?.shape ?? ALL_SECRET;
}

function within(shape: Shape, step: string | number): Shape {
  return shape.sensitive ? shape : (childShape(shape, step) ?? ALL_SECRET);
}

/** Each second argument of `optional`, with the shape of its attribute, in source order. */
function defaultsIn(type: Expression, shape: Shape): [Expression, Shape][] {
  if (type.kind === 'object')
    return type.items.flatMap(({ key, value }) => defaultsIn(value, within(shape, literalString(key) ?? '')));
  if (type.kind === 'tuple') return type.items.flatMap((item, index) => defaultsIn(item, within(shape, index)));
  const [inner, fallback] = type.kind === 'call' ? type.args : [];
  if (type.kind !== 'call' || !inner) return [];
  const isCollection = ['list', 'set', 'map'].includes(type.name);
  const nested = defaultsIn(inner, isCollection ? within(shape, 0) : shape);
  return fallback ? [...nested, [fallback, shape]] : nested;
}

/** `undefined` for a variable with nothing sensitive in it. */
export function redactionOf(module: Module, variable: ModuleBlock): Redaction | undefined {
  const shape = secrecyOf(module, variable);
  if (!shape) return undefined;
  const secrets: string[] = [];
  /** `undefined` when it gives nothing away. */
  const hide = (node: Expression, part: Shape): Data | undefined => {
    const { data, failure } = evaluateConstant(node);
    if (failure) return REDACTED;
    const shown = redact(data, part);
    secrets.push(...hiddenTexts(data, shown).filter(({ length }) => length >= MIN_WORD_LENGTH));
    return isEmpty(data) || dataEquals(data, shown) ? undefined : shown;
  };
  const redactType = (argument: Argument): string => {
    let [text, done] = ['', argument.value.start];
    for (const [node, part] of defaultsIn(argument.value, shape)) {
      if (hide(node, part) === undefined) continue;
      text += codeOf(argument, { start: done, end: node.start }) + REDACTED;
      done = node.end;
    }
    return text + codeOf(argument, { start: done, end: argument.value.end });
  };
  const [type, fallback] = [variable.arguments.get('type'), variable.arguments.get('default')];
  const typeText = type && redactType(type);
  const shownDefault = fallback && hide(fallback.value, shape);
  return { type: typeText, default: shownDefault, mask: (text) => redactWords(text, secrets) };
}

/** The names of the variables that have something to hide. */
export function secretVariables(module: Module): string[] {
  return [...module.variables].filter(([, block]) => secrecyOf(module, block)).map(([name]) => name);
}

/** Where a README shows the types and defaults of these variables: in a table's row, or under a heading of their own. */
export function secretRanges(text: string, names: readonly string[]): Range[] {
  const isNamed = (title: string): boolean =>
    (title.replaceAll('\\', '').match(/[\w-]+/g) ?? []).some((word) => names.includes(word));
  const rows = [...text.matchAll(/^(\|[^|\n]*\|).*/gm)];
  const sections = [...text.matchAll(/^(#+ .*)(?:\n(?!#+ |<!--).*|\r)*/gm)];
  return [...rows, ...sections].flatMap(({ 0: whole, 1: title = '', index }) => {
    const start = isNamed(title)
      ? whole.slice(title.length).search(whole.startsWith('|') ? /`|<code|<pre/ : /^(?:Type|Default):/m)
      : -1;
    return start < 0 ? [] : [{ start: index + title.length + start, end: index + whole.length }];
  });
}

/** Gives a text that describes a variable, or a part of it, without the sensitive defaults that it quotes. */
export function descriptionMask(module: Shape): (variable: string | number | undefined, text: string) => string {
  const secrets = sensitiveDefaults(module);
  return (variable, text) => {
    const texts = secrets.filter(({ path }) => path[0] === variable).flatMap((secret) => secret.texts);
    return redactWords(
      text,
      texts.filter(({ length }) => length >= MIN_WORD_LENGTH),
    );
  };
}
