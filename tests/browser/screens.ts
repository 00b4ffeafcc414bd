import { packGame } from '$lib/formats/links/game-link';
import { EIGHT, simulate } from '../unit/simulate';
import { rule, value } from '../unit/table';
import { expect } from './table';

const NAMES = [
  'Maximiliana Wolfeschlegelsteinhausenberg',
  'محمد عبد الرحمن',
  '李小龍',
  ...EIGHT.slice(3),
];

/** Visits every screen and dialog, empty and full, with long and non-Latin names. */
export async function tour(table, inspect) {
  const { page } = table;
  const see = async (name, text) => {
    await expect(table.text(text)).toBeVisible();
    await inspect(name);
  };
  const visit = async (path, text) => {
    await page.goto(path);
    await see(path.slice(0, 30), text);
  };
  const press = async (button, text) => {
    await table.button(button).click();
    await see(button, text);
  };

  await visit('/', 'New game');
  await visit('/history', 'No games yet');
  await visit('/players', 'No players yet');
  await visit('/game?id=none', 'not on this device');
  await visit('/new?players=Ann,ann', 'already taken');
  await press('Roll a die', 'What did Ann throw?');
  await table.text('Rules: Joey').click();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await see('rules to choose from', 'Make house rules');
  await visit('/learn', 'Step 1 of 5');
  await visit('/referee?dice=111146&keep=14', 'Not legal');
  await visit('/rules', 'Farkle chance');
  await press('Send as a link', 'Copy link');
  await page.goto('/editor');
  for (const summary of [
    'Throwing on',
    'How the game ends',
    'Straights and other',
    'Three to six alike',
    'Dice, singles',
  ])
    await table.text(summary).click();
  await see('editor', 'Farkle chance');

  const played = simulate({ seed: 5, names: NAMES.slice(0, 3) });
  const over = rule(played, 'player0', 50, 'A cocked die');
  const final = simulate({ seed: 3, names: NAMES, until: (state) => state.final });
  await table.load(over, final);
  await see('history', 'Rematch');
  await visit('/', 'Keep your games safe');
  await visit('/players', 'All rules');
  await page.getByRole('link', { name: '李小龍' }).click();
  await see('a player', 'Head to head');
  await visit('/game?id=game3', 'Rolling on wins');
  await table.keys('123456');
  await see('hot dice', 'Rolling on wins');
  await press('Advice', 'Every keep compared');
  await table.button('Close').click();
  await table.keys('1RF P');
  await see('farkle', 'Farkle!');
  await press('Menu', 'Rule card');
  await press('Help', 'Three ways');
  await table.button('Close').click();
  await table.button('Menu').click();
  await press('Invite', 'Nobody has joined yet');
  await table.button('End the sharing').click();
  await visit('/join#ABC', 'this has 3');
  await visit('/display?id=game3', 'to win');
  await visit('/table?id=game3', 'Change seats');
  await press('Change seats', 'Save seats');
  await visit('/game?id=game5', 'Rematch');
  await press('Share', 'Send the picture');
  await table.button('Close').click();
  await table.standing('李小龍').click();
  await see('turns', 'Turns of');
  await visit('/review?id=game5', 'Luck and choices');
  await visit('/share?id=game5', 'Copy link');
  await visit(`/shared#${value(await packGame(over))}`, 'read-only');
  await visit('/sheet?id=game5', 'Changes to the record');
  await press('Table ruling', 'For whom');
  await visit('/sheet?id=game5&line=6', 'Correct this turn');
  await press('Correct this turn', 'really went');
  await press('Farkle', 'Apply correction');
}
