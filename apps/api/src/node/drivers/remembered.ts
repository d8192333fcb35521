/**
 * Keeps what `find` gave for each key. A failure is not kept, and `anew` finds it again, unless
 * that is under way: many requests fail together, and finding credentials can be slow.
 */
export function remembered<Found>() {
  const known = new Map<string, { found: Promise<Found>; isDone: boolean }>();
  return (key: string, anew: boolean | undefined, find: () => Promise<Found>): Promise<Found> => {
    const held = known.get(key);
    if (held && !(anew && held.isDone)) return held.found;
    const entry = { found: find(), isDone: false };
    known.set(key, entry);
    entry.found.then(
      () => {
        entry.isDone = true;
      },
      () => known.delete(key),
    );
    return entry.found;
  };
}

const RENEW_EARLY_MS = 60_000;

/** What `find` remembers, unless that is about to expire. */
export async function unexpired<Found extends { expiration?: Date } | undefined>(
  find: (anew: boolean) => Promise<Found>,
  anew = false,
): Promise<Found> {
  const held = await find(anew);
  const isOld = held?.expiration && held.expiration.getTime() < Date.now() + RENEW_EARLY_MS;
  return isOld ? find(true) : held;
}
