<script lang="ts" generics="Value">
  interface Props {
    id: string;
    options: readonly (readonly [Value, string])[];
    value: Value;
  }

  let { id, options, value = $bindable() }: Props = $props();
</script>

<select {id} bind:value>
  {#each options as [option, label] (option)}<option value={option}>{label}</option>{/each}
</select>
