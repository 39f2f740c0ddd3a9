/** ⌊base × step^power⌋ in exact arithmetic: floating point makes 200 × 1.14 a little less than 228. */
export function compound(base: number, step: number, power: number): number {
  // Below a billion, floating point is off by far less than this, so away from a whole number it will do.
  const estimate = base * step ** power;
  if (estimate < 1e9 && Math.abs(estimate - Math.round(estimate)) > 0.001) return Math.floor(estimate);

  const decimals = String(step).split('.')[1]?.length ?? 0;
  const scale = 10 ** decimals;
  const exponent = BigInt(power);
  return Number((BigInt(base) * BigInt(Math.round(step * scale)) ** exponent) / BigInt(scale) ** exponent);
}

/** A share of a whole amount, rounded towards zero. It has the sign of the percentage. */
export function percentOf(amount: number, percent: number): number {
  return Math.trunc((amount * percent) / 100) || 0;
}
