import { lazy, type Source } from '@tfshape/core';
import { readDocument } from '@tfshape/documents';
import { childrenOf, dataAt } from '@tfshape/hcl';
import { isTrue, type Module, parseModule } from '@tfshape/model';
import { baseName } from '../facts.js';
import { printNestedTables } from '../reference-style.js';
import { ModuleFacts, openingComment } from './facts.js';
import { type OutputValue, Sections } from './sections.js';
import type { Section, Settings, Written } from './settings.js';
import { fillTemplate } from './template.js';
import { printPassage } from './text.js';

/** A module with the files around it. */
export interface DocumentedModule {
  readonly module: Module;
  readonly lock: Source | undefined;
  /** A file that the configuration names, by its path from the module. A fault is reported on `by`. */
  load(path: string, by: Written): Source;
}

function passageOf(source: Source | undefined): string {
  if (!source) return '';
  return /\.(?:tf|tofu)$/.test(source.name) ? openingComment(source) : source.text.replaceAll('\r\n', '\n');
}

function readValues({ module, load }: DocumentedModule, from: Written): Map<string, OutputValue> {
  const { data } = readDocument(load(from.text, from), 'json');
  if (data === undefined) from.refuse(`${from.text} is not the JSON that terraform output -json prints.`);
  return new Map(
    childrenOf(data).map(([name, entry]) => {
      const isDeclaredSensitive = isTrue(module.outputs.get(String(name))?.arguments.get('sensitive'));
      return [
        String(name),
        {
          value: dataAt(entry, ['value']) ?? null,
          sensitive: isDeclaredSensitive || dataAt(entry, ['sensitive']) === true,
        },
      ];
    }),
  );
}

/** No blank line at the end, none after another, and no space at the end of a line unless two make a break. */
function tidy(text: string): string {
  return text
    .replace(/(?<! ) $/gm, '')
    .replace(/^ +$/gm, '')
    .replace(/\n{3,}/g, '\n\n')
    .trimEnd();
}

/** What terraform-docs would print for a module. */
export function printContent(documented: DocumentedModule, settings: Settings): string {
  const { module, load } = documented;
  const { headerFrom, footerFrom, valuesFrom, content } = settings;
  const facts = new ModuleFacts(module, settings);
  const sections = new Sections(settings);
  const isShown = (section: Section): boolean => settings.sections.has(section);
  const passage = (from: Written | undefined, usual?: string): string => {
    const isUsual = from === undefined || from.text === usual;
    const source = isUsual
      ? module.sources.find(({ name }) => baseName(name).replace(/\.tofu$/, '.tf') === usual)
      : load(from.text, from);
    return printPassage(passageOf(source), settings);
  };
  const nested = (): string => {
    const shown = new Set(facts.inputs().map(({ name }) => name));
    const tables = printNestedTables(parseModule(module.sources), shown, (title) => sections.heading(title, 1));
    return tables && `\n\n${sections.heading('Attributes and rules')}\n\n${tables}`;
  };
  const resources = (): string =>
    sections.resources(facts.resources().filter(({ isData }) => isShown(isData ? 'data-sources' : 'resources')));
  const parts: [field: string, isShown: boolean, print: () => string][] = [
    ['.Header', isShown('header'), () => passage(headerFrom, 'main.tf')],
    ['.Requirements', isShown('requirements'), () => sections.requirements(facts.requirements())],
    [
      '.Providers',
      isShown('providers'),
      () => sections.providers(facts.providers(settings.lockfile ? documented.lock : undefined)),
    ],
    ['.Modules', isShown('modules'), () => sections.calls(facts.calls())],
    ['.Resources', isShown('resources') || isShown('data-sources'), resources],
    [
      '.Inputs',
      isShown('inputs'),
      () => sections.inputs(facts.inputs()) + (settings['nested-attributes'] ? nested() : ''),
    ],
    [
      '.Outputs',
      isShown('outputs'),
      () => sections.outputs(facts.outputs(), valuesFrom && readValues(documented, valuesFrom)),
    ],
    ['.Footer', isShown('footer'), () => passage(footerFrom)],
  ];
  const fields = new Map(parts.map(([field, shown, print]) => [field, lazy(() => (shown ? tidy(print()) : ''))]));
  if (!content)
    return [...fields.values()]
      .map((print) => print())
      .filter(Boolean)
      .join('\n\n');
  return fillTemplate(content, fields, (path) =>
    load(path, content).text.replaceAll('\r\n', '\n').replace(/\n$/, ''),
  ).replace(/\n$/, '');
}
