<script lang="ts">
  import type { Player } from '$lib/game/record/record';
  import type { Refusal } from '$lib/game/refusals';
  import t from '$messages/table';
  import Choice from '../common/Choice.svelte';
  import Dialog from '../common/Dialog.svelte';
  import { surviveReload } from '../input/survive-reload.svelte';
  import NameForm from './NameForm.svelte';

  interface Props {
    name: string;
    isOver: boolean;
    seated: Player[];
    onname: (name: string, isSamePerson: boolean, knownAs?: Player) => Refusal | null;
    onclose: () => void;
  }

  const { name, isOver, seated, onname, onclose }: Props = $props();
  let isSame = $state(true);

  surviveReload(
    'samePerson',
    () => isSame,
    (answer) => (isSame = answer),
  );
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
    {name}
    seated={isSame ? undefined : seated}
    onname={(typed, knownAs) => onname(typed, isSame, knownAs)}
  />
</Dialog>
