import { PSEUDO } from '../../../scripts/words/pseudo-language.js';
import { speakerOf } from '../support/words';
import { expectWellWorded, inCyrillic } from '../support/wording';
import { expect, test } from './phones';

test('the screens of a shared game are well worded in the pseudo-language', async ({
  newPhone,
}) => {
  const say = speakerOf(PSEUDO);
  const options = { viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' };
  const see = async (phone, message, values) => {
    await expect(phone.text(say(message, values))).toBeVisible();
    await expectWellWorded(phone.page, message);
  };
  const ann = await newPhone(options);
  const { link } = await ann.host(inCyrillic('Michelle,Grandpa Joe'));
  await ann.page.goto(`${ann.page.url()}&lang=${PSEUDO}`);
  const bo = await (await newPhone(options)).letCut();
  await bo.page.goto(link.replace('#', `?lang=${PSEUDO}#`));
  await see(bo, 'live.status.live', { count: 2 });

  await bo.button(say('live.ask')).click();
  await see(bo, 'live.stopAsking');
  await see(ann, 'live.allow');
  await ann.button(say('live.allow')).click();
  await expect(bo.button(say('pad.farkle'))).toBeVisible();
  await expectWellWorded(bo.page, 'the pad');
  await bo.keys('15');
  await see(ann, 'live.status.enteredOn', { phone: say('author.numbered', { number: 2 }) });

  await ann.button(say('play.menu')).click();
  await ann.button(say('menu.invite')).click();
  await see(ann, 'invite.handOver');
  await bo.cut();
  await see(bo, 'live.stale.noRelay');
});
