import ipaddr from 'ipaddr.js';
import { type Numeric, printNumber } from '../../values/number.js';
import { NUMBER, STRING } from '../../values/type.js';
import { stringList, type Value } from '../../values/value.js';
import { type FunctionGroup, refuse, scalarFunction, wholeNumber } from './signature.js';

interface Network {
  readonly base: bigint;
  readonly prefix: number;
  readonly width: 32 | 128;
}

function addressBytes(address: string): number[] | undefined {
  if (address.includes(':'))
    return /^[\da-f:.]+$/i.test(address) && ipaddr.IPv6.isValid(address)
      ? ipaddr.IPv6.parse(address).toByteArray()
      : undefined;
  // Terraform reads leading zeros as decimal, where address libraries read octal or refuse them.
  const octets = /^\d+\.\d+\.\d+\.\d+$/.test(address) ? address.split('.').map(Number) : undefined;
  return octets?.every((octet) => octet < 256) ? octets : undefined;
}

function size({ prefix, width }: Omit<Network, 'base'>): bigint {
  return 1n << BigInt(width - prefix);
}

function parseCidr(text: string): Network {
  const [, address = '', length] = /^([^/]+)\/(\d+)$/.exec(text) ?? [];
  const bytes = addressBytes(address);
  const prefix = Number(length);
  if (!bytes || prefix > bytes.length * 8) refuse('the text is not a CIDR range');
  const width = bytes.length === 4 ? 32 : 128;
  const value = bytes.reduce((total, byte) => (total << 8n) | BigInt(byte), 0n);
  return { base: value - (value % size({ prefix, width })), prefix, width };
}

function printAddress(value: bigint, width: number): string {
  const bytes = Array.from({ length: width / 8 }, (_, index) =>
    Number((value >> BigInt(width - 8 * (index + 1))) & 0xffn),
  );
  return width === 32 ? bytes.join('.') : (ipaddr.fromByteArray(bytes) as ipaddr.IPv6).toRFC5952String();
}

function printCidr({ base, prefix, width }: Network): string {
  return `${printAddress(base, width)}/${prefix}`;
}

function bigInteger(value: Numeric): bigint {
  wholeNumber(value);
  return BigInt(printNumber(value));
}

/** The subnet that is `newBits` longer than `parent`, at the address that `place` gives for its size. */
function subnet(parent: Network, newBits: number, place: (size: bigint) => bigint): Network {
  const prefix = parent.prefix + newBits;
  if (newBits < 0 || prefix > parent.width) refuse('the prefix cannot grow by that many bits');
  const base = place(size({ prefix, width: parent.width }));
  if (base < parent.base || base >= parent.base + size(parent)) refuse('the subnet does not fit in the range');
  return { base, prefix, width: parent.width };
}

export const NETWORK_FUNCTIONS: FunctionGroup = {
  cidrhost: scalarFunction([STRING, NUMBER], (cidr: string, hostNumber: Numeric) => {
    const network = parseCidr(cidr);
    const host = bigInteger(hostNumber);
    const offset = host < 0n ? size(network) + host : host;
    if (offset < 0n || offset >= size(network)) refuse('the range has no such host');
    return printAddress(network.base + offset, network.width);
  }),
  cidrnetmask: scalarFunction([STRING], (cidr: string) => {
    const network = parseCidr(cidr);
    return network.width === 32 ? printAddress((1n << 32n) - size(network), 32) : refuse('IPv6 has no netmask');
  }),
  cidrsubnet: scalarFunction([STRING, NUMBER, NUMBER], (cidr: string, newBits: Numeric, index: Numeric) => {
    const parent = parseCidr(cidr);
    return printCidr(subnet(parent, wholeNumber(newBits), (length) => parent.base + length * bigInteger(index)));
  }),
  cidrsubnets: {
    params: [STRING],
    rest: NUMBER,
    call([cidr, ...newBits]): Value {
      const parent = parseCidr(cidr?.data as string);
      let free = parent.base;
      return stringList(
        newBits.map(({ data }) => {
          const next = subnet(parent, wholeNumber(data) || -1, (length) => ((free + length - 1n) / length) * length);
          free = next.base + size(next);
          return printCidr(next);
        }),
      );
    },
  },
};
