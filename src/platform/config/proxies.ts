import { BlockList, isIPv6 } from 'node:net';
import * as z from 'zod';
import { text } from './values.ts';

const NAMED_RANGES = new Map([
  ['none', []],
  ['loopback', ['127.0.0.0/8', '::1']],
  ['private', ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', 'fc00::/7']],
]);

const COMPLAINT = 'must list addresses, ranges such as 203.0.113.0/24, loopback or private, or be none';

const range = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

/** Commas or spaces part them, and the config file may have a list. */
export const addressRanges = z
  .union([text, z.array(text).transform(String)], COMPLAINT)
  .transform((value) => value.toLowerCase().match(/[^\s,]+/g) ?? [])
  .transform((words) => words.flatMap((word) => NAMED_RANGES.get(word) ?? word))
  .refine((ranges) => ranges.every((each) => range.safeParse(each).success), COMPLAINT);

export function isWithin(ranges: readonly string[]): (address: string) => boolean {
  const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIPv6(address) ? 'ipv6' : 'ipv4');
  const list = new BlockList();
  for (const [network = '', prefix] of ranges.map((each) => each.split('/'))) {
    if (prefix === undefined) list.addAddress(network, familyOf(network));
    else list.addSubnet(network, Number(prefix), familyOf(network));
  }
  return (address) => list.check(address, familyOf(address));
}
