<script lang="ts">
  import type { PlayerState } from '$lib/game/replay/state';
  import type { Course, CoursePoint } from '$lib/reports/course';
  import { figure } from '$lib/rules/text';

  const { players, course }: { players: PlayerState[]; course: Course } = $props();

  function told({ round, total, mark, tookLead }: CoursePoint): string {
    const events = [mark, tookLead && 'took the lead'].filter(Boolean).join(', ');
    return `round ${round}, ${figure(total)}${events && ` (${events})`}`;
  }
</script>

<details>
  <summary>The chart in words</summary>
  <div class="stack">
    {#each players as { id, name } (id)}
      <p><b><bdi>{name}</bdi>:</b> {course.points.get(id)?.map(told).join('; ') || 'no turns'}.</p>
    {/each}
  </div>
</details>
