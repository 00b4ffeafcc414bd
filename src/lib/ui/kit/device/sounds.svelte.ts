import { LOCALE } from '$lib/words/locale';
import t from '$messages/voice';
import { soundsOn, voiceOn } from './preferences.svelte';

type Cue = keyof typeof TUNES;

/** Each note's pitch, in hertz. */
const TUNES = {
  bank: [660, 880],
  farkle: [311, 233, 165],
  hotDice: [523, 659, 784, 1047],
  turn: [784, 988, 784, 988],
  bell: Array.from({ length: 24 }, (_, note) => (note % 2 ? 1319 : 1047)),
  win: [523, 659, 784, 1047, 784, 1047],
};
const BUZZES: Partial<Record<Cue, number[]>> = {
  farkle: [140],
  hotDice: [40, 50, 40, 50, 40],
  turn: [250, 100, 250],
};
const NOTE_SECONDS = 0.11;
/** A tune that has to wait longer than this for the sound to start would be about something else. */
const LATEST_MS = 1000;

export const canSpeak = 'speechSynthesis' in globalThis;
let audio: AudioContext | undefined;
/** Whether a tune would be heard now. */
export const sound = $state({ isAwake: false });

function wakeAudio(): Promise<AudioContext> {
  const context = (audio ??= new AudioContext());
  const noteState = (): AudioContext => {
    sound.isAwake = context.state === 'running';
    return context;
  };
  context.onstatechange = noteState;
  return context.resume().then(noteState);
}

/**
 * WebKit lets sound start only from a tap, and stops it again when the phone has slept, while a
 * tune may be due at another phone's tap. Call it while a component starts.
 */
export function wakeAudioOnTaps(isWanted: () => boolean): void {
  $effect(() => {
    if (!isWanted()) return;
    const listening = new AbortController();
    const wake = (): void => {
      if (audio?.state !== 'running') wakeAudio().catch(() => undefined);
    };
    for (const type of ['pointerup', 'click', 'keydown'])
      addEventListener(type, wake, { capture: true, signal: listening.signal });
    return () => listening.abort();
  });
}

function playTune(cue: Cue): void {
  if (audio?.state === 'running') return playNotes(audio, cue);
  const askedAt = Date.now();
  wakeAudio()
    .then((woken) => Date.now() - askedAt < LATEST_MS && playNotes(woken, cue))
    .catch(() => undefined);
}

function playNotes(audio: AudioContext, cue: Cue): void {
  for (const [index, frequency] of TUNES[cue].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const fading = new GainNode(audio, { gain: 0 });
    fading.gain
      .setValueAtTime(0.25, start)
      .exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    tone.connect(fading).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  }
}

export function speak(text: string): void {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = LOCALE;
  // A quick table must not hear old scores.
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

// Turning either on gives a sample, since a browser lets sound start only from a tap.

export function setSounds(on: boolean): void {
  soundsOn.value = on;
  if (on) playTune('bank');
}

export function setVoice(on: boolean): void {
  voiceOn.value = on;
  if (on) speak(t.on);
}

export function give(cue: Cue): void {
  const buzz = BUZZES[cue];
  if (buzz) navigator.vibrate?.(buzz);
  if (soundsOn.value) playTune(cue);
}

/** For an event's clock, whether or not sounds are on. */
export function ringBell(): void {
  navigator.vibrate?.(BUZZES.turn ?? []);
  playTune('bell');
}

/** With a sound whether or not sounds are on, since an iPhone does not let a page vibrate. */
export function announceTurn(): void {
  navigator.vibrate?.(BUZZES.turn ?? []);
  playTune('turn');
}
