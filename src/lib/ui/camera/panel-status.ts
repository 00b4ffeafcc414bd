import { refusalText } from '$lib/words/refusals';
import t from '$messages/camera';
import type { Eye } from './eye.svelte';
import type { ThrowEntry } from './throw-entry.svelte';

/** The one thing to say beside the viewfinder. */
export function panelStatus(eye: Eye, { inPlay, news }: ThrowEntry): string {
  const { failure, sight, isReading } = eye;
  const { noVideo } = eye.device;
  if (failure) return t.failure[failure];
  // A roll that was lost matters more than advice on the next one.
  if (news === t.late.video || (news === t.late.photo && !isReading)) return news;
  if (!inPlay.ok) return refusalText(inPlay.refusal);
  if (noVideo) {
    if (isReading) return t.reading;
    if (sight?.dice.length === 0) return sight.hint ? t.hint[sight.hint] : t.noDice;
    return news ?? t.noVideo[noVideo];
  }
  if (!sight) return isReading ? t.loading : t.starting;
  if (sight.hint) return t.hint[sight.hint];
  return news ?? t.throw({ dice: inPlay.value.ways[0].dice });
}
