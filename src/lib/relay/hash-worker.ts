import type { Key } from './keys';
import { answerRequests } from '$lib/util/worker';
import { codeOf, secretsOf } from './code-hashes';

export type HashRequest = { founder: Key; salt: string } | { code: string };

answerRequests((request: HashRequest) =>
  'code' in request ? secretsOf(request.code) : codeOf(request.founder, request.salt),
);
