<script lang="ts">
  import type { PlayerState } from '$lib/game/replay/state';
  import type { Course, CoursePoint } from '$lib/reports/course';
  import { enumerated } from '$lib/words/locale';
  import t from '$messages/review';
  import Rich from '$lib/ui/kit/controls/Rich.svelte';
  import Fold from '$lib/ui/kit/controls/Fold.svelte';

  const { players, course }: { players: PlayerState[]; course: Course } = $props();

  function told({ round, total, mark, tookLead }: CoursePoint): string {
    const events = enumerated([
      ...(mark ? [t.event[mark]] : []),
      ...(tookLead ? [t.event.lead] : []),
    ]);
    return events ? t.pointWith({ round, total, events }) : t.point({ round, total });
  }
</script>

<Fold title={t.inWords}>
  {#each players as { id, name } (id)}
    {const rounds = $derived(course.points.get(id)?.map(told).join('; ') || t.noTurns)}
    <p><Rich text={t.courseOf({ name, rounds })} /></p>
  {/each}
</Fold>
