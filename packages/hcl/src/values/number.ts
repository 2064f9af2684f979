/** A number that a double would round, such as a 21-digit account id. It keeps its digits. */
export class WideNumber {
  /** Positional decimal notation, with no redundant zeros. */
  readonly digits: string;

  constructor(digits: string) {
    this.digits = digits;
  }

  valueOf(): number {
    return Number(this.digits);
  }
}

export type Numeric = number | WideNumber;

const DECIMAL = /^([-+]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:[eE]([-+]?\d+))?$/;
const EXACT_DIGITS = 15;
const MAX_EXPONENT = 1000;

function positional([, sign, whole = '', fraction = '', exponent = '0']: RegExpExecArray): string {
  const point = whole.length + Number(exponent);
  const digits = '0'.repeat(Math.max(0, -point)) + (whole + fraction).padEnd(point, '0');
  const split = Math.max(0, point);
  let end = digits.length;
  while (end > split && digits[end - 1] === '0') end--;
  const integer = digits.slice(0, split).replace(/^0+/, '') || '0';
  return `${sign === '-' ? '-' : ''}${integer}${end > split ? `.${digits.slice(split, end)}` : ''}`;
}

/** Reads decimal notation, with an optional sign, fraction and exponent. */
export function parseNumber(text: string): Numeric | undefined {
  if (text.length <= EXACT_DIGITS && /^\d+$/.test(text)) return Number(text);
  const parts = DECIMAL.exec(text);
  if (!parts) return undefined;
  const nearest = Number(text);
  const exponent = Math.abs(Number(parts[4] ?? 0));
  if (exponent > MAX_EXPONENT || (exponent === 0 && text.length <= EXACT_DIGITS)) return nearest;
  const digits = positional(parts);
  return digits === printNumber(nearest) ? nearest : new WideNumber(digits);
}

/** The string that Terraform makes of a number. It never has an exponent. */
export function printNumber(value: Numeric): string {
  if (value instanceof WideNumber) return value.digits;
  if (!Number.isFinite(value)) return value > 0 ? '+Inf' : '-Inf';
  const text = Object.is(value, -0) ? '-0' : String(value);
  const parts = text.includes('e') ? DECIMAL.exec(text) : null;
  return parts ? positional(parts) : text;
}

/** Terraform's floats are wide enough for `0.1 + 0.2` to be `0.3`. This hides a double's noise. */
export function roundNoise(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(EXACT_DIGITS));
}
