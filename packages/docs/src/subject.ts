import { InputError, memoize, type Source } from '@tfshape/core';
import { printData } from '@tfshape/hcl';
import {
  isOverride,
  type Module,
  type ModuleBlock,
  type ModuleInterface,
  parseModule,
  printTypeOutline,
  REDACTED,
  skimModule,
  withRedactedDefaults,
} from '@tfshape/model';
import { baseName, type Facts, type Link } from './facts.js';
import type { MarkdownOutline } from './markdown.js';
import type { TableOptions } from './marks.js';
import { fileItem, outputItem, variableItem } from './module-facts.js';
import { descriptionMask } from './secrets.js';

/** What a README documents: a module, or a schema. */
export interface Subject {
  facts(options: TableOptions, readme: MarkdownOutline | undefined): Facts;
  /** Needed only for the reference style. */
  interface(options: TableOptions): ModuleInterface;
}

export interface ModuleFolder {
  /** The module's files. */
  readonly paths: readonly string[];
  /** Called only for the files that the tables need. */
  load(path: string): Source;
  /** The names of those that are symbolic links. The table of files leaves them out. */
  readonly links?: ReadonlySet<string>;
  readonly recipes?: readonly Link[];
  /** The path from the README to a fixture that one of its examples names. */
  readonly findFixture?: (name: string) => string;
}

/** tfdoc looks only in files named for their content. A module that has none may declare things anywhere. */
function declaringPaths(paths: readonly string[], kind: 'variable' | 'output'): readonly string[] {
  const pattern = new RegExp(String.raw`^(?:local-.*)?${kind}s.*\.(?:tf|tofu)(?:\.json)?$`);
  const usual = paths.filter((path) => pattern.test(baseName(path)));
  return usual.some((name) => !isOverride({ name })) ? usual : paths;
}

function fixtureNames({ fences }: MarkdownOutline): string[] {
  const directives = fences
    .filter(({ language }) => language === 'hcl')
    .map(({ content }) => /^ *# *tftest\S*(.*)$/m.exec(content)?.[1] ?? '');
  return directives.flatMap((directive) => /\sfixtures=(\S+)/.exec(directive)?.[1]?.split(',') ?? []);
}

/** Whether Terraform accepts the declarations is not asked: a README can describe them either way. */
export function assertParsed(module: Module): Module {
  if (module.unparsed.length > 0) throw new InputError(module.unparsed);
  return module;
}

export function moduleSubject({ paths, load, links, recipes = [], findFixture }: ModuleFolder): Subject {
  const sourceAt = memoize(load);
  const included = ({ excludeFiles = [] }: TableOptions): string[] =>
    paths.filter((path) => !excludeFiles.includes(baseName(path)));
  return {
    interface: (options) => parseModule(included(options).map(sourceAt)),
    facts(options, readme) {
      const all = included(options);
      const [withVariables, withOutputs] = [declaringPaths(all, 'variable'), declaringPaths(all, 'output')];
      const needed = all.filter(
        (name) => options.files || withVariables.includes(name) || withOutputs.includes(name) || isOverride({ name }),
      );
      const module = assertParsed(skimModule('', needed.map(sourceAt)));
      const declaredIn = (blocks: ReadonlyMap<string, ModuleBlock>, files: readonly string[]): ModuleBlock[] => {
        const sources = new Set(files.map(sourceAt));
        return [...blocks.values()].filter(({ source }) => sources.has(source));
      };
      const listed = options.files
        ? module.sources.filter(({ name }) => name.endsWith('.tf') && !links?.has(baseName(name)))
        : [];
      const fixtures = readme && findFixture ? [...new Set(fixtureNames(readme))].map(findFixture) : [];
      return {
        variables: declaredIn(module.variables, withVariables).map((block) => variableItem(module, block)),
        outputs: declaredIn(module.outputs, withOutputs).map(outputItem),
        files: listed.map((source) => fileItem(module, source)),
        recipes,
        fixtures: fixtures.sort().map((target) => ({ title: baseName(target), target })),
      };
    },
  };
}

export function schemaSubject(module: ModuleInterface): Subject {
  const mask = descriptionMask(module);
  const variables = [...withRedactedDefaults(module).attributes].map(
    ([name, { shape, required, default: fallback }]) => ({
      name,
      description: mask(name, shape.description ?? ''),
      sensitive: fallback === REDACTED,
      type: printTypeOutline(shape, ({ attributes }) => `object({${attributes.size > 0 ? '\n' : ''}})`),
      default: required ? undefined : printData(fallback),
    }),
  );
  return { interface: () => module, facts: () => ({ variables, outputs: [], files: [], recipes: [], fixtures: [] }) };
}
