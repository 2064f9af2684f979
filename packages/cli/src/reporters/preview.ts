import type { Preview, PreviewedResource } from '@tfshape/analysis';
import { groupBy, type Path, plural, toPointer } from '@tfshape/core';
import { escapeMarkdown } from '@tfshape/docs';
import { childrenOf, type Data, dataAt, isList, isRecord, printDataInline, printJson, printKey } from '@tfshape/hcl';
import { inert, stdout } from '../terminal.js';

export const NO_STATE =
  'A preview knows no state and no defaults of providers, so it cannot tell an update from a replacement.';

const MAX_WIDTH = 200;

/** The part of a resource at a path on one line, with words for what is not shown. */
export function printValue(resource: PreviewedResource, path: Path): string {
  const print = (data: Data | undefined, at: Path): string => {
    if (data === null && resource.unknown.includes(toPointer(at))) return '(unknown)';
    if (data === null && resource.sensitive.includes(toPointer(at))) return '(sensitive)';
    if (isList(data)) return `[${data.map((item, index) => print(item, [...at, index])).join(', ')}]`;
    if (!isRecord(data)) return printDataInline(data ?? null);
    const set = Object.entries(data)
      .map(([key, child]) => `${printKey(key)} = ${print(child, [...at, key])}`)
      .filter((item) => !item.endsWith(' = null'));
    return set.length === 0 ? '{}' : `{ ${set.join(', ')} }`;
  };
  const text = print(dataAt(resource.values, path), path);
  return text.length > MAX_WIDTH ? `${text.slice(0, MAX_WIDTH)}…` : text;
}

/** `name = value` for each argument that is set. */
export function argumentLines(resource: PreviewedResource): string[] {
  const lines = childrenOf(resource.values).map(([name]) => [name, printValue(resource, [name])] as const);
  return lines.filter(([, text]) => text !== 'null' && text !== '[]').map(([name, text]) => `${name} = ${text}`);
}

function localAddress({ address, module }: PreviewedResource): string {
  return module ? address.slice(module.length + 1) : address;
}

export function resourceData({ address, file, values, unknown, sensitive }: PreviewedResource): Data {
  return { address, ...(file === undefined ? {} : { file }), values, unknown, sensitive };
}

/** What a preview and its changes both end in. */
export function closingData({ incomplete, diagnostics }: Preview): Record<string, Data> {
  return JSON.parse(
    JSON.stringify({ incomplete, diagnostics: diagnostics.map(({ excerpt: _, ...diagnostic }) => diagnostic) }),
  );
}

export function incompleteLines({ incomplete }: Preview): string[] {
  return incomplete.map(({ address, reason }) => `Not listed in full: ${address}. ${reason}`);
}

function printText(preview: Preview): string {
  const { bold, dim } = stdout.colours();
  const groups = [...groupBy(preview.resources, ({ module }) => module)].map(([module, resources]) => {
    const blocks = resources.map((resource) => {
      const lines = argumentLines(resource).map((line) => `      ${inert(line)}\n`);
      return `  ${inert(localAddress(resource))}${resource.file ? dim(`  from ${inert(resource.file)}`) : ''}\n${lines.join('')}`;
    });
    return `${bold(inert(module || 'The root module'))}\n${blocks.join('')}\n`;
  });
  const closing = [
    ...incompleteLines(preview).map(inert),
    `${plural(preview.resources.length, 'resource')}. ${NO_STATE}`,
  ];
  return `${groups.join('')}${closing.join('\n')}\n`;
}

export function markdownTable(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |\n`;
  return `${line(headings)}|${'---|'.repeat(headings.length)}\n${rows.map(line).join('')}`;
}

export function markdownClosing(preview: Preview): string {
  const errors = preview.diagnostics.map(
    ({ file, line, severity, message }) => `${file}:${line}: ${severity}: ${message}`,
  );
  const notes = [...errors, ...incompleteLines(preview)].map((note) => `- ${escapeMarkdown(note)}\n`);
  return `${notes.join('')}${notes.length > 0 ? '\n' : ''}${NO_STATE}\n`;
}

function printMarkdown(preview: Preview): string {
  const sections = [...groupBy(preview.resources, ({ module }) => module)].map(([module, resources]) => {
    const rows = resources.map((resource) => [
      escapeMarkdown(localAddress(resource)),
      escapeMarkdown(resource.file ?? ''),
      argumentLines(resource).map(escapeMarkdown).join('<br>'),
    ]);
    return `### ${escapeMarkdown(module || 'The root module')}\n\n${markdownTable(['Resource', 'File', 'Arguments'], rows)}\n`;
  });
  return `**${plural(preview.resources.length, 'resource')}.**\n\n${sections.join('')}${markdownClosing(preview)}`;
}

export const PREVIEW_PRINTERS = {
  text: printText,
  markdown: printMarkdown,
  json: (preview: Preview): string =>
    `${printJson({ resources: preview.resources.map(resourceData), ...closingData(preview) })}\n`,
};
