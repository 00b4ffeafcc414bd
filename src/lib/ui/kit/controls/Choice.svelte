<script lang="ts" generics="Value">
  interface Props {
    legend: string;
    hideLegend?: boolean;
    options: readonly (readonly [Value, string])[];
    value: Value;
  }

  let { legend, hideLegend = false, options, value = $bindable() }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class={{ spoken: hideLegend }}>{legend}</legend>
  <div class="row">
    {#each options as [option, label] (option)}
      <label class="button chip">
        <input type="radio" {name} checked={option === value} onchange={() => (value = option)} />
        <span class="clip">{label}</span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: var(--space-1);
    font: inherit;
    font-weight: 600;
  }

  .row {
    gap: var(--gap);
  }
</style>
