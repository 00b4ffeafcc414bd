import type { Result } from '$lib/util/result';
import type { Detection } from './detection';
import type { Networks } from './vision/networks';
import type { FrameSearch } from './vision/read-dice';

/** Why a picture could not be read. */
export type Failure = 'notLoaded' | 'notPicture' | 'broken';

export type ReadResult = Result<Detection, Failure>;

/** A file that may be a photo, or a camera's frame and one from a moment before. */
export type Source = Blob | { frame: ImageBitmap; earlier: ImageBitmap; search: FrameSearch };

/** What the page sends to the worker. */
export interface Request {
  source: Source;
  /** The addresses of the engine and of each network's weights. */
  files: Record<'engine' | keyof Networks, string>;
}
