<script lang="ts">
  import Dice5 from '@lucide/svelte/icons/dice-5';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { Intent } from '$lib/game/actions';
  import { bankOf, farkleOf } from '$lib/game/correcting';
  import type { TurnLine } from '$lib/game/replay/state';
  import type { Tap } from '$lib/game/turn/taps';
  import { isPlainCorrection, previewOf } from '$lib/reports/changes/preview';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import { figure } from '$lib/words/figures';
  import { markOf } from '$lib/words/record';
  import { refusalText } from '$lib/words/refusals';
  import padWords from '$messages/pad';
  import t from '$messages/fix';
  import sheetWords from '$messages/sheet';
  import { colourOf } from '$lib/ui/kit/controls/colours';
  import { withoutMouseFocus } from '$lib/ui/kit/input/guard-taps';
  import { shortcutOf } from '$lib/ui/kit/input/keys';
  import { surviveReload } from '$lib/ui/kit/input/survive-reload.svelte';
  import Dot from '$lib/ui/kit/controls/Dot.svelte';
  import DigitKeys from '../pad/DigitKeys.svelte';
  import ChangePreview from './ChangePreview.svelte';

  /** One digit more than the highest score has, so that one too many is refused with a reason. */
  const MOST_DIGITS = 7;

  interface Props {
    active: ActiveGame;
    line: TurnLine;
    name: string;
    ondice: () => void;
    ondone: () => void;
  }

  const { active, line, name, ondice, ondone }: Props = $props();
  /** What each key typed, so that Undo takes back a 50 or a 00 whole. */
  let keys = $state.raw<string[]>([]);
  let problem = $state('');
  /** A correction that changes more than it seems to, while the table looks at what. */
  let weighty = $state.raw<Intent | null>(null);
  const points = $derived(Number(keys.join('')));
  const side = $derived(active.state.players.find(({ id }) => id === line.player));
  const correction = (taps: Tap[]): Intent => ({ kind: 'correction', target: line.seq, taps });
  const preview = $derived(
    points > 0 ? previewOf(active.game, correction(bankOf(line, points))) : null,
  );
  const effect = $derived.by(() => {
    const total = side?.total ?? 0;
    const after = preview?.ok ? preview.value.totals[line.player] : total;
    return after === total ? t.total({ total }) : t.becomes({ total, after });
  });

  surviveReload(
    'points',
    () => keys,
    (typed) => (keys = typed),
  );

  function type(typed: string[]): void {
    problem = '';
    if (typed.join('').length <= MOST_DIGITS) keys = typed;
  }

  function correctTo(taps: Tap[]): void {
    const intent = correction(taps);
    const checked = previewOf(active.game, intent);
    if (checked.ok && !isPlainCorrection(checked.value)) weighty = intent;
    else {
      const refusal = checked.ok ? active.act(intent) : checked.refusal;
      if (refusal) problem = refusalText(refusal);
      else ondone();
    }
  }

  function save(): void {
    if (points === 0) problem = refusalText({ code: 'nothingTyped' });
    // The same score again would only lose the turn's dice.
    else if (line.countsAs === 'bank' && points === line.change) ondone();
    else correctTo(bankOf(line, points));
  }

  function saveFarkle(): void {
    if (line.countsAs === 'farkle') ondone();
    else correctTo(farkleOf(line));
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = weighty ? '' : (shortcutOf(event) ?? '');
    if (/^\d$/.test(key)) type([...keys, key]);
    else if (key === 'BACKSPACE') type(keys.slice(0, -1));
    else if (key === 'F') saveFarkle();
    else if (key === 'B' || (key === 'ENTER' && !(event.target instanceof HTMLButtonElement)))
      save();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

{#if weighty}
  <ChangePreview
    {active}
    intent={weighty}
    label={sheetWords.applyCorrection}
    {ondone}
    onback={() => (weighty = null)}
  />
{:else}
  <div
    class="tabletop fix"
    tabindex="-1"
    {@attach (pad) => pad.focus()}
    {@attach withoutMouseFocus}
  >
    <div class="card row score" role="status">
      {#if side}<Dot colour={colourOf(active.state, side)} />{/if}
      <p class="grow">
        <b class="clip"><bdi>{name}</bdi></b>
        <small class={problem ? 'problem' : 'muted'}>{problem || effect}</small>
      </p>
      <b class={['figure', { old: keys.length === 0 }]}>
        {keys.length > 0 ? figure(points) : markOf(line)}
      </b>
    </div>
    <div class="keys">
      <DigitKeys ondigits={(digits) => type([...keys, digits])} />
      <button
        class={['button stacked undo', { idle: keys.length === 0 }]}
        data-repeats
        onclick={() => type(keys.slice(0, -1))}
      >
        <Undo2 /><small>{padWords.undo}</small>
      </button>
      <button class="button stacked dice" onclick={ondice}>
        <Dice5 /><small>{padWords.dice}</small>
      </button>
      <button class="button problem half" data-once onclick={saveFarkle}>
        {t.wasFarkle}
      </button>
      <button class={['button half', preview?.ok ? 'primary' : 'idle']} data-once onclick={save}>
        {t.save({ points })}
      </button>
    </div>
    <button class="button plain skip" data-once onclick={() => correctTo([{ kind: 'skip' }])}>
      {t.wasSkipped}
    </button>
  </div>
{/if}

<style>
  .fix {
    --key: clamp(44px, 7.6dvh, 56px);

    display: grid;
    gap: 0 var(--space-4);
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17em), 1fr));
    align-items: center;
  }

  .score {
    display: flex;
    flex-wrap: nowrap;
    margin-bottom: var(--space-3);
    padding-block: var(--space-2);
    font-size: var(--text-title);
  }

  .score p {
    display: grid;
  }

  .score .figure {
    font-size: var(--text-hero);
    font-weight: 800;
  }

  .old {
    color: var(--edge);
  }

  .keys {
    display: grid;
    grid-row: span 2;
    grid-template: repeat(5, var(--key)) / repeat(4, minmax(0, 1fr));
    gap: var(--gap);
  }

  .keys .button {
    padding: 0;
  }

  .undo {
    grid-area: 3 / 4;
  }

  .dice {
    grid-area: 4 / 4;
  }

  .half {
    grid-column: span 2;
  }

  .skip {
    justify-self: center;
    margin-block: var(--space-1) calc(-1 * var(--space-3));
  }
</style>
