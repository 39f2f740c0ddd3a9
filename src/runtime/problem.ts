/** Something that the person running Troupe can put right. Its message is shown alone, with no stack trace. */
export class Problem extends Error {
  override name = 'Problem';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
