import { accept, refuse } from '$lib/util/result';
import { answerRequests } from '$lib/util/worker';
import type { ReadResult, Request } from './requests';
import { networksFrom, startEngine, type Networks } from './vision/networks';
import type { Picture } from './vision/picture';
import { readFrame, readPhoto } from './vision/read-dice';

/** A larger picture shows the pips no better, and takes a phone's memory. */
const LONGEST_SIDE = 1920;

let networks: Promise<Networks> | undefined;

async function download(address: string): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be fetched: status ${response.status}.`);
  return response.arrayBuffer();
}

async function load(files: Request['files']): Promise<Networks> {
  const [finder, reader, expert] = await Promise.all([
    download(files.finder),
    download(files.reader),
    download(files.expert),
    startEngine(files.engine),
  ]);
  return networksFrom({ finder, reader, expert });
}

function pixelsOf(bitmap: ImageBitmap): Picture {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser gave no canvas to draw on.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

async function read({ source, files }: Request): Promise<ReadResult> {
  networks ??= load(files);
  const loaded = await networks.catch(() => null);
  if (!loaded) return refuse('notLoaded');
  if (!(source instanceof Blob)) {
    const { frame, earlier, search } = source;
    return accept(readFrame(loaded, pixelsOf(frame), pixelsOf(earlier), search));
  }
  // The browser turns a photo the right way up as it decodes it.
  const photo = await createImageBitmap(source).catch(() => null);
  return photo ? accept(readPhoto(loaded, pixelsOf(photo))) : refuse('notPicture');
}

answerRequests(read);
