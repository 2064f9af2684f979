import { type Finding, findingOf, type Location, unwrap } from '@tfshape/core';
import { BOOL, required, scalarText, type Value } from '@tfshape/hcl';
import { originOf } from '@tfshape/hcl/origins';
import type { ModuleBlock } from '@tfshape/model';
import { reportMistakes } from '../findings/culprits.js';
import { USE } from '../usage/usage.js';
import { placeOfArgument } from './expansion.js';
import type { Instance, Scope } from './instance.js';

export interface ConditionOwner {
  /** `var.size`, `output.id`, `check.health` or the address of a resource. */
  readonly address: string;
  /** Where to report a failure that no written value explains. */
  readonly fallback?: Location | undefined;
  /** Something else reports its failures. */
  readonly isSilent?: boolean;
}

/** Evaluates a `validation`, `precondition`, `postcondition` or `assert` block. */
export function checkCondition(instance: Instance, block: ModuleBlock, scope: Scope, owner: ConditionOwner): void {
  const { context } = instance;
  const [condition, errorMessage] = [block.arguments.get('condition'), block.arguments.get('error_message')];
  if (!condition) return;
  const at = placeOfArgument(condition);
  const isExpected = !instance.parent && context.options.expectedFailures?.has(owner.address);
  const isMuted = owner.isSilent || isExpected;
  const outcome = required(instance.outcomeOf(condition, scope), BOOL, at.range);
  const origin = originOf(outcome);
  context.usage.use(origin, USE.test);
  if (!isMuted && block.type !== 'assert') instance.report(outcome, at, scope);
  const evaluateMessage = (): Value | undefined =>
    errorMessage && instance.evaluate(errorMessage, { ...scope, isIdle: true });
  if (outcome.data !== false || isMuted)
    return void context.idleCode.addBody(() => context.usage.use(originOf(evaluateMessage()), USE.test));
  const message = evaluateMessage();
  // In code that does not run, Terraform still judges the literal arguments of a call.
  if (scope.isIdle && block.type !== 'validation') return;
  context.afterwards.push(() => {
    const text = message && !context.findings.isSecret(originOf(message)) ? unwrap(scalarText(message.data) ?? '') : '';
    const code = block.type === 'assert' ? 'failed-check' : 'condition';
    const finding: Finding = findingOf(code, text || `A condition of ${owner.address} fails.`);
    const isAssumed = [origin, ...(scope.guards ?? []).filter(() => block.type !== 'validation')].some((part) =>
      context.assumptions.decide(part),
    );
    if (isAssumed) return;
    const related = { at, message: 'This is the condition.' };
    const fallback = owner.fallback ?? (context.purpose.previews || context.options.isComplete ? at : undefined);
    if (!reportMistakes(instance, origin, () => finding, related, scope.isIdle) && fallback && !scope.isIdle)
      context.findings.add(fallback, finding);
  });
}
