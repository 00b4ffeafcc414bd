import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const linter = new ESLint();

test.each([
  ['game/reduce.ts', '$lib/scoring/dice', true],
  ['scoring/dice.ts', '../game/reduce', false],
  ['ui/game/play/tips.ts', '../pad/pad.svelte', true],
  ['ui/game/pad/pad-keys.ts', '../play/tips', false],
  ['ui/kit/input/keys.ts', '$lib/ui/app/updates/updates.svelte', false],
  ['ui/library/home/risk.ts', '$lib/sharing', false],
  ['ui/game/play/tips.ts', '$lib/relay/code', false],
  ['relay/channel.ts', '$lib/game/reduce', false],
  ['events/ui/links.ts', '$lib/relay/code', true],
  ['events/ui/links.ts', '$lib/sharing/ui/buzz', false],
  ['sharing/room/room.ts', '../ui/buzz', false],
  ['sharing/index.ts', './ui/buzz', true],
  ['unlisted/new.ts', '$lib/util/id', false],
])('%s may import %s: %s', async (file, imported, isAllowed) => {
  const code = `import '${imported}';\nvoid import('${imported}');`;
  const [{ messages }] = await linter.lintText(code, { filePath: `src/lib/${file}` });
  const wrong = messages.filter(({ ruleId }) => ruleId === 'farkle/one-way-imports');
  expect(wrong).toHaveLength(isAllowed ? 0 : 2);
});
