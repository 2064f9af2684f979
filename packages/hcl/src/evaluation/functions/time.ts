import { STRING } from '../../values/type.js';
import { type FunctionGroup, refuse, scalarFunction } from './signature.js';

interface Timestamp {
  /** Its UTC fields hold the time on the wall clock of `zone`. */
  readonly wall: Date;
  /** `Z`, or an offset such as `+01:00`. */
  readonly zone: string;
}

const RFC_3339 = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(\.\d+)?(Z|[-+](?:[01]\d|2[0-3]):[0-5]\d)$/;
const DURATION_PART = /(\d+\.?\d*|\.\d+)(ns|us|µs|μs|ms|s|m|h)/g;
const MILLISECONDS: Readonly<Record<string, number>> = {
  ns: 1e-6,
  us: 1e-3,
  µs: 1e-3,
  μs: 1e-3,
  ms: 1,
  s: 1e3,
  m: 6e4,
  h: 36e5,
};

/** Whether `YYYY-MM-DDThh:mm:ss` names a moment that exists. */
export function isRealDateTime(text: string): boolean {
  const time = Date.parse(`${text}Z`);
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

function parseTimestamp(text: string): Timestamp {
  const [, dateTime = '', fraction = '', zone = ''] = RFC_3339.exec(text) ?? [];
  if (!dateTime || !isRealDateTime(dateTime)) refuse('the text is not an RFC 3339 timestamp');
  return { wall: new Date(`${dateTime}${fraction}Z`), zone: /^.00:00$/.test(zone) ? 'Z' : zone };
}

function instant(text: string): number {
  const { wall, zone } = parseTimestamp(text);
  return Date.parse(wall.toISOString().replace('Z', zone));
}

function parseDuration(text: string): number {
  const unsigned = text.replace(/^[-+]/, '');
  if (unsigned === '' || (unsigned !== '0' && unsigned.replace(DURATION_PART, '') !== ''))
    refuse('the text is not a duration');
  const total = [...unsigned.matchAll(DURATION_PART)].reduce(
    (sum, [, amount, unit = '']) => sum + Number(amount) * (MILLISECONDS[unit] ?? 0),
    0,
  );
  if (total > 2 ** 63 / 1e6) refuse('the duration is too long');
  return text.startsWith('-') ? -total : total;
}

function formatDate(format: string, text: string): string {
  const { wall, zone } = parseTimestamp(text);
  const offset = zone === 'Z' ? '+00:00' : zone;
  const hour = wall.getUTCHours();
  const named = (field: 'month' | 'weekday'): string =>
    wall.toLocaleString('en-US', { [field]: 'long', timeZone: 'UTC' });
  const padded = (value: number): string[] => [String(value), String(value).padStart(2, '0')];
  const year = String(wall.getUTCFullYear()).padStart(4, '0');
  /** For each letter, what it gives when it is written once, twice, and so on. */
  const fields: Record<string, readonly (string | undefined)[]> = {
    Y: [undefined, year.slice(2), undefined, year],
    M: [...padded(wall.getUTCMonth() + 1), named('month').slice(0, 3), named('month')],
    D: padded(wall.getUTCDate()),
    E: [undefined, undefined, named('weekday').slice(0, 3), named('weekday')],
    h: padded(hour),
    H: padded(hour % 12 || 12),
    A: [undefined, hour < 12 ? 'AM' : 'PM'],
    a: [undefined, hour < 12 ? 'am' : 'pm'],
    m: padded(wall.getUTCMinutes()),
    s: padded(wall.getUTCSeconds()),
    Z: [zone, undefined, zone === 'Z' ? 'UTC' : offset.replace(':', ''), offset.replace(':', ''), offset],
  };
  return format.replace(/'((?:[^']|'')*)'|([A-Za-z'])\2*/g, (verb, quoted?: string) => {
    if (quoted !== undefined) return quoted.replaceAll("''", "'") || "'";
    return fields[verb.charAt(0)]?.[verb.length - 1] ?? refuse('the format has an unknown verb');
  });
}

export const TIME_FUNCTIONS: FunctionGroup = {
  formatdate: scalarFunction([STRING, STRING], formatDate),
  timeadd: scalarFunction([STRING, STRING], (text: string, duration: string) => {
    const { wall, zone } = parseTimestamp(text);
    return new Date(wall.getTime() + parseDuration(duration)).toISOString().slice(0, -5) + zone;
  }),
  timecmp: scalarFunction([STRING, STRING], (a: string, b: string) => Math.sign(instant(a) - instant(b))),
};
