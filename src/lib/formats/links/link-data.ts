export function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function fromBase64Url(text: string): Uint8Array<ArrayBuffer> | null {
  try {
    const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
    return Uint8Array.from(binary, (character) => character.charCodeAt(0));
  } catch {
    return null;
  }
}

/** Messages and Signal end a link at an unbroken run of about 300 letters and digits. */
const RUN = /.{1,200}/g;

/** A link's fragment: its leading fields and then its data in short runs, with dots between. */
export function wrapLink(fields: (string | number)[], data: string): string {
  return [...fields, ...(data.match(RUN) ?? [])].join('.');
}

/**
 * The version, the field after it and the data of a fragment, as far as it has them. Mail wraps
 * long lines, and chat apps leave punctuation at the end.
 */
export function unwrapLink(
  fragment: string,
): { version: number; field: string; data: string } | null {
  const unwrapped = fragment.replace(/%20|%0[AD]|\s/gi, '');
  const [, version, field = '', runs = ''] =
    /^#?([1-9]\d*)(?:\.([\w-]*)([\w.-]*))?/.exec(unwrapped) ?? [];
  return version ? { version: Number(version), field, data: runs.replaceAll('.', '') } : null;
}
