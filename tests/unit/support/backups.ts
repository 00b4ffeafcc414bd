import { accept } from '$lib/util/result';

/** A backup with all its games read, as `openBackup` and its batches give it. */
export async function wholeBackup(opening) {
  const opened = await opening;
  if (!opened.ok) return opened;
  const { batches, ...rest } = opened.value;
  const games = [];
  for (const batch of batches) {
    const read = await batch();
    if (!read.ok) return read;
    games.push(...read.value);
  }
  return accept({ ...rest, games });
}
