// Precompiled schemas carry the text of these two functions, so each must use nothing outside itself.

/** In decimal, as the numbers were written: 0.07 is a multiple of 0.01, though dividing the doubles leaves a rest. */
export function isMultipleOf(divisor: number, value: number): boolean {
  if (Number.isSafeInteger(value) && Number.isSafeInteger(divisor)) return value % divisor === 0;
  if (!Number.isFinite(value) || !Number.isFinite(divisor) || divisor === 0) return false;
  const decimalOf = (number: number): { digits: bigint; exponent: number } => {
    const [mantissa = '', exponent] = number.toExponential().split('e');
    const [whole = '', fraction = ''] = mantissa.split('.');
    return { digits: BigInt(whole + fraction), exponent: Number(exponent) - fraction.length };
  };
  const [a, b] = [decimalOf(value), decimalOf(divisor)];
  const lowest = Math.min(a.exponent, b.exponent);
  return (a.digits * 10n ** BigInt(a.exponent - lowest)) % (b.digits * 10n ** BigInt(b.exponent - lowest)) === 0n;
}

/** Ajv's own test compares every pair. */
export function hasUniqueItems(isDemanded: boolean, items: readonly unknown[]): boolean {
  const identify = (value: unknown): string => {
    if (typeof value === 'string') return JSON.stringify(value);
    if (typeof value !== 'object' || value === null) return String(value);
    if (Array.isArray(value)) return `[${value.map(identify)}]`;
    return `{${Object.entries(value).map(identify).sort()}}`;
  };
  return !isDemanded || items.length < 2 || new Set(items.map(identify)).size === items.length;
}

/** The keywords that Ajv gets wrong or checks slowly, each with the test that takes its place. */
export const EXACT_KEYWORDS = [
  { keyword: 'multipleOf', type: 'number', validate: isMultipleOf },
  { keyword: 'uniqueItems', type: 'array', validate: hasUniqueItems },
] as const;
