import { readLocalText, writeLocalText } from '$lib/storage/local';

/** Why there is no video. */
export type NoVideo = 'insecure' | 'refused' | 'missing' | 'busy';

/** More frames than this would only drain the battery. */
export const FRAME_RATE = 15;

const LENS_KEY = 'camera-lens';
const PICTURE = { width: { ideal: 1280 }, height: { ideal: 960 }, frameRate: FRAME_RATE };

/** The standard has a torch, but TypeScript's types for the DOM do not. */
type WithTorch<Type> = Type & { torch?: boolean };

function causeOf(error: unknown): NoVideo {
  const name = error instanceof Error ? error.name : '';
  if (name === 'NotAllowedError' || name === 'SecurityError') return 'refused';
  return name === 'NotReadableError' || name === 'AbortError' ? 'busy' : 'missing';
}

function open(lens: MediaTrackConstraints): Promise<MediaStream | NoVideo> {
  return navigator.mediaDevices.getUserMedia({ video: { ...PICTURE, ...lens } }).catch(causeOf);
}

/** The lens that was last chosen or, if that has gone or is in use, the browser's back camera. */
export async function openCamera(): Promise<MediaStream | NoVideo> {
  if (!navigator.mediaDevices) return isSecureContext ? 'missing' : 'insecure';
  const lens = chosenLens();
  const chosen = lens ? await open({ deviceId: { exact: lens } }) : 'missing';
  return chosen === 'missing' || chosen === 'busy' ? open({ facingMode: 'environment' }) : chosen;
}

function chosenLens(): string | null {
  return readLocalText(LENS_KEY);
}

export function chooseLens(id: string): void {
  writeLocalText(LENS_KEY, id);
}

/** The ids of the device's lenses. A browser lists them only once the camera has been allowed. */
export async function listLenses(): Promise<string[]> {
  const devices = await navigator.mediaDevices.enumerateDevices().catch(() => []);
  return devices.filter(({ kind }) => kind === 'videoinput').map(({ deviceId }) => deviceId);
}

export function hasTorch(track: MediaStreamTrack): boolean {
  // Firefox before 132 cannot say what a camera is capable of.
  const capabilities: (MediaTrackCapabilities & { torch?: boolean | boolean[] }) | undefined =
    track.getCapabilities?.();
  // The standard gives the values that it can take, and WebKit and Chromium whether there is one.
  return [capabilities?.torch].flat().includes(true);
}

/** Returns whether the torch is on now. */
export async function setTorch(track: MediaStreamTrack, isOn: boolean): Promise<boolean> {
  const wanted: WithTorch<MediaTrackConstraintSet> = { torch: isOn };
  return track.applyConstraints({ advanced: [wanted] }).then(
    () => isOn,
    () => !isOn,
  );
}
