// `JSON.parse` takes only a whole text, and a large backup, parsed whole, is more than a phone holds.
// So its bytes are first looked through for the places where one game ends and the next begins.

const READ_BYTES = 4_000_000;
const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] =
  new TextEncoder().encode('"\\,[]{}');

/** Some items of a list, with the commas between them. `first` is the index of the first. */
export interface Slice {
  items: Blob;
  first: number;
}

/**
 * Cuts the list under `key` out of a JSON object, in slices of about `sliceBytes`. `rest` is the
 * object with that list empty. Nothing is checked, so whatever is wrong shows when those are parsed.
 */
export async function splitList(
  file: Blob,
  key: string,
  sliceBytes: number,
): Promise<{ rest: Blob; slices: Slice[] }> {
  const slices: Slice[] = [];
  let [depth, count, first, listStart, sliceStart] = [0, 0, 0, 0, 0];
  let [isInText, isEscaped] = [false, false];
  let lastKey = '';
  for (let offset = 0; offset < file.size; offset += READ_BYTES) {
    const bytes = new Uint8Array(await file.slice(offset, offset + READ_BYTES).arrayBuffer());
    for (let index = 0; index < bytes.length; index++) {
      const byte = bytes[index];
      if (isInText) {
        isInText = isEscaped || byte !== QUOTE;
        isEscaped = !isEscaped && byte === BACKSLASH;
        if (isInText && depth === 1 && lastKey.length <= key.length)
          lastKey += String.fromCharCode(byte);
      } else if (byte === QUOTE) {
        isInText = true;
        if (depth === 1) lastKey = '';
      } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
        depth += 1;
        if (depth === 2 && byte === OPEN_LIST && lastKey === key)
          listStart = sliceStart = offset + index + 1;
      } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
        depth -= 1;
        if (depth > 1 || listStart === 0) continue;
        slices.push({ items: file.slice(sliceStart, offset + index), first });
        return { rest: new Blob([file.slice(0, listStart), file.slice(offset + index)]), slices };
      } else if (byte === COMMA && depth === 2 && listStart > 0) {
        count += 1;
        if (offset + index - sliceStart < sliceBytes) continue;
        slices.push({ items: file.slice(sliceStart, offset + index), first });
        first = count;
        sliceStart = offset + index + 1;
      }
    }
  }
  return { rest: listStart > 0 ? file.slice(0, listStart) : file, slices: [] };
}
