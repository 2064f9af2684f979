import { type Expression, evaluateConstant, literalString, ungroup } from '@tfshape/hcl';
import type { ProviderRequirement, Requirements } from '../shape.js';
import type { Argument, Module, ModuleBlock } from './module.js';

/** The text of an argument that must be constant, such as a description. */
export function constantText(expression: Expression | undefined): string | undefined {
  const data = expression && evaluateConstant(expression).data;
  return typeof data === 'string' ? data : undefined;
}

export function isTrue(argument: Argument | undefined): boolean {
  return argument !== undefined && String(evaluateConstant(argument.value).data) === 'true';
}

/** `aws.east`, whether it is written bare or in quotes. */
function providerAddress(written: Expression): string | undefined {
  const node = ungroup(written);
  if (node.kind === 'variable') return node.name;
  if (node.kind === 'index') return providerAddress(node.target);
  return node.kind === 'attribute' && node.target.kind === 'variable'
    ? `${node.target.name}.${node.name}`
    : literalString(node);
}

/** The provider configuration that a resource uses: `aws`, or `aws.east` for one with an alias. */
export function providerOf({ arguments: args, labels: [type = ''] }: ModuleBlock): string {
  const written = args.get('provider')?.value;
  return (written && providerAddress(written)) ?? type.replace(/_.*/s, '');
}

function readProvider(value: Expression): ProviderRequirement {
  if (value.kind !== 'object') return { version: constantText(value), aliases: [] };
  const field = (name: string): Expression | undefined =>
    value.items.find(({ key }) => literalString(key) === name)?.value;
  const aliases = field('configuration_aliases');
  return {
    source: constantText(field('source')),
    version: constantText(field('version')),
    aliases: aliases?.kind === 'tuple' ? aliases.items.flatMap((item) => providerAddress(item) ?? []) : [],
  };
}

function joinConstraints(constraints: readonly (string | undefined)[]): string | undefined {
  return constraints.filter(Boolean).join(', ') || undefined;
}

/** A provider that a resource uses is required, even when no `required_providers` block names it. */
export function readRequirements({ others, resources }: Pick<Module, 'others' | 'resources'>): Requirements {
  const settings = others.filter(({ type }) => type === 'terraform');
  const providers = new Map<string, ProviderRequirement>();
  const add = (name: string, { source, version, aliases }: ProviderRequirement): void => {
    const earlier = providers.get(name);
    providers.set(name, {
      source: earlier?.source ?? source,
      version: joinConstraints([earlier?.version, version]),
      aliases: [...(earlier?.aliases ?? []), ...aliases],
    });
  };
  for (const block of settings.flatMap(({ blocks }) => blocks).filter(({ type }) => type === 'required_providers'))
    for (const { name, value } of block.arguments.values()) add(name, readProvider(value));
  for (const { type, labels, arguments: args } of others)
    if (type === 'provider') add(labels[0] ?? '', { version: constantText(args.get('version')?.value), aliases: [] });
  for (const resource of resources.values()) add(providerOf(resource).replace(/\..*/s, ''), { aliases: [] });
  // It is built into Terraform.
  providers.delete('terraform');
  return {
    terraform: joinConstraints(settings.map((block) => constantText(block.arguments.get('required_version')?.value))),
    providers,
  };
}
