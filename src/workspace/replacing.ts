/**
 * Replaces a built-in while `work` runs, for libraries that read the real clock, locale or random numbers and offer
 * no other way in. The worker runs one job at a time, so nothing else notices.
 */
export async function replacing<Owner, Key extends keyof Owner, Result>(
  owner: Owner,
  key: Key,
  replacement: Owner[Key],
  work: () => Promise<Result>,
): Promise<Result> {
  const original = owner[key];
  owner[key] = replacement;
  try {
    return await work();
  } finally {
    owner[key] = original;
  }
}
