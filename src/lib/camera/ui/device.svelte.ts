import {
  chooseLens,
  hasTorch,
  listLenses,
  openCamera,
  setTorch,
  type NoVideo,
} from '../video-stream';

/** Outlives the viewfinder, so that the light comes back with it. */
let wantsTorch = false;

/** The device's camera, with its lenses and its torch. */
export class CameraDevice {
  noVideo = $state<NoVideo | null>(null);
  /** The id of each lens. */
  lenses = $state.raw<string[]>([]);
  /** The lens that was last asked for here. The camera must be opened again when it changes. */
  wantedLens = $state.raw<{ id: string } | null>(null);
  /** Null where there is no torch. */
  isTorchOn = $state<boolean | null>(null);
  #track: MediaStreamTrack | null = null;

  /** Shows the camera in a video until the signal releases it. Returns whether that began. */
  async open(video: HTMLVideoElement, signal: AbortSignal): Promise<boolean> {
    const stream = await openCamera();
    if (typeof stream === 'string') {
      if (!signal.aborted) this.noVideo = stream;
      return false;
    }
    const [track] = stream.getVideoTracks();
    // The camera may have been closed while the browser was asking for permission.
    if (signal.aborted) {
      track.stop();
      return false;
    }
    signal.addEventListener('abort', () => track.stop());
    track.addEventListener('ended', () => (this.noVideo = 'busy'), { signal });
    // Some phones know of their torch only once the picture has come.
    video.addEventListener('loadeddata', () => void this.#findControls(track), { signal });
    video.srcObject = stream;
    this.#track = track;
    return true;
  }

  changeLens(): void {
    // Going on from the lens that was asked for gets past one that would not open.
    const current = this.wantedLens?.id ?? this.#track?.getSettings().deviceId ?? '';
    const id = this.lenses[(this.lenses.indexOf(current) + 1) % this.lenses.length];
    chooseLens(id);
    this.wantedLens = { id };
  }

  async toggleTorch(): Promise<void> {
    if (!this.#track) return;
    wantsTorch = await setTorch(this.#track, !this.isTorchOn);
    this.isTorchOn = wantsTorch;
  }

  async #findControls(track: MediaStreamTrack): Promise<void> {
    this.isTorchOn = hasTorch(track) ? wantsTorch && (await setTorch(track, true)) : null;
    this.lenses = await listLenses();
  }
}
