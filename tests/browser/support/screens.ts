import { packGame } from '$lib/formats/links/game-link';
import { EIGHT, simulate } from '../../unit/support/simulate';
import { rule, value } from '../../unit/support/table';
import { expect } from './table';

const NAMES = [
  'Maximiliana Wolfeschlegelsteinhausenberg',
  'محمد عبد الرحمن',
  '李小龍',
  ...EIGHT.slice(3),
];

/** The steps of a tour. They name messages and not words, so that it can be made in any language. */
function guideFor(table, inspect) {
  const { page, say } = table;
  const see = async (message, values) => {
    await expect(table.text(say(message, values))).toBeVisible();
    await inspect(message);
  };
  const click = (message) => table.button(say(message)).last().click();
  return {
    see,
    click,
    unfold: (message) => page.locator('summary', { hasText: say(message) }).click(),
    async visit(path, ...shown) {
      await page.goto(path);
      await see(...shown);
    },
    async press(button, ...shown) {
      await click(button);
      await see(...shown);
    },
    async type(keys, ...shown) {
      await table.keys(keys);
      await see(...shown);
    },
    async advised(step) {
      await expect(page.getByTestId('roll-value')).toBeVisible();
      await inspect(step);
    },
  };
}

async function beforeAnyGame(table, { see, click, visit, press, unfold }, typed) {
  const [ann, again] = [typed('Ann'), typed('ann')];
  await visit('/', 'home.newGame');
  await visit('/settings', 'menu.largeText');
  await visit('/language', 'languages.about');
  await visit('/history', 'history.empty.heading');
  await visit('/move', 'move.safe');
  await visit('/players', 'players.empty.heading');
  await visit('/game?id=none', 'unopened.unknownGame.heading');
  await visit('/missing', 'shell.missingPage.heading');
  await visit(`/new?players=${ann},${again}`, 'refusals.duplicateName', { name: ann });
  await table.button(table.say('setup.goesFirst', { name: ann })).click();
  await press('setup.rollOff', 'rollOff.ask', { name: ann });
  await click('setup.done');
  await press('setup.more', 'sides.aboutStarts');
  await click('setup.done');
  await table.button(table.say('setup.rulesNamed', { rules: '' })).click();
  await see('setup.houseRules');
  await press('setup.notSure', 'findRules.skip');
  await table.page.getByRole('dialog').getByRole('radio').last().check();
  await see('findRules.use');
  await visit('/learn', 'learn.progress', { step: 1, steps: 5 });
  await visit('/referee?dice=111146&keep=14', 'referee.everyKeep');
  await visit('/rules', 'card.bank.farkle');
  await press('card.send', 'send.link.copy');
  await table.page.goto('/editor');
  for (const section of ['penalties', 'throwing', 'ending', 'patterns', 'alike', 'rare'])
    await unfold(`editor.section.${section}`);
  await see('editor.fourAlike');
}

async function firstTurns(table, { see, click, press, type, advised }, typed) {
  const [first, second] = EIGHT.slice(5).map(typed);
  await table.page.goto(
    `/new?rules=joey-bernie&with=piggyback:anyone&players=${first},${second}&advice=ask`,
  );
  await click('setup.start');
  await see('pad.status.begin');
  await table.keys('155234');
  await click('advice.label');
  await advised('a choice of keeps');
  await table.link(table.say('play.referee')).click();
  await see('referee.otherDice');
  await table.page.goBack();
  await expect(table.button(table.say('pad.farkle')).first()).toBeVisible();
  await type('B', 'refusals.belowOpening', { needs: 500, missing: 300 });
  await type('234', 'pad.changeTurn');
  await press('pad.changeTurn', 'pad.status.revisit');
  await click('common.close');
  await press('pad.farkle', 'pad.whose.another');
  await type('P 300 R', 'pad.status.addMore');
  await type('250 B', 'offers.orThrow');
  await type('T', 'offers.howMany');
}

async function shorterGames(table, { click, visit, press }, typed) {
  const [first, second, third] = EIGHT.slice(4).map(typed);
  const players = [first, second, third].join();
  await visit('/blank?rules=ten-rounds', 'blank.round');
  await visit(
    `/new?rules=joey-bernie&with=rounds:10&players=${players}&paper=3450,-1000,0&round=9&advice=ask`,
    'setup.chosen.paper',
  );
  await press('setup.more', 'paper.about');
  await click('setup.done');
  await press('setup.start', 'stage.roundOf', { round: 9, lastRound: 10 });
  await table.keys('F');
  await press('play.menu', 'menu.end');
  await press('menu.end', 'ending.undo');
  await press('ending.way.finishRound', 'game.cause.table');
  await click('play.menu');
  await click('menu.end');
  await press('ending.way.abandon', 'result.countsForNobody');
  await visit(`/new?rules=ten-rounds&players=${first}`, 'setup.alone');
  await press('setup.start', 'stage.roundOf', { round: 1, lastRound: 10 });
  await click('play.menu');
  await click('menu.end');
  await press('ending.way.end', 'result.best.uncounted');
}

