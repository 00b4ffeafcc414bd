import type { Key } from './keys';
import { WorkerClient } from '$lib/util/worker';
import type { Secrets } from './code-hashes';
import type { HashRequest } from './hash-worker';

/** The slow hashes of a code. Each gives null if it could not be worked out. */
export interface Hasher {
  codeOf(founder: Key, salt: string): Promise<string | null>;
  secretsOf(code: string): Promise<Secrets | null>;
}

/** A phone needs only two hashes for a table, so no worker is kept with its 16 MB. */
async function inWorker<Reply>(request: HashRequest): Promise<Reply | null> {
  const worker = new WorkerClient<HashRequest, Reply>(
    () => new Worker(new URL('./hash-worker.ts', import.meta.url), { type: 'module' }),
  );
  const reply = await worker.ask(request);
  worker.stop();
  return reply.ok ? reply.value : null;
}

export const workerHasher: Hasher = {
  codeOf: (founder, salt) => inWorker({ founder, salt }),
  secretsOf: (code) => inWorker({ code }),
};
