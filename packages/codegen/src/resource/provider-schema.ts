import { didYouMean, findingOf, InputError, type Source } from '@tfshape/core';
import { isRecord, member } from '@tfshape/hcl';

export type ProviderType =
  string | readonly [string, ProviderType | readonly ProviderType[] | Readonly<Record<string, ProviderType>>];

export type NestingMode = 'single' | 'group' | 'list' | 'set' | 'map';

export interface ProviderAttribute {
  readonly type?: ProviderType;
  readonly nested_type?: ProviderBlock & { readonly nesting_mode: NestingMode };
  readonly description?: string;
  readonly required?: boolean;
  readonly optional?: boolean;
  readonly sensitive?: boolean;
  readonly write_only?: boolean;
  readonly deprecated?: boolean;
}

export interface ProviderBlockType {
  readonly nesting_mode: NestingMode;
  readonly block: ProviderBlock;
  readonly min_items?: number;
  readonly max_items?: number;
}

export interface ProviderBlock {
  readonly attributes?: Readonly<Record<string, ProviderAttribute>>;
  readonly block_types?: Readonly<Record<string, ProviderBlockType>>;
  readonly description?: string;
  readonly deprecated?: boolean;
}

/** The resource types in the output of `terraform providers schema -json`. */
export class ProviderSchema {
  readonly name: string;
  readonly #resources: readonly Readonly<Record<string, { readonly block: ProviderBlock }>>[];

  /** Throws an `InputError` if the text is anything else. */
  constructor({ name, text }: Source) {
    this.name = name;
    let providers: unknown;
    try {
      providers = JSON.parse(text).provider_schemas;
    } catch {}
    if (!isRecord(providers))
      throw this.invalid('This is not the output of `terraform providers schema -json`, or it lists no provider.');
    this.#resources = Object.values(providers as Record<string, { resource_schemas?: object } | null>).map(
      (provider) => ({ ...provider?.resource_schemas }),
    );
  }

  get types(): string[] {
    return this.#resources.flatMap((resources) => Object.keys(resources));
  }

  resource(type: string): ProviderBlock {
    const block = this.#resources.map((resources) => member(resources, type)?.block).find(isRecord);
    if (block) return block as ProviderBlock;
    const longer = this.types.find((name) => name.endsWith(`_${type}`));
    throw this.invalid(
      `There is no resource type ${type}.`,
      longer ? `Did you mean ${longer}?` : didYouMean(type, this.types),
    );
  }

  invalid(message: string, help?: string): InputError {
    return InputError.in(this.name, findingOf('invalid-schema', message, help));
  }
}
