import { tick } from 'svelte';

/** Takes the cursor to the first field that has a problem, once the screen shows it. */
export async function focusFirstInvalid(form: ParentNode | undefined): Promise<void> {
  await tick();
  const field = form?.querySelector<HTMLElement>('[aria-invalid=true]');
  field?.closest('details')?.setAttribute('open', '');
  field?.focus();
}
