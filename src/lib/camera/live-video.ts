/** Why there is no live picture. */
export type NoVideo = 'insecure' | 'refused' | 'missing' | 'busy';

const WANTED: MediaStreamConstraints = {
  video: { facingMode: 'environment', width: { ideal: 1280 }, height: { ideal: 960 } },
};

/** Reading more often than this would only drain the battery. */
const FRAME_MS = 200;

/** Reading waits this long after a touch, and leaves the processor to the taps. */
const TOUCH_MS = 400;

function causeOf(error: unknown): NoVideo {
  const name = error instanceof Error ? error.name : '';
  if (name === 'NotAllowedError' || name === 'SecurityError') return 'refused';
  return name === 'NotReadableError' || name === 'AbortError' ? 'busy' : 'missing';
}

interface Listener {
  /** The next frame is not taken until this one is dealt with. */
  onframe(frame: ImageBitmap): Promise<void>;
  onfail(cause: NoVideo): void;
}

/** Shows the back camera in a video and hands over its frames, until the signal releases it. */
export async function film(
  video: HTMLVideoElement,
  signal: AbortSignal,
  listener: Listener,
): Promise<void> {
  if (!navigator.mediaDevices) return listener.onfail(isSecureContext ? 'missing' : 'insecure');
  const stream = await navigator.mediaDevices.getUserMedia(WANTED).catch(causeOf);
  if (typeof stream === 'string') return signal.aborted ? undefined : listener.onfail(stream);

  const [track] = stream.getVideoTracks();
  // The camera may have been closed while the browser was asking for permission.
  if (signal.aborted) return track.stop();
  signal.addEventListener('abort', () => track.stop());
  track.addEventListener('ended', () => listener.onfail('busy'), { signal });
  video.srcObject = stream;

  let touchedAt = -Infinity;
  addEventListener('pointerdown', ({ timeStamp }) => (touchedAt = timeStamp), { signal });

  while (!signal.aborted) {
    const pause = new Promise((resolve) => setTimeout(resolve, FRAME_MS));
    const isTouched = performance.now() - touchedAt < TOUCH_MS;
    // A video has no frame to give while it starts.
    const frame = isTouched ? null : await createImageBitmap(video).catch(() => null);
    if (frame && !signal.aborted) await listener.onframe(frame);
    await pause;
  }
}
