import { isIPv6 } from 'node:net';

/** Who to count against: a host, or the /64 that one IPv6 subscriber has all to themselves. */
export function originOf(host: string): string {
  if (!isIPv6(host) || host.includes('.')) return host.toLowerCase();
  const [head = [], tail = []] = host.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(':');
}
