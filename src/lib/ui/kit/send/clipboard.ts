import t from '$messages/send';

/** Copies a text, and returns what to say of that. Plain http has no clipboard, so there it is selected. */
export async function copyText(text: string, select: () => void): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return t.copied;
  } catch {
    select();
    return document.execCommand('copy') ? t.copied : t.selected;
  }
}
