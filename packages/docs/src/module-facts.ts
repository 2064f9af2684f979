import type { Source } from '@tfshape/core';
import { evaluateConstant, formatHcl, literalString, printData, printDataInline } from '@tfshape/hcl';
import { type Argument, isTrue, type Module, type ModuleBlock, REDACTED } from '@tfshape/model';
import { baseName, type FileItem, type Item, type VariableItem } from './facts.js';
import { codeOf, redactionOf } from './secrets.js';

const USUAL_FILES: ReadonlyMap<string, string> = new Map([
  ['main.tf', 'Module-level locals and resources.'],
  ['outputs.tf', 'Module outputs.'],
  ['providers.tf', 'Provider configurations.'],
  ['variables.tf', 'Module variables.'],
  ['versions.tf', 'Version pins.'],
]);

function annotationIn(text: string, name: string): string | undefined {
  if (!text.includes(`tfdoc:${name}`)) return undefined;
  const comments = text.matchAll(new RegExp(String.raw`(?:^|[\s{])(?:#|//)[ \t]*tfdoc:${name}[ \t]+(.*)`, 'g'));
  return [...comments].at(-1)?.[1]?.trim();
}

function isJson({ source }: Argument): boolean {
  return source.name.endsWith('.json');
}

/** tfdoc shows a quoted description as it is typed, escapes and all. */
function proseOf(argument: Argument): string {
  const { source, value } = argument;
  const text = source.slice(value);
  const isQuoted = text.startsWith('"') && value.kind !== 'conditional' && !isJson(argument);
  return isQuoted ? text.slice(1, -1) : (literalString(value) ?? text);
}

/** The first and the last line in `terraform fmt` layout. No more is ever shown. */
function endsOf(code: string): string {
  const [firstBreak, lastBreak] = [code.indexOf('\n'), code.lastIndexOf('\n')];
  const ends = firstBreak < 0 ? [code] : [code.slice(0, firstBreak), code.slice(lastBreak + 1)];
  return ends
    .map((line) => line.trim())
    .map((line) => (/^[\w.(){}[\]]*$|^"[^"]*"$/.test(line) ? line : formatHcl(line).trim()))
    .join('\n');
}

function defaultText(argument: Argument): string {
  const text = argument.source.slice(argument.value);
  return text.startsWith('<<') || isJson(argument)
    ? printDataInline(evaluateConstant(argument.value).data)
    : endsOf(text);
}

function itemOf(
  { labels: [name = ''], arguments: args, source, header, range }: ModuleBlock,
  annotation: string,
): Item {
  const description = args.get('description');
  return {
    name,
    description: description ? proseOf(description) : '',
    sensitive: isTrue(args.get('sensitive')),
    declared: { source, header },
    annotation: annotationIn(source.slice(range), annotation),
  };
}

export function outputItem(block: ModuleBlock): Item {
  return itemOf(block, 'output:consumers');
}

export function variableItem(module: Module, block: ModuleBlock): VariableItem {
  const [type, fallback] = [block.arguments.get('type'), block.arguments.get('default')];
  const { name, description, declared, annotation } = itemOf(block, 'variable:source');
  const redaction = redactionOf(module, block);
  const hidden = redaction?.default;
  const between =
    type && fallback && type.source === fallback.source
      ? type.source.text.slice(type.value.end, fallback.value.start)
      : '';
  const written = fallback && defaultText(fallback);
  return {
    name,
    declared,
    annotation,
    description: redaction?.mask(description) ?? description,
    sensitive: hidden === REDACTED,
    type: type ? endsOf(redaction?.type ?? codeOf(type)) : '',
    default: hidden === undefined ? written : endsOf(printData(hidden)),
    misleadsTfdoc: /^\r?\n\r?\n +default *= *$/.test(between),
  };
}

export function fileItem({ calls, resources }: Module, source: Source): FileItem {
  const name = baseName(source.name);
  const addresses = [...calls.values()].flatMap(({ block, address }) => (block.source === source && address) || []);
  const managed = [...resources.values()].filter((block) => block.source === source && block.type === 'resource');
  return {
    name,
    description: annotationIn(source.text, 'file:description') ?? USUAL_FILES.get(name),
    modules: [...new Set(addresses.map((address) => baseName(address.replace(/[?#].*/s, ''))))],
    resources: [...new Set(managed.flatMap(({ labels }) => labels[0] ?? []))],
  };
}
