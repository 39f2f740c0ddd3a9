/** Ubuntu 22.04's. No command or option that is newer may be used. */
export const OLDEST_REDIS = '6.0';

export const UPGRADE_REDIS = `Upgrade to Redis ${OLDEST_REDIS} or later, or to Valkey.`;

export function isAtLeast(version: string, least: string): boolean {
  return rankOf(version) >= rankOf(least);
}

function rankOf(version: string): number {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major * 1000 + minor;
}