async function anEvent(table, { see, click, visit, press, unfold }, typed) {
  const { page, say } = table;
  const names = EIGHT.slice(0, 6).map(typed);
  await visit(`/event/new?players=${names}&games=1&rules=farkel&with=rounds:1`, 'eventSetup.about');
  const rows = names.map((name, index) => `${name}\t${index ? 'yes' : 'no'}`);
  await page.getByLabel(say('eventSetup.roster.label')).fill(['Name\tRSVP', ...rows].join('\n'));
  await see('eventSetup.roster.removeThem');
  await unfold('eventSetup.more');
  await page.getByLabel(say('eventSetup.minutes')).fill('20');
  await see('eventSetup.ranking.legend');
  await click('eventSetup.start');
  const field = page.getByLabel(say('organizer.totalFor', { name: names[0] }));
  await field.fill('123');
  await field.press('Enter');
  await see('organizer.keepAnyway');
  await click('organizer.keepAnyway');
  const event = page.url();
  const card = await table.link(say('organizer.scoreTable')).first().getAttribute('href');
  await click('organizer.people');
  await table.button(names[0]).click();
  await see('organizer.person.fromNext');
  await click('common.close');
  await press('organizer.more.title', 'organizer.more.delete');
  await press('organizer.more.endEarly', 'organizer.onward.effect');
  await click('common.close');
  await press('organizer.board.button', 'organizer.board.elsewhere');
  await visit(event.replace('event?', 'event/board?'), 'event.seating');
  await visit(event.replace('event?', 'event/print?'), 'organizer.sheet.legend');
  await visit(card, 'eventTable.aboutReporting');
  await press('setup.start', 'stage.final');
  await table.keys('FFF');
  await see('eventTable.delivered');
  await page.goto(event);
  await press('organizer.finish', 'organizer.onward.wait');
  await press('organizer.onward.goAnyway', 'event.over');
}

async function withGames(table, { see, click, visit, press, type, unfold }, typed) {
  const { page, say } = table;
  const names = NAMES.map(typed);
  const played = simulate({ seed: 5, names: names.slice(0, 3) });
  const over = rule(played, 'player0', 50, typed('A cocked die'));
  const final = simulate({ seed: 3, names, until: (state) => state.final });
  await table.load(over, final);
  await see('history.rematch');
  await visit('/', 'safety.keepSafe');
  await visit('/players', 'players.allFigures');
  await page.goto('/players?figures=yes');
  await page.getByRole('radio').last().check();
  await see('players.method');
  await page.getByRole('link', { name: '李小龍' }).click();
  await unfold('players.change');
  await see('players.headToHead');

  await page.goto('/game?id=game3');
  await expect(page.getByTestId('standing-chance')).toHaveCount(8);
  await see('stage.final');
  await type('123456', 'advice.headline', { advice: say('advice.action.roll') });
  await press('advice.label', 'compare.title');
  await click('common.close');
  await type('1R', 'pad.status.throw', { dice: 5 });
  await type('F P', 'pad.status.type');
  await press('play.menu', 'menu.ruleCard');
  await press('menu.settings', 'menu.sounds');
  await click('common.close');
  await click('play.menu');
  await press('menu.help', 'menu.waysTitle');
  await click('common.close');
  await click('play.menu');
  await press('menu.invite', 'invite.nobodyYet');
  const game = page.url();
  await visit('/new', 'live.keep.off');
  await page.goto(game);
  await click('play.menu');
  await click('menu.invite');
  await click('invite.end.button');
  await visit('/join#234', 'join.problem.length', { needs: 10, length: 3 });
  await visit('/display?id=game3', 'standings.toWin');
  await visit('/table?id=game3', 'table.seats');
  await press('table.seats', 'table.saveSeats');

  await visit('/game?id=game5', 'result.rematch');
  await press('result.picture', 'share.sharePicture');
  await click('common.close');
  await table.standing('李小龍').click();
  await see('standings.turnsOf', { name: '李小龍' });
  await visit('/review?id=game5', 'review.luckAndChoices');
  await visit(
    `/shared#${value(await packGame({ ...final, id: 'other' }))}`,
    'share.saveAndContinue',
  );
  await visit('/share?id=game5', 'send.link.copy');
  await visit(`/shared#${value(await packGame(over))}`, 'share.readOnly');
  await visit('/sheet?id=game5', 'sheet.changes');
  await press('sheet.ruling.title', 'sheet.ruling.forWhom');
  await visit('/sheet?id=game5&line=6', 'turn.correct');
  await unfold('coach.turnTitle');
  await see('coach.turnTitle');
  await press('turn.correct', 'fix.wasFarkle');
  await press('pad.dice', 'sheet.reenter');
  await press('pad.farkle', 'sheet.applyCorrection');
}

/**
 * Visits every screen and dialog, empty and full, with long and non-Latin names. `typed` may
 * change what the players have typed.
 */
export async function tour(table, inspect, typed = (text) => text) {
  const guide = guideFor(table, inspect);
  for (const part of [beforeAnyGame, withGames, firstTurns, shorterGames, anEvent])
    await part(table, guide, typed);
}
