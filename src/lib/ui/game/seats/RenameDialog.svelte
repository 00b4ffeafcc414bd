<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { checkName } from '$lib/game/names';
  import type { Player } from '$lib/game/record/record';
  import type { Refusal } from '$lib/game/refusals';
  import { nameClash, type NameClash } from '$lib/storage/library/renaming';
  import t from '$messages/table';
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import { surviveReload } from '$lib/ui/kit/input/survive-reload.svelte';
  import NameForm from './NameForm.svelte';

  interface Props {
    member: Player;
    isOver: boolean;
    seated: Player[];
    /** `twin` is whoever has the name already, if the table said that they are this person. */
    onrename: (name: string, twin?: Player) => Refusal | null;
    onreplace: (name: string, knownAs?: Player) => Refusal | null;
    onclose: () => void;
  }

  const { member, isOver, seated, onrename, onreplace, onclose }: Props = $props();
  const { name } = $derived(member);
  let isSame = $state(true);
  let typed = $state(untrack(() => name));
  let clash = $state.raw<NameClash | null>(null);
  let isOpen = true;

  onDestroy(() => (isOpen = false));
  surviveReload(
    'samePerson',
    () => isSame,
    (answer) => (isSame = answer),
  );

  function type(text: string): void {
    typed = text;
    clash = null;
  }

  async function rename(wanted: string): Promise<Refusal | null> {
    const others = seated.filter(({ id }) => id !== member.id).map((other) => other.name);
    const refusal = checkName(wanted, others);
    if (refusal) return refusal;
    const found = await nameClash(member, wanted);
    // While storage was answering, the table may have typed on or closed the dialog.
    if (!isOpen || !isSame || wanted !== typed) return null;
    clash = found;
    return found ? null : onrename(wanted);
  }
</script>

<Dialog title={t.renameNamed({ name })} {onclose}>
  <Choice
    legend={t.who}
    options={[
      [true, t.samePerson],
      [false, t.someoneElse],
    ]}
    bind:value={isSame}
  />
  <p class="muted">
    {(isSame ? t.aboutSame : isOver ? t.aboutPlayedBy : t.aboutHandOver)({ name })}
  </p>
  <NameForm
    label={t.newName}
    action={t.saveName}
    bind:name={() => typed, type}
    seated={isSame ? undefined : seated}
    onname={isSame ? rename : onreplace}
  />
  {#if clash && isSame}
    {const { namesake, verdict } = $derived(clash)}
    {const names = $derived({ name, other: namesake.name })}
    <p role="alert" class={{ problem: verdict !== 'canMerge' }}>{t.clash[verdict](names)}</p>
    {#if verdict === 'canMerge'}
      <button class="button primary" onclick={() => onrename(typed, namesake)}>
        {t.clash.merge(names)}
      </button>
    {/if}
  {/if}
</Dialog>
