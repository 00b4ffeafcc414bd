import { advise } from './advise';
import type { Question } from './question';

// Anything thrown here reaches AdviceWorker as the worker's error event.
addEventListener('message', ({ data }: MessageEvent<Question>) => postMessage(advise(data)));
