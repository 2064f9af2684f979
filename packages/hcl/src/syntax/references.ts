import { type Expression, SPLAT_ITEM } from './ast.js';

/** A name from outside the expression, with the attribute that follows it: `var.zone`. */
export interface Reference {
  readonly root: string;
  readonly name: string | undefined;
  readonly expression: Expression;
}

export function subexpressions(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case 'literal':
    case 'variable':
      return [];
    case 'template':
      return expression.parts;
    case 'templateFor':
      return [expression.collection, expression.body];
    case 'group':
      return [expression.inner];
    case 'attribute':
      return [expression.target];
    case 'index':
      return [expression.target, expression.key];
    case 'splat':
      return [expression.target, expression.each];
    case 'call':
      return expression.args;
    case 'unary':
      return [expression.operand];
    case 'binary':
      return [expression.left, expression.right];
    case 'conditional':
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    case 'tuple':
      return expression.items;
    case 'object':
      return expression.items.flatMap(({ key, value }) => [key, value]);
    case 'for':
      return [expression.collection, expression.key, expression.value, expression.filter].filter(
        (part) => part !== undefined,
      );
  }
}

/** Every reference in source order, leaving out the names that a `for` binds. */
export function referencesOf(whole: Expression): Reference[] {
  const found: Reference[] = [];
  const visit = (expression: Expression, bound: readonly (string | undefined)[]): void => {
    const isAttribute = expression.kind === 'attribute';
    const root = isAttribute ? expression.target : expression;
    if (root.kind === 'variable') {
      if (!bound.includes(root.name))
        found.push({ root: root.name, name: isAttribute ? expression.name : undefined, expression });
      return;
    }
    const binds = expression.kind === 'for' || expression.kind === 'templateFor';
    const inner = binds ? [...bound, expression.keyName, expression.valueName] : bound;
    subexpressions(expression).forEach((part, index) => void visit(part, index === 0 ? bound : inner));
  };
  visit(whole, [SPLAT_ITEM]);
  return found;
}
