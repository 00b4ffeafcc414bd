<script lang="ts">
  import QrCode from '$lib/ui/kit/controls/QrCode.svelte';
  import BlankSheet from '$lib/ui/rules/card/BlankSheet.svelte';
  import { dotted } from '$lib/words/locale';
  import { rulesName } from '$lib/words/rules';
  import t from '$messages/organizer';
  import type { Card } from '../../cards';
  import { packCard } from '../../formats/links';
  import { tableName } from '../event-text';
  import { linkAt } from '../links';

  /** About so many letters of its players' names fit across a page. */
  const LETTERS_ACROSS = 60;

  /** A table's card, on a page of its own. */
  const { card, caption, origin }: { card: Card; caption: string; origin: string } = $props();
  const names = $derived(card.players.map(({ name }) => name));
  const nameLines = $derived(
    Math.ceil((Math.max(...names.map(({ length }) => length)) * names.length) / LETTERS_ACROSS),
  );
</script>

<div class="page" style:--name-lines={nameLines}>
  <BlankSheet rules={card.rules} {names}>
    <header class="row">
      <div class="grow">
        <h2>{tableName(card.table)}</h2>
        <p>{dotted([caption, rulesName(card.rules)])}</p>
        <p class="muted">{t.scanToScore} {t.orOnPaper}</p>
      </div>
      <QrCode text={linkAt(origin, '/event/table', packCard(card))} label={t.qrCode} />
    </header>
  </BlankSheet>
</div>

<style>
  header {
    --qr-size: 42mm;
  }

  .grow {
    flex-basis: 9rem;
  }

  h2 {
    font-size: var(--text-hero);
  }

  @media print {
    .page {
      --sheet-room: calc(120mm - var(--name-lines) * 4.5mm);
    }

    .page:not(:last-child) {
      break-after: page;
    }
  }
</style>
