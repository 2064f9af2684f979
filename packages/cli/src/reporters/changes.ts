import { plural } from '@tfshape/core';
import { escapeMarkdown } from '@tfshape/docs';
import { type Aspect, type Change, printShapePath, requiredBump } from '@tfshape/model';
import { inert } from '../terminal.js';

export interface ChangeReport {
  /** The changes of each module, by its folder. A report on one interface has only the key ''. */
  readonly modules: ReadonlyMap<string, readonly Change[]>;
  /** What the bump does not cover, as sentences. */
  readonly notes: readonly string[];
}

export const DRIFT: readonly Aspect[] = ['name', 'type', 'default', 'module'];

/** The sections of an upgrade guide. A change goes to the first that takes it. */
const SECTIONS: readonly (readonly [title: string, takes: (change: Change) => boolean])[] = [
  ['Required versions', ({ aspect }) => aspect === 'requirement'],
  ['Resources that will be destroyed', ({ aspect }) => aspect === 'resource'],
  ['Renamed', ({ renamedTo }) => renamedTo !== undefined],
  ['Changed defaults', ({ aspect, bump }) => aspect === 'default' && bump === 'major'],
  ['Other breaking changes', ({ bump }) => bump === 'major'],
  ['Compatible changes', ({ bump }) => bump === 'minor'],
  ['Wording', () => true],
];

export function allChanges({ modules }: ChangeReport): Change[] {
  return [...modules.values()].flat();
}

function changedModules({ modules }: ChangeReport): [string, readonly Change[]][] {
  return [...modules].filter(([, changes]) => changes.length > 0);
}

function subjectOf({ path, aspect }: Change): string {
  return printShapePath(path) || (aspect === 'module' ? '(module)' : '(inputs)');
}

function summaryOf(report: ChangeReport): string {
  const changes = allChanges(report);
  const count = report.modules.has('')
    ? ''
    : `${changedModules(report).length} of ${plural(report.modules.size, 'module')} changed. `;
  const drift = changes.some(({ aspect, bump }) => DRIFT.includes(aspect) || (aspect === 'output' && bump !== 'patch'));
  return `${count}${drift ? '' : 'No drift in names, types or defaults. '}Required bump: ${requiredBump(changes)}.`;
}

function printText(report: ChangeReport): string {
  const lines = changedModules(report).flatMap(([folder, changes]) => {
    const rows = changes.map((change) => `${change.bump}  ${subjectOf(change)}: ${change.message}`);
    return folder === '' ? rows : [folder, ...rows.map((row) => `  ${row}`), ''];
  });
  return [...lines, ...report.notes, summaryOf(report)].map((line) => inert(line)).join('\n');
}

/** People edit this Markdown, so the signs in versions and paths stay legible. */
function printWords(text: string): string {
  return escapeMarkdown(text)
    .replace(/(?<!-)&#62;/g, '>')
    .replace(/&#60;(?=[ =])/g, '<')
    .replace(/&#(42|91|93|126);/g, (_, code) => `\\${String.fromCharCode(code)}`);
}

function printTable(changes: readonly Change[]): string {
  const rows = changes.map(
    (change) => `| ${change.bump} | ${printWords(subjectOf(change))} | ${printWords(change.message)} |`,
  );
  return ['| Bump | Name | Change |', '|---|---|---|', ...rows].join('\n');
}

function printMovedBlocks(changes: readonly Change[]): string[] {
  const blocks = changes
    .filter(
      ({ aspect, path, renamedTo }) =>
        aspect === 'resource' && renamedTo && /^[\w.-]+$/.test(path.join('.') + renamedTo),
    )
    .map(({ path, renamedTo }) => `moved {\n  from = ${path.join('.')}\n  to   = ${renamedTo}\n}`);
  return blocks.length === 0
    ? []
    : ['If these are renames, the module keeps them with:', `\`\`\`hcl\n${blocks.join('\n\n')}\n\`\`\``];
}

function printMarkdown(report: ChangeReport): string {
  const parts = changedModules(report).flatMap(([folder, changes]) => {
    const sections = SECTIONS.flatMap((section) => {
      const taken = changes.filter((change) => SECTIONS.find(([, takes]) => takes(change)) === section);
      return taken.length === 0 ? [] : [`### ${section[0]}`, printTable(taken), ...printMovedBlocks(taken)];
    });
    return folder === '' ? sections : [`## ${printWords(folder)}`, ...sections];
  });
  return [`**${summaryOf(report)}**`, ...report.notes.map((note) => printWords(note)), ...parts].join('\n\n');
}

function printJson(report: ChangeReport): string {
  const changes = [...report.modules].flatMap(([folder, found]) =>
    found.map((change) => ({ module: folder || undefined, ...change, path: printShapePath(change.path) })),
  );
  const notes = report.notes.length > 0 ? report.notes : undefined;
  return JSON.stringify({ bump: requiredBump(allChanges(report)), changes, notes }, null, 2);
}

export const CHANGE_PRINTERS = { text: printText, markdown: printMarkdown, json: printJson };
