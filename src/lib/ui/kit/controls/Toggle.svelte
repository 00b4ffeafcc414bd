<script lang="ts">
  let { label, on = $bindable() }: { label: string; on: boolean } = $props();
</script>

<label><input type="checkbox" bind:checked={on} /><span class="grow">{label}</span><i></i></label>

<style>
  label {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.75rem;
    min-height: 48px;
  }

  /* The input is the whole row, and its switch is drawn at the end. */
  input {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: 0.5rem;
    appearance: none;
    cursor: pointer;
  }

  i {
    flex: none;
    width: 44px;
    height: 26px;
    border: 2px solid var(--edge);
    border-radius: 13px;
    background: radial-gradient(circle at 11px, var(--edge) 8px, transparent 9px);
    forced-color-adjust: none;
  }

  :checked ~ i {
    border-color: var(--accent);
    background: radial-gradient(circle at 29px, var(--on-accent) 8px, var(--accent) 9px);
  }
</style>
