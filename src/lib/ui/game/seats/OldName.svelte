<script lang="ts">
  import t from '$messages/oldName';

  interface Props {
    /** The old name that was typed, and what its owner is called now. */
    name: string;
    person: string;
    isSomeoneElse: boolean;
  }

  let { name, person, isSomeoneElse = $bindable() }: Props = $props();
  const id = $props.id();
</script>

<div class="old-name">
  <p {id} class="grow muted" role="status">
    {(isSomeoneElse ? t.apart : t.same)({ name: name.trim(), person })}
  </p>
  <button
    type="button"
    class="button"
    aria-describedby={id}
    onclick={() => (isSomeoneElse = !isSomeoneElse)}
  >
    {isSomeoneElse ? t.samePerson : t.someoneElse}
  </button>
</div>

<style>
  .old-name {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    overflow-wrap: anywhere;
  }

  .button {
    max-width: 45%;
    padding-inline: 0.6rem;
    font-size: var(--text-small);
  }
</style>
