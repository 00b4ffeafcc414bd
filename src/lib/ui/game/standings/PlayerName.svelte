<script lang="ts">
  /** Where there is no room for all of a name, its head is cut off, and its tail tells it apart. */
  const { head, tail, mayWrap }: { head: string; tail: string; mayWrap: boolean } = $props();
</script>

<bdi class={mayWrap ? 'wraps' : tail ? 'split' : 'clip'} data-testid="standing-name">
  {#if tail && !mayWrap}<span class="clip">{head}</span><span class="clip">
      {tail}
    </span>{:else}{head + tail}{/if}
</bdi>

<style>
  .split {
    display: flex;
    min-width: 0;
  }

  .split span {
    white-space: pre;
  }

  .split :first-child {
    flex-shrink: 1000;
    min-width: 3em;
  }

  .wraps {
    display: -webkit-box;
    overflow: hidden;
    line-height: 1.1;
    overflow-wrap: normal;
    text-overflow: ellipsis;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
