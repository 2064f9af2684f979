// The ways in which a module's author says that a declaration is unread on purpose.
import type { Location } from '@tfshape/core';
import { type Expression, subexpressions, ungroup } from '@tfshape/hcl';
import type { ModuleBlock, Shape } from '@tfshape/model';

const TFLINT_IGNORE = /(?:#|\/\/|\/\*)\s*tflint-ignore(-file)?:[\w\s,]*?\b(?:terraform_unused_declarations|all)\b/g;
/** The word says that the variable itself is retired only at the start of a description, or in capitals. */
const OPENING_LENGTH = 40;

/** tflint takes such a comment on the line itself, on the one above, or for the whole file. */
export function isIgnoredForTflint({ source, range }: Location): boolean {
  const { line } = source.position(range.start);
  return [...source.text.matchAll(TFLINT_IGNORE)].some(
    ({ index, 1: isForFile }) => isForFile || [line, line - 1].includes(source.position(index).line),
  );
}

export function isSaidToBeRetired({ deprecated, description = '' }: Shape): boolean {
  if (deprecated !== undefined) return true;
  return /\bdeprecated\b/i.test(description.slice(0, OPENING_LENGTH)) || /\bDEPRECATED\b/.test(description);
}

function isEmpty(node: Expression): boolean {
  if (node.kind === 'tuple' || node.kind === 'object') return node.items.length === 0;
  if (node.kind === 'call') return node.name.startsWith('to') && node.args.every(isEmpty);
  return node.kind === 'literal' && !node.value;
}

/** The name that an expression ends in, also inside `length` or `try`. */
function lastNameOf(expression: Expression): string | undefined {
  const node = ungroup(expression);
  if (node.kind === 'attribute') return node.name;
  const [first] = node.kind === 'call' ? node.args : [];
  return first && lastNameOf(first);
}

/** Whether a condition holds when this name is left out, and refuses it otherwise: `var.old == null`. */
function demandsAbsence(condition: Expression, name: string): boolean {
  const node = ungroup(condition);
  const demands = (part: Expression): boolean => demandsAbsence(part, name);
  switch (node.kind) {
    case 'unary':
      return node.operator === '!' && ungroup(node.operand).kind === 'attribute' && lastNameOf(node.operand) === name;
    case 'conditional':
      return demands(node.whenTrue) || demands(node.whenFalse);
    case 'call':
      return (node.name === 'try' || node.name === 'alltrue') && node.args.slice(0, 1).some(demands);
    case 'for':
      return demands(node.value);
    case 'tuple':
      return node.items.some(demands);
    case 'binary': {
      const sides = [node.left, node.right].map(ungroup);
      if (node.operator === '&&') return sides.some(demands);
      // `var.size == null || var.size > 0` lets other values through.
      if (node.operator === '||')
        return sides.some(demands) && sides.every((side) => demands(side) || !mentions(side, name));
      return node.operator === '==' && sides.some(isEmpty) && sides.some((side) => lastNameOf(side) === name);
    }
    default:
      return false;
  }
}

function mentions(node: Expression, name: string): boolean {
  if (node.kind === 'attribute' && node.name === name) return true;
  return subexpressions(node).some((part) => mentions(part, name));
}

/** A deprecation stub is kept only to tell its users so, by a validation that refuses it. */
export function isRefused({ blocks }: ModuleBlock, name: string): boolean {
  return blocks.some(({ arguments: args }) => {
    const condition = args.get('condition');
    return condition !== undefined && demandsAbsence(condition.value, name);
  });
}
