import { compareText } from '@tfshape/core';
import { DEFAULT_SETTINGS, SECTIONS, type Settings } from './settings.js';

/** A section's heading with the start of what terraform-docs puts under it. */
const GENERATED =
  /^(#+) (?:Required |Optional )?(Requirements|Providers|Modules|Resources|Inputs|Outputs)( #+)?\s+(\| *Name *\|.*|No [a-z ]+\.$|The following )/gm;

/**
 * The settings that an existing section shows. terraform-docs is often given them as flags, by a script or a hook,
 * and then nothing else records them.
 */
export function settingsShownBy(section: string): Settings {
  const found = [...section.replaceAll('\r\n', '\n').matchAll(GENERATED)];
  const [first] = found;
  if (!first) return DEFAULT_SETTINGS;
  const titles = new Set(found.map(([, , title = '']) => title.toLowerCase()));
  const isDocument = found.some(([, , , , start]) => start === 'The following ');
  const columns = found.find(([, , title]) => title === 'Inputs')?.[4] ?? '';
  const hasColumn = (title: string): boolean => !columns.startsWith('|') || columns.includes(title);
  const hidesHeader = titles.size < 6 && section.trimStart().startsWith(first[0].slice(0, 6));
  const inputs = [...section.matchAll(/^\| (?:<a name="input_)?([\w\\-]+).*\| (yes|no) +\|\r?$/gm)];
  const names = inputs.map(([, name = '']) => name.replaceAll('\\', ''));
  const isByName = names.every((name, index) => compareText(names[index - 1] ?? '', name) <= 0);
  const isByRequired = !/no,yes/.test(inputs.map(([, , required]) => required).join());
  const hasItems = found.some(([, , title, , start]) => title !== 'Resources' && !start?.startsWith('No '));
  const otherOrder = isByRequired ? 'required' : 'position';
  return {
    ...DEFAULT_SETTINGS,
    formatter: isDocument ? 'document' : 'table',
    sections: new Set(
      SECTIONS.filter((name) =>
        name === 'header' ? !hidesHeader : name === 'footer' || titles.has(name.replace('data-sources', 'resources')),
      ),
    ),
    sortBy: isByName ? 'name' : otherOrder,
    indent: first[1]?.length ?? 2,
    'atx-closed': first[3] !== undefined,
    'nested-attributes': /^#+ Attributes and rules\b/m.test(section),
    anchor: !hasItems || section.includes('<a name="'),
    escape: !/<\/a> \[[\w-]*_[\w-]*\]/.test(section),
    type: hasColumn('Type'),
    default: hasColumn('Default'),
    required: isDocument ? columns === '' || /^#+ (?:Required|Optional) Inputs/m.test(section) : hasColumn('Required'),
  };
}

const TABLE_RULE = /^\|[ :|-]+\|$/;

/** The lines of a text, without what differs between releases of terraform-docs, or what a Markdown formatter changes. */
function essenceOf(text: string): string {
  const lines = text
    .replaceAll('<br/>', '<br>')
    .replace(/\]\(#[^)\s]*\)/g, (target) => target.replaceAll('\\', ''))
    .replace(/\\u00(?:3c|3e|26)/g, (code) => String.fromCharCode(Number.parseInt(code.slice(2), 16)))
    .split('\n')
    .map((line) => line.trimEnd())
    .filter((line) => line !== '' && !TABLE_RULE.test(line));
  return lines
    .map((line) =>
      line.startsWith('|')
        ? line
            .split('|')
            .map((cell) => cell.trim())
            .join('|')
        : line,
    )
    .join('\n');
}

export function saysTheSame(existing: string, generated: string): boolean {
  return essenceOf(existing) === essenceOf(generated);
}

/** `generated` with the line breaks and table rules of the release that wrote `existing`, so that a diff shows only news. */
export function inStyleOf(existing: string, generated: string): string {
  const hasOldBreaks = existing.includes('<br>') && !existing.includes('<br/>');
  const text = hasOldBreaks ? generated.replace(/^\|.*/gm, (row) => row.replaceAll('<br/>', '<br>')) : generated;
  if (!/^\| Name \|.*\r?\n\|------\|/m.test(existing)) return text;
  const tighten = (rule: string): string => rule.replace(/ (:?)(-+)(:?) /g, '$1-$2-$3');
  return text.replace(/(?<=^\| Name \| (?:Version|Source|Type|Description) \|.*\n)\| ---- \|.*/gm, tighten);
}
