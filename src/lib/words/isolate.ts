const OPEN = '\u2068';
const CLOSE = '\u2069';
const OPENERS = /[\u2066-\u2068]/;
const MAY_REORDER =
  /[\p{Bidi_Control}\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Typed text, made unable to reorder the sentence around it. Text that only runs left to right
 * cannot, and is left as it is, so that it can be searched for and copied.
 */
export function isolated(text: string): string {
  if (!MAY_REORDER.test(text)) return text;
  let depth = 0;
  let inner = '';
  // A stray closing mark or a line break would end the isolation early.
  for (const character of text.replace(/[\p{Cc}\u2029]/gu, ' ')) {
    if (character === CLOSE && depth === 0) continue;
    if (character === CLOSE) depth -= 1;
    if (OPENERS.test(character)) depth += 1;
    inner += character;
  }
  return OPEN + inner + CLOSE.repeat(depth + 1);
}
