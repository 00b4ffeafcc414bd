import type { Result } from '$lib/util/result';
import type { Sight } from './sight';

/** Why a picture could not be read. */
export type Failure = 'notLoaded' | 'notPicture' | 'broken';

export type ReadResult = Result<Sight, Failure>;

/** What the page sends to the worker: a camera's frame, or a file that may be a photo. */
export interface Request {
  source: ImageBitmap | Blob;
  files: { engine: string; weights: string };
}
