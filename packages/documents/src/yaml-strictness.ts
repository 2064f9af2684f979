import { stop } from '@tfshape/hcl';
import type { Outline } from './outline.js';
import { skipTrivia } from './yaml-outline.js';

function stopAt(start: number, message: string, help?: string): never {
  return stop({ start, end: start + 1 }, message, help);
}

/** Scalars and flow collections in the order of the text, each with the column of its block. */
function* leaves(text: string, node: Outline, indent: number): Generator<[Outline, number]> {
  if (node.kind === 'scalar' || node.kind === 'alias' || '[{'.includes(text.charAt(node.start))) {
    yield [node, indent];
    return;
  }
  const column = node.start - text.lastIndexOf('\n', node.start - 1) - 1;
  for (const child of childrenOf(node)) yield* leaves(text, child, column);
}

function childrenOf(node: Outline): readonly Outline[] {
  if (node.kind === 'mapping') return node.entries.flatMap(({ key, value }) => [key, value]);
  return node.kind === 'sequence' ? node.items : [];
}

function refuseScalars(text: string, node: Outline, inFlow: boolean): void {
  const opener = text.charAt(node.start);
  for (const child of childrenOf(node)) refuseScalars(text, child, inFlow || opener === '[' || opener === '{');
  if (node.kind !== 'scalar') return;
  const source = text.slice(node.start, node.end);
  if (opener === '"') {
    for (const { 0: sequence, index } of source.matchAll(/\\(?:u[dD][89a-fA-F]|.)/gs)) {
      if (sequence === '\\/' || sequence.length > 2)
        stopAt(node.start + index, 'Terraform does not know this escape sequence.', 'Write the character itself.');
    }
  } else if (inFlow && opener !== "'" && source.includes('?')) {
    stopAt(node.start + source.indexOf('?'), 'Inside brackets, Terraform takes ? only within quotes.');
  }
}

/** Outside a value, a tab may follow a key or a value, but not begin a line or follow a dash. */
function refuseTabs(text: string, root: Outline): void {
  const pending = leaves(text, root, -1);
  let previous: [Outline, number] | undefined;
  let next = pending.next();
  for (const { 0: prefix, index } of text.matchAll(/^[ -]*\t/gm)) {
    const tab = index + prefix.length - 1;
    for (; !next.done && next.value[0].start < tab; next = pending.next()) previous = next.value;
    const [leaf, indent = 0] = previous ?? [];
    if (leaf && tab < leaf.end) continue;
    // The space after an unquoted value is read as a part of it, where tabs are free once it is indented.
    const followsPlain = leaf?.kind === 'scalar' && leaf.start < leaf.end && !'"\''.includes(text.charAt(leaf.start));
    if (followsPlain && prefix.length > indent + 1 && text.slice(leaf.end, tab).trim() === '') continue;
    stopAt(tab, 'YAML is indented with spaces, and this is a tab.');
  }
}

/** Stops at what js-yaml reads and Terraform's older YAML parser refuses. Returns the one document. */
export function expectTerraformYaml(text: string, documents: readonly Outline[]): Outline {
  const control = text.search(/[^\t\n\r -~\u0085\u00A0-\uFFFD]/);
  if (control >= 0) stopAt(control, 'YAML does not allow this control character.');
  const [root, second] = documents;
  const first = skipTrivia(text, 0);
  if (!root || first === text.length) {
    stop(
      { start: 0, end: 0 },
      'The file holds no YAML document, so yamldecode fails.',
      'Delete the file, or write --- in it.',
    );
  }
  if (/^%YAML +(?!1\.1\b)/.test(text.slice(first, first + 12)))
    stopAt(first, 'Terraform reads only YAML 1.1.', 'Remove this line.');
  if (second) {
    const separator = /^---/gm;
    separator.lastIndex = Math.max(root.end, first + 1);
    stopAt(
      separator.exec(text)?.index ?? second.start,
      'A second document starts here, and yamldecode reads only one.',
    );
  }
  if (/[\\?]/.test(text)) refuseScalars(text, root, false);
  if (text.includes('\t')) refuseTabs(text, root);
  return root;
}
