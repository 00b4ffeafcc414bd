<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { sentRulesQuery } from '$lib/formats/links/rules-link';
  import { throwQuery } from '$lib/formats/links/throw-query';
  import type { TurnCase } from '$lib/reports/turn-case';
  import { positionsOf } from '$lib/scoring/dice';
  import type { Keep } from '$lib/scoring/keeps';
  import { verdictOn } from '$lib/scoring/verdict';
  import { figure } from '$lib/words/figures';
  import { verdictText } from '$lib/words/referee';
  import { keepName } from '$lib/words/scoring';
  import t from '$messages/referee';
  import TurnPlaces from '$lib/ui/game/pad/TurnPlaces.svelte';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';
  import SendButton from '$lib/ui/kit/send/SendButton.svelte';
  import KeepList from './KeepList.svelte';
  import OtherTables from './OtherTables.svelte';
  import Reasons from './Reasons.svelte';

  /** A game's turn, throw by throw, with the verdict on one of them. */
  const { turn, onother }: { turn: TurnCase; onother: () => void } = $props();
  const { name, rules, throws } = $derived(turn);
  let index = $derived(throws.length - 1);
  const { faces, keep, setting, places } = $derived(throws[index]);
  const verdict = $derived(verdictOn(rules, faces, setting));
  /** The keep whose dice are raised. Looking at another changes nothing in the game. */
  let raised = $derived<Keep | undefined>(keep ?? verdict.keeps.at(0));
  const headline = $derived.by(() => {
    const { kind, keeps, mustRoll } = verdict;
    if (kind !== 'scores' && kind !== 'hot') return verdictText(verdict);
    const scores = t.rollScores({ points: keeps[0].points, isHot: kind === 'hot' });
    return mustRoll ? t.mustConfirm({ verdict: scores }) : scores;
  });
</script>

<div class="columns">
  <section class="card tabletop">
    <p class="muted">{t.whoseRoll({ name, roll: index + 1 })}</p>
    <div class="dice">
      <TurnPlaces {places} selection={positionsOf(faces, raised?.faces ?? [])} />
    </div>
    <div class="stack" role="status">
      <h2 data-testid="verdict">{headline}</h2>
      {#if verdict.unknown > 0}<p class="muted">{t.unknown({ count: verdict.unknown })}</p>{/if}
      <Reasons
        {rules}
        {faces}
        {setting}
        aside={places.groups.flatMap((group) => group.keep.faces)}
      />
    </div>
    <ol aria-label={t.rolls}>
      {#if turn.inherited > 0}
        <li class="item"><span class="grow">{t.takenOver}</span><b>{figure(turn.inherited)}</b></li>
      {/if}
      {#each throws as thrown, each (each)}
        <li>
          <button class="item" aria-current={each === index} onclick={() => (index = each)}>
            <span class="grow">
              {t.roll({ roll: each + 1, kept: thrown.keep ? keepName(thrown.keep) : t.nothing })}
            </span>
            <b>{figure(thrown.keep?.points ?? 0)}</b>
          </button>
        </li>
      {/each}
      <li class="item lead">
        <span class="grow">{turn.isLost ? t.lost({ points: turn.points }) : t.thisTurn}</span>
        {figure(turn.isLost ? 0 : turn.points)}
      </li>
    </ol>
  </section>
  <div class="stack">
    <div class="list">
      <ListRow icon={Dices} title={t.otherDice} onclick={onother} />
      <OtherTables {turn} {index} />
      <SendButton
        label={t.send}
        path={address('/referee', { ...sentRulesQuery(rules), ...throwQuery(faces, setting) })}
      />
    </div>
    <KeepList
      keeps={verdict.keeps}
      claimed={raised?.faces ?? []}
      onchoose={(chosen) => (raised = chosen)}
    />
  </div>
</div>

<style>
  .card {
    gap: var(--space-2);
    padding-bottom: var(--space-1);
    line-height: 1.3;
  }

  .stack[role='status'] {
    gap: var(--space-2);
  }

  .dice {
    --places-height: 62px;
    --die-size: min(50px, 15.2cqw - 4px);

    container-type: inline-size;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .item {
    min-height: var(--target);
  }

  [aria-current='false'] {
    color: var(--muted);
  }
</style>
