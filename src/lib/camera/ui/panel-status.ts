import { refusalText } from '$lib/words/refusals';
import t from '$messages/camera';
import type { Scanner } from './scanner.svelte';
import type { ThrowEntry } from './throw-entry.svelte';

/** The one thing to say beside the viewfinder. */
export function panelStatus(scanner: Scanner, { inPlay, news }: ThrowEntry): string {
  const { failure, detection, isReading } = scanner;
  const { noVideo } = scanner.device;
  if (failure) return t.failure[failure];
  // A roll that was lost matters more than advice on the next one.
  if (news === t.late.video || (news === t.late.photo && !isReading)) return news;
  if (!inPlay.ok) return refusalText(inPlay.refusal);
  if (noVideo) {
    if (isReading) return t.reading;
    if (detection?.dice.length === 0) return detection.hint ? t.hint[detection.hint] : t.noDice;
    return news ?? t.noVideo[noVideo];
  }
  if (!detection) return isReading ? t.loading : t.starting;
  if (detection.hint) return t.hint[detection.hint];
  return news ?? t.throw({ dice: inPlay.value.ways[0].dice });
}
