import { untrack } from 'svelte';
import { lastTurn } from '$lib/game/entering';
import { whoPlayed, type GameState, type TurnLine } from '$lib/game/replay/state';
import { standingsOf } from '$lib/reports/standings';
import { resultText } from '$lib/words/game';
import t from '$messages/voice';
import { soundsOn, voiceOn } from '$lib/ui/kit/device/preferences.svelte';
import { canSpeak, give, speak, wakeAudioOnTaps } from '$lib/ui/kit/device/sounds.svelte';
import type { Session } from '../session/session.svelte';

function callOf(state: GameState, line: TurnLine): string {
  const { change, total } = line;
  const name = whoPlayed(state, line);
  const turn =
    line.countsAs === 'void' || line.countsAs === 'uncounted'
      ? t.skip({ name })
      : t[line.countsAs]({ name, points: change, total, penalty: Math.abs(change) });
  if (!state.up) return t.over({ turn, result: resultText(state) });
  const needs = standingsOf(state).find(({ isUp }) => isUp)?.needs ?? 0;
  return t.next({ turn, name: state.up.next.name, needs });
}

/** Buzzes, sounds and speaks as a game is played. Call it while a component starts. */
export function followWithCues(session: Session): void {
  let seen = session.game.entries.length;
  let wasHot = session.view.position.hot;

  function onPlay({ game, state, view }: Pick<Session, 'game' | 'state' | 'view'>): void {
    const line = lastTurn(game);
    const isHot = view.position.hot && view.keep.ok;
    if (line && line.seq >= seen) {
      if (!state.up) give('win');
      else if (line.countsAs !== 'skip') give(line.countsAs === 'bank' ? 'bank' : 'farkle');
      if (voiceOn.value && canSpeak) speak(callOf(state, line));
    } else if (isHot && !wasHot) {
      give('hotDice');
    }
    seen = game.entries.length;
    wasHot = isHot;
  }

  wakeAudioOnTaps(() => soundsOn.value);
  $effect(() => {
    const { game, state, view } = session;
    untrack(() => onPlay({ game, state, view }));
  });
}
