import { VideoReader } from '$lib/camera/video-reader';
import { THUMBNAIL_SIDE } from '$lib/camera/motion/thumbnail';
import { readFrame } from '$lib/camera/vision/read-dice';

export const FRAME_MS = 1000 / 15;

/** Averages blocks of pixels, as a browser does when it draws a frame small. */
function thumbnailOf({ width, height, data }) {
  const block = Math.max(width, height) / THUMBNAIL_SIDE;
  const columns = width / block;
  const sums = new Float32Array((4 * width * height) / block ** 2);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const from = 4 * (row * width + column);
      const to = 4 * (Math.floor(row / block) * columns + Math.floor(column / block));
      for (let channel = 0; channel < 4; channel++) sums[to + channel] += data[from + channel];
    }
  }
  const means = new Uint8ClampedArray(sums.map((sum) => sum / block ** 2));
  return { width: columns, height: height / block, data: means };
}

/**
 * Plays pictures as a camera's frames, on a clock of its own by which a reading takes `readingMs`.
 * Gives what settled and when, what was searched, and how many frames were never released.
 */
export async function play(networks, pictures, readingMs = 100) {
  const result = { settled: [], searches: [], unreleased: 0 };
  const thumbnails = new Map([...new Set(pictures)].map((each) => [each, thumbnailOf(each)]));
  let now = 0;
  let nextSeen = 0;
  let shown;
  let reading = null;
  const copy = (frame) => (result.unreleased++, frame);
  const frames = { take: () => copy(shown), copy, release: () => result.unreleased-- };
  const videoReader = new VideoReader(frames, {
    async read(frame, earlier, search) {
      result.searches.push({ time: now, area: search.area });
      await new Promise((finish) => (reading = { due: now + readingMs, finish }));
      result.unreleased -= 2;
      return readFrame(networks, frame, earlier, search);
    },
    onsettled: (detection) => result.settled.push({ time: now, detection }),
  });

  for (let index = 0; index < pictures.length || reading; index++) {
    now = index * FRAME_MS;
    shown = pictures[index];
    if (shown && index >= nextSeen) {
      videoReader.see(thumbnails.get(shown), now);
      nextSeen = index + 1 + videoReader.framesToSkip(now);
    }
    if (reading && reading.due <= now) {
      reading.finish();
      reading = null;
      await new Promise(setImmediate);
    }
  }
  videoReader.close();
  return result;
}
