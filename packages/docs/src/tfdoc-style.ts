import { compareText } from '@tfshape/core';
import { address, code, plain, prose, table, tick } from './escape.js';
import { baseName, type Facts, type FileItem, type Item, type Link, type VariableItem } from './facts.js';

/** tfdoc gives up on the ends of a value that spans lines when one of them is this long. */
const LONG_END = 18;

function byName<T extends { readonly name: string }>(items: readonly T[]): T[] {
  return items.toSorted((a, b) => compareText(a.name, b.name));
}

export function inTableOrder<T extends { readonly name: string }>(
  items: readonly T[],
  isRequired: (item: T) => boolean,
): T[] {
  return byName(items).sort((a, b) => Number(isRequired(b)) - Number(isRequired(a)));
}

export function nameCell({ name, declared }: Pick<Item, 'name' | 'declared'>): string {
  const text = /^[\w-]+$/.test(name) ? name : plain(name);
  if (!declared) return text;
  return `[${text}](${address(baseName(declared.source.name))}#L${declared.source.position(declared.header.start).line})`;
}

function descriptionCell({ description }: Item): string {
  return prose(description, { rawPlaceholders: true });
}

function abbreviate(text: string): string {
  const lines = text.split('\n').map((line) => line.trim());
  const [first = '', last = ''] = [lines[0], lines.at(-1)];
  if (lines.length === 1) return text;
  return first.length >= LONG_END || last.length >= LONG_END ? '…' : `${first}…${last}`;
}

function defaultCell({ default: text, type, sensitive }: VariableItem): string {
  if (text === undefined) return '';
  if (sensitive) return '<i>sensitive</i>';
  // tfdoc's quotes go by the type, and not by the value.
  const bare = text.replace(/^"(.*)"$/s, '$1');
  const shown = type === 'string' && text !== 'null' ? `"${bare}"` : bare;
  return shown && code(abbreviate(shown));
}

function codeList(words: readonly string[]): string {
  return words.map((word) => `<code>${/^[\w./-]*$/.test(word) ? word : plain(word)}</code>`).join(' · ');
}

function filesTable(files: readonly FileItem[]): string {
  const listed = (title: 'modules' | 'resources') =>
    files.some((file) => file[title].length > 0) && {
      title,
      cell: (file: FileItem) => codeList(file[title].toSorted(compareText)),
    };
  return table<FileItem>(
    [
      { title: 'name', cell: ({ name }) => `[${plain(name)}](./${address(name)})` },
      { title: 'description', cell: ({ description = 'None' }) => prose(description) },
      listed('modules'),
      listed('resources'),
    ],
    byName(files),
  );
}

export function variablesTable(variables: readonly VariableItem[], showExtra: boolean): string {
  return table<VariableItem>(
    [
      { title: 'name', cell: nameCell },
      { title: 'description', cell: descriptionCell },
      { title: 'type', centred: true, cell: ({ type }) => code(abbreviate(type)) },
      { title: 'required', centred: true, cell: (variable) => tick(variable.default === undefined) },
      { title: 'default', centred: true, cell: defaultCell },
      showExtra && {
        title: 'producer',
        centred: true,
        cell: ({ annotation }) => codeList(annotation ? [annotation] : []),
      },
    ],
    inTableOrder(variables, (variable) => variable.default === undefined),
  );
}

function outputsTable(outputs: readonly Item[], showExtra: boolean): string {
  return table<Item>(
    [
      { title: 'name', cell: nameCell },
      { title: 'description', cell: descriptionCell },
      { title: 'sensitive', centred: true, cell: ({ sensitive }) => tick(sensitive) },
      showExtra && { title: 'consumers', cell: ({ annotation }) => codeList(annotation?.split(/\s+/) ?? []) },
    ],
    byName(outputs),
  );
}

function linkList(links: readonly Link[]): string {
  return links.map(({ title, target }) => `- [${prose(title)}](${address(target)})`).join('\n');
}

/** tfdoc's sections around the given documentation of the variables. Empty ones are left out. */
export function printSections(
  { recipes, files, outputs, fixtures }: Facts,
  variables: string,
  showExtra: boolean,
): string {
  const sections = {
    Recipes: linkList(recipes),
    Files: files.length > 0 && filesTable(files),
    Variables: variables,
    Outputs: outputs.length > 0 && outputsTable(outputs, showExtra),
    Fixtures: linkList(fixtures),
  };
  return Object.entries(sections)
    .filter(([, body]) => body)
    .map(([title, body]) => `## ${title}\n\n${body}`)
    .join('\n\n');
}
