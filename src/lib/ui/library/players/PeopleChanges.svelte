<script lang="ts">
  import type { PersonChange } from '$lib/reports/people/changes';
  import { listed } from '$lib/words/locale';
  import t from '$messages/transfer';

  const { changes }: { changes: PersonChange[] } = $props();

  /** These need only a name each, so that one sentence does for everyone. */
  const LISTED = ['coloured', 'matched'] as const;

  const lines = $derived([
    ...changes.flatMap((change) => ('name' in change ? [t.people[change.code](change)] : [])),
    ...LISTED.flatMap((code) => {
      const names = changes.filter((change) => change.code === code).map(({ person }) => person);
      return names.length > 0
        ? [t.people[code]({ names: listed(names), count: names.length })]
        : [];
    }),
  ]);
</script>

<ul>
  {#each lines as line, index (index)}<li>{line}</li>{/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.25rem;
    padding-inline-start: 1.2rem;
    list-style: disc;
    overflow-wrap: anywhere;
  }
</style>
