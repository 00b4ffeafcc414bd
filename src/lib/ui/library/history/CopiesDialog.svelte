<script lang="ts">
  import type { Listing } from '$lib/formats/schema/stored-schema';
  import { dotted } from '$lib/words/locale';
  import { listedStageText } from '$lib/words/stage';
  import { dateText } from '$lib/words/times';
  import t from '$messages/history';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import GameScores from '../home/GameScores.svelte';

  interface Props {
    copies: Listing[];
    /** Deletes every copy but this one. */
    onkeep: (kept: Listing) => void;
    onclose: () => void;
  }

  const { copies, onkeep, onclose }: Props = $props();
</script>

<Dialog title={t.copies.title} {onclose}>
  <p>{t.copies.about}</p>
  {#each copies as copy, index (copy.id)}
    <section class="card">
      <h3>{t.copies.name({ number: index + 1, counts: index === 0 })}</h3>
      <p class="muted">{dotted([listedStageText(copy), dateText(copy.playedAt)])}</p>
      <GameScores game={copy} />
      <div class="row">
        <button class="button primary" onclick={() => onkeep(copy)}>
          {t.copies.keep({ number: index + 1 })}
        </button>
        <a class="button" href={address('/sheet', { id: copy.id })}>{t.copies.sheet}</a>
      </div>
    </section>
  {/each}
</Dialog>
