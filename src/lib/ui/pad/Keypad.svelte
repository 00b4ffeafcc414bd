<script lang="ts">
  import { shortfall } from '$lib/game/turn/position';
  import { applyTap, positionOf, turnPoints } from '$lib/game/turn/turn';
  import { diceCount, figure } from '$lib/rules/text';
  import Icon from '../common/Icon.svelte';
  import DicePad from './DicePad.svelte';
  import { Pad } from './pad.svelte';
  import { NO_STAKES, type Stakes } from './turn-status';

  const DIGITS = ['1', '2', '3', '4', '5', '50', '6', '7', '8', '9', '0', '00'];

  const { pad, stakes = NO_STAKES }: { pad: Pad; stakes?: Stakes } = $props();
  const { conditions, turn } = $derived(pad.source);
  const { penalty, behind } = $derived(stakes);
  const position = $derived(positionOf(conditions.rules, turn));
  const points = $derived(turnPoints(conditions.rules, turn));
  const missing = $derived(shortfall(conditions, points)?.missing);
  const canBank = $derived(applyTap(conditions, turn, 'B').ok);
</script>

<section class="keypad" aria-label="Pad">
  {#if pad.showsPoints}
    <div class="digits">
      {#each DIGITS as digits (digits)}
        <button onclick={() => pad.tap(`=${digits}`)}>{digits}</button>
      {/each}
    </div>
  {:else}
    <DicePad onface={(face) => pad.tap(`${face}`)} />
  {/if}
  <div class="actions">
    <button class="button" onclick={() => pad.undo()}><Icon name="undo" />Undo</button>
    <button class="button" onclick={() => pad.togglePoints()}>
      {pad.showsPoints ? 'Dice' : 'Points'}
    </button>
    <button class="button two" onclick={() => pad.tap('R')}>
      Roll on
      {#if turn.keeps.length > 0}<small>{diceCount(position.dice)}</small>{/if}
    </button>
  </div>
  <div class="ends">
    <button
      class="button large two farkle"
      onclick={({ detail }) => pad.tapFarkleButton(detail > 1)}
    >
      Farkle
      {#if position.free}<small>free throw</small>{:else if penalty}<small>
          costs {figure(penalty)}
        </small>{/if}
    </button>
    <button
      class={['button large two', { primary: canBank && !behind }]}
      onclick={() => pad.tap('B')}
    >
      Bank {points ? figure(points) : ''}
      {#if points && missing}<small>
          needs {figure(missing)} more
        </small>{:else if points && behind}<small>not the lead</small>{/if}
    </button>
  </div>
</section>

<style>
  .keypad > div {
    display: grid;
    gap: 6px;
  }

  .actions,
  .ends {
    margin-top: 6px;
  }

  .digits {
    grid-template-columns: repeat(6, minmax(0, 1fr));
  }

  .digits button {
    height: var(--key, 3.25rem);
    border-radius: var(--radius);
    background: var(--ivory);
    color: var(--pip);
    font-size: min(1.4rem, 9vw);
    font-weight: 700;
  }

  .actions {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }

  .ends {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.4fr);
  }

  .keypad > .ends {
    column-gap: 12%;
  }

  .button {
    font-size: min(1rem, 6.5vw);
    flex-wrap: wrap;
    padding: 0 0.2rem;
    row-gap: 0;
  }

  .large {
    font-size: min(1.125rem, 7.5vw);
    min-height: min(var(--key, 3.25rem), 4rem);
  }

  .two {
    flex-flow: column nowrap;
  }

  small {
    font-size: 0.72em;
    font-weight: 500;
  }

  .farkle {
    border-color: var(--red);
    background: var(--red);
    color: #fff;
  }
</style>
