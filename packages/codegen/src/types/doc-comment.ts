import { type Data, printJson } from '@tfshape/hcl';

export interface Documented {
  readonly description?: string | undefined;
  readonly deprecated?: string | undefined;
  readonly default?: Data | undefined;
}

/** The body of a JSDoc comment. Nothing in it can end the comment or start a tag. */
export function docComment({ description, deprecated, default: fallback }: Documented): string | undefined {
  const inert = (text: string): string =>
    text
      .trim()
      .replace(/\r\n?|[\u2028\u2029]/g, '\n')
      .replace(/(^|\s)@/g, '$1\\@');
  const lines = [
    description && inert(description),
    deprecated && `@deprecated ${inert(deprecated)}`,
    fallback !== undefined && `@default ${printJson(fallback)}`,
  ];
  return lines.filter(Boolean).join('\n').replaceAll('*/', '*\\/') || undefined;
}
