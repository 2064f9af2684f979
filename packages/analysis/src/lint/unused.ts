import { findingOf, type Location, type Path, printPath } from '@tfshape/core';
import { type Expression, ungroup } from '@tfshape/hcl';
import { EVERY, type Site } from '@tfshape/hcl/origins';
import { childShapes, declarationOf, EACH, type ModuleBlock, type Shape } from '@tfshape/model';
import { Readers } from '../findings/readers.js';
import type { Context } from '../run/context.js';

const TFLINT_IGNORE = /(?:#|\/\/|\/\*)\s*tflint-ignore(-file)?:[\w\s,]*?\b(?:terraform_unused_declarations|all)\b/g;

/** tflint takes such a comment on the line itself, on the one above, or for the whole file. */
function isIgnoredForTflint({ source, range }: Location): boolean {
  const { line } = source.position(range.start);
  return [...source.text.matchAll(TFLINT_IGNORE)].some(
    ({ index, 1: isForFile }) => isForFile || [line, line - 1].includes(source.position(index).line),
  );
}

/** Whether a condition only demands that something be left out: `var.old == null`, `length(var.old) == 0`. */
function demandsAbsence(condition: Expression): boolean {
  const node = ungroup(condition);
  if (node.kind === 'unary') return node.operator === '!' && ungroup(node.operand).kind === 'attribute';
  if (node.kind === 'conditional') return demandsAbsence(node.whenFalse) || demandsAbsence(node.whenTrue);
  if (node.kind === 'call') return ['try', 'alltrue'].includes(node.name) && node.args.slice(0, 1).some(demandsAbsence);
  if (node.kind === 'for') return demandsAbsence(node.value);
  if (node.kind !== 'binary') return false;
  if (node.operator === '||' || node.operator === '&&') return demandsAbsence(node.left) && demandsAbsence(node.right);
  const isEmpty = (side: Expression): boolean =>
    (side.kind === 'literal' && !side.value) ||
    ((side.kind === 'tuple' || side.kind === 'object') && side.items.length === 0);
  return node.operator === '==' && [node.left, node.right].map(ungroup).some(isEmpty);
}

/** A retired variable or attribute is kept only to tell its users so, by a validation that refuses it. */
function isRefused(block: ModuleBlock, name: string): boolean {
  return block.blocks.some(({ arguments: args }) => {
    const condition = args.get('condition');
    if (!condition || !demandsAbsence(condition.value)) return false;
    return new RegExp(`\\.${name}\\b(?!\\.)`).test(condition.source.slice(condition.value));
  });
}

function isSaidToBeRetired({ deprecated, description = '' }: Shape): boolean {
  return (
    deprecated !== undefined || /\bdeprecated\b/i.test(description.slice(0, 40)) || /\bDEPRECATED\b/.test(description)
  );
}

/** The topmost parts of a variable that nothing reads. */
function unreadParts(context: Context, site: Site, readers: Readers, shape: Shape, path: Path): Path[] {
  if (context.explainedSites.has(site) || isSaidToBeRetired(shape)) return [];
  if (!readers.isRead && (path.length === 1 || site.step !== EVERY)) return [path];
  if (readers.isCovered) return [];
  return childShapes(shape).flatMap(([name, child]) => {
    const step = 'element' in shape ? EVERY : name;
    const inner = step === EVERY ? readers.elements(new Set()) : readers.child(step);
    return unreadParts(context, site.child(step), inner, child, [...path, name]);
  });
}

/** Reports each variable of the root, and each attribute at any depth, that nothing reads. */
export function reportUnused(context: Context): void {
  const { root, usage, findings } = context;
  // A folder of variables alone is a library of declarations, or is completed by generated files.
  const hasCode = root.resources.size + root.calls.size + root.outputs.size + root.locals.size > 0;
  for (const [name, site] of context.isPartial || !hasCode ? [] : context.variableSites) {
    const [block, shape] = [root.variables.get(name), root.interface.attributes.get(name)?.shape];
    if (!block || !shape || isIgnoredForTflint({ source: block.source, range: block.header })) continue;
    for (const path of unreadParts(context, site, Readers.of(usage.marks, site), shape, [name])) {
      const at = declarationOf(root, path);
      const isRetired = isRefused(block, String(path.at(-1)));
      if (!at || isRetired || isIgnoredForTflint(at)) continue;
      const subject = path.length === 1 ? `the variable ${name}` : printPath(path).replaceAll(`["${EACH}"]`, '[*]');
      findings.add(
        { ...at, path },
        findingOf('unused-variable', `Nothing reads ${subject}, so setting it has no effect.`, 'Use it, or remove it.'),
      );
    }
  }
}
