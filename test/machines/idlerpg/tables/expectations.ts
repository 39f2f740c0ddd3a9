/** For what the dice decide, with both ends included. `expect.toSatisfy` would not run under `npm run mutate`. */
export const between = (min: number, max: number) => ({
  min,
  max,
  asymmetricMatch: (value: unknown) => typeof value === 'number' && value >= min && value <= max,
});

export const refused = (reason: string) => ({ tells: { type: 'refused', reason } });

export const times = <T>(count: number, ...items: T[]) => Array.from({ length: count }, () => items).flat();
