import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { picture, tumbling } from '../../unit/camera/scenes';
import { expect } from '../support/table';

/** More frames than dice need in order to settle while nothing else moves. */
const FRAMES_TO_SETTLE = 12;

const base64 = ({ data }) => Buffer.from(data.buffer).toString('base64');

/** Keeps the tracks that the app is given, and counts the frames that it looks at and is reading. */
export function spyOnCamera() {
  const { mediaDevices } = navigator;
  const open = mediaDevices.getUserMedia.bind(mediaDevices);
  const { prototype } = OffscreenCanvasRenderingContext2D;
  const draw = prototype.drawImage;
  const copy = VideoFrame.prototype.copyTo;
  window.spy = { tracks: [], frames: 0, reading: 0, scenes: [] };
  mediaDevices.getUserMedia = async (wanted) => {
    const stream = window.stage?.captureStream() ?? (await open(wanted));
    window.spy.tracks.push(...stream.getTracks());
    return stream;
  };
  // The app looks at a frame by copying it, by drawing it, or by doing one and then the other.
  let isCopied = false;
  const look = () => {
    window.spy.frames++;
    window.spy.scenes.shift()?.();
  };
  VideoFrame.prototype.copyTo = function (...how) {
    look();
    isCopied = true;
    return copy.apply(this, how);
  };
  prototype.drawImage = function (...how) {
    if (!isCopied) look();
    isCopied = false;
    draw.apply(this, how);
  };
  window.Worker = class extends Worker {
    postMessage(request, transfer) {
      if (request.source?.frame) {
        window.spy.reading++;
        this.addEventListener('message', () => window.spy.reading--, { once: true });
      }
      super.postMessage(request, transfer);
    }
  };
}

/** A canvas that is filmed in place of a table. It is redrawn so that its video keeps running. */
function setStage() {
  window.stage = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
  setInterval(() => window.stage.getContext('2d').drawImage(window.stage, 0, 0), 100);
}

/** A camera whose video a test directs scene by scene, so that nothing hangs on timing. */
export class Stage {
  static async on(page) {
    await page.addInitScript(spyOnCamera);
    await page.addInitScript(setStage);
    return new Stage(page);
  }

  constructor(page) {
    this.page = page;
  }

  /** Gives the page a function for each picture, which shows it. */
  async load(pictures) {
    await this.page.evaluate((texts) => {
      window.spy.loaded = texts.map((text) => {
        const bytes = Uint8ClampedArray.from(atob(text), (byte) => byte.charCodeAt(0));
        return () => window.stage.getContext('2d').putImageData(new ImageData(bytes, 640), 0, 0);
      });
    }, pictures.map(base64));
  }

  /** Shows the first picture now, and each of the others as the app looks at another frame. */
  async play(pictures) {
    await this.load(pictures);
    await this.page.evaluate(() => {
      window.spy.scenes = window.spy.loaded;
      window.spy.scenes.shift()();
    });
  }

  show(dice, options) {
    return this.play([picture(dice, options)]);
  }

  /** Shows a scene until the app has looked at this many frames, and read those that it picked. */
  async hold(dice, options, frames = FRAMES_TO_SETTLE) {
    await this.show(dice, options);
    const before = await this.page.evaluate(() => window.spy.frames);
    await this.page.waitForFunction(
      (last) => window.spy.frames > last && window.spy.reading === 0,
      before + frames,
    );
  }

  /** The dice skid to their places, showing other faces on the way. */
  roll(dice, lying = []) {
    const scenes = [tumbling(dice, 2), tumbling(dice, 1), dice];
    return this.play(scenes.map((each) => picture([...lying, ...each])));
  }
}

function planesOf({ width, height, data }) {
  const area = width * height;
  const planes = Buffer.alloc(area * 1.5);
  for (let pixel = 0; pixel < area; pixel++) {
    const [red, green, blue] = [data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]];
    const luma = 0.299 * red + 0.587 * green + 0.114 * blue;
    const block = (Math.floor(pixel / width) >> 1) * (width / 2) + ((pixel % width) >> 1);
    planes[pixel] = 16 + 0.859 * luma;
    planes[area + block] = 128 + 0.496 * (blue - luma);
    planes[area * 1.25 + block] = 128 + 0.627 * (red - luma);
  }
  return planes;
}

/** Options by which Chromium plays pictures as its camera, 30 a second, over and over. */
export function filming(makePictures) {
  return async ({ launchOptions }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'farkle-video-'));
    const video = join(folder, 'throw.y4m');
    const pictures = makePictures();
    const [{ width, height }] = pictures;
    writeFileSync(video, `YUV4MPEG2 W${width} H${height} F30:1 Ip A1:1 C420jpeg\n`);
    for (const each of pictures)
      appendFileSync(video, Buffer.concat([Buffer.from('FRAME\n'), planesOf(each)]));
    const args = [
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-video-capture=${video}`,
    ];
    await use({ ...launchOptions, args });
    rmSync(folder, { recursive: true });
  };
}

// An Exif segment whose one entry says "turn a quarter clockwise to view".
const TURN_CLOCKWISE = Buffer.from(
  'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000',
  'hex',
);

/** A scene as a phone saves it: a JPEG, enlarged, that lies on its side and says so. */
export async function photoOf(page, scene, zoom = 1) {
  const jpeg = await page.evaluate(
    async ([text, width, height, zoom]) => {
      const bytes = Uint8ClampedArray.from(atob(text), (byte) => byte.charCodeAt(0));
      const canvas = Object.assign(document.createElement('canvas'), {
        width: height * zoom,
        height: width * zoom,
      });
      const context = canvas.getContext('2d');
      context.setTransform(0, -zoom, zoom, 0, 0, width * zoom);
      context.drawImage(await createImageBitmap(new ImageData(bytes, width)), 0, 0);
      return canvas.toDataURL('image/jpeg', 0.9).split(',')[1];
    },
    [base64(scene), scene.width, scene.height, zoom],
  );
  const bytes = Buffer.from(jpeg, 'base64');
  const buffer = Buffer.concat([bytes.subarray(0, 2), TURN_CLOCKWISE, bytes.subarray(2)]);
  return { name: 'dice.jpg', mimeType: 'image/jpeg', buffer };
}

export async function givePhoto(page, file) {
  await page.getByLabel('Read a photo').setInputFiles(file);
}

export function expectTracks(page, ...states) {
  const tracks = () => page.evaluate(() => window.spy.tracks.map((track) => track.readyState));
  return expect.poll(tracks).toEqual(states);
}
