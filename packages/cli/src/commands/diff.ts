import { escapeMarkdown } from '@tfshape/docs';
import {
  type Aspect,
  BUMPS,
  type Bump,
  type Change,
  diffInterfaces,
  isAtLeast,
  type ModuleInterface,
  printShapePath,
  requiredBump,
} from '@tfshape/model';
import { EXIT, type ExitCode } from '../exit.js';
import { statOf } from '../files/find.js';
import { bundledId } from '../interfaces/bundled.js';
import { loadInterface, moduleOf } from '../interfaces/load.js';
import { inert, stdout } from '../terminal.js';

interface Flags {
  readonly format: keyof typeof PRINTERS;
  readonly failOn?: Bump;
  readonly drift?: boolean;
  readonly allowRemote?: boolean;
}

const DRIFT: readonly Aspect[] = ['name', 'type', 'default'];

function subjectOf({ path }: Change): string {
  return printShapePath(path) || '(inputs)';
}

function verdictOn(changes: readonly Change[]): string {
  const drift = changes.some(({ aspect }) => DRIFT.includes(aspect)) ? '' : 'No drift in names, types or defaults. ';
  return `${drift}Required bump: ${requiredBump(changes)}.`;
}

const PRINTERS = {
  text: (changes: readonly Change[]): string[] => [
    ...changes.map((change) => inert(`${change.bump}  ${subjectOf(change)}: ${change.message}`)),
    verdictOn(changes),
  ],
  markdown: (changes: readonly Change[]): string[] => [
    `**${verdictOn(changes)}**`,
    ...(changes.length > 0 ? ['', '| Bump | Input | Change |', '|---|---|---|'] : []),
    ...changes.map(
      (change) => `| ${change.bump} | ${escapeMarkdown(subjectOf(change))} | ${escapeMarkdown(change.message)} |`,
    ),
  ],
  json: (changes: readonly Change[]): string[] => [
    JSON.stringify(
      {
        bump: requiredBump(changes),
        changes: changes.map((change) => ({ ...change, path: printShapePath(change.path) })),
      },
      null,
      2,
    ),
  ],
};

/** A bundled schema's name wins over a folder of that name, which `./` gets. */
async function load(written: string, { allowRemote }: Flags): Promise<ModuleInterface> {
  const isModule = !bundledId(written) && statOf(written)?.isDirectory();
  return moduleOf(await loadInterface({ [isModule ? 'module' : 'schema']: written, allowRemote }));
}

export async function run(before: string, after: string, flags: Flags): Promise<ExitCode> {
  const changes = diffInterfaces(await load(before, flags), await load(after, flags))
    .filter(({ aspect }) => !flags.drift || DRIFT.includes(aspect))
    .sort((a, b) => BUMPS.indexOf(b.bump) - BUMPS.indexOf(a.bump));
  stdout.write(`${PRINTERS[flags.format](changes).join('\n')}\n`);
  return flags.failOn && isAtLeast(requiredBump(changes), flags.failOn) ? EXIT.found : EXIT.ok;
}
