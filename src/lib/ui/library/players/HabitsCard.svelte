<script lang="ts">
  import type { Habits } from '$lib/advice/review/habits';
  import { latestGamesOf } from '$lib/reports/people/latest-games';
  import type { Person } from '$lib/reports/people/people';
  import type { Summary } from '$lib/reports/summary';
  import { register } from '$lib/storage/library/people.svelte';
  import { readGames } from '$lib/storage/database/stored-games';
  import { byCode } from '$lib/words/messages';
  import t from '$messages/habits';
  import { Coach, mayCoach } from '$lib/ui/game/review/coach';

  /** Older games say little of how somebody plays now. */
  const LATEST = 20;

  const { person, games }: { person: Person; games: readonly Summary[] } = $props();
  const coach = new Coach();
  let found = $state.raw<Habits | null>(null);

  $effect(() => {
    const latest = latestGamesOf(register.people, person.id, games, LATEST);
    let stands = true;
    // Habits are an extra, so a failure to find them is as silent as too short a record.
    readGames(latest.games).then(
      (records) => {
        if (!stands) return;
        coach.ask('person', [records.filter(mayCoach), latest.ids], (reply) => {
          found = reply === 'failed' ? null : reply;
        });
      },
      () => (found = null),
    );
    return () => {
      stands = false;
      coach.close();
    };
  });
</script>

{#if found}
  <section class="card">
    <h2>{t.title({ name: person.name })}</h2>
    <p>{t.sound({ sound: found.sound, choices: found.choices, games: found.games })}</p>
    {#if found.trend}<p>{t.trend[found.trend.code](found.trend)}</p>{/if}
    {#each found.habits as habit (habit)}
      <div>
        <h3>{byCode(t.habit, habit)}</h3>
        <p>{t.tip[habit.code]}</p>
        <p class="muted">{t.evidence(habit)}</p>
      </div>
    {:else}
      <p>{t.none}</p>
    {/each}
  </section>
{/if}

<style>
  h2 {
    overflow-wrap: anywhere;
  }

  div {
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
  }
</style>
