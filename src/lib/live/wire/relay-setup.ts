import * as v from 'valibot';
import { asset } from '$app/paths';
import { parseJson } from '$lib/formats/flaw';
import { accept, refuse, type Result } from '$lib/util/result';

const ANSWER_WITHIN_MS = 4000;

const SetupSchema = v.object({
  relays: v.array(v.string()),
  /** Where other devices find the command. Null unless it was told to let them in. */
  addresses: v.nullable(v.array(v.string())),
});

export type RelaySetup = v.InferOutput<typeof SetupSchema>;

/**
 * `none`: the host names no relay. `insecure`: a page on https may not use it. `notAllowed`: this
 * page was stored before the relay was named, and its security policy does not have it.
 */
export type RelayProblem = 'none' | 'offline' | 'insecure' | 'notAllowed';

function socketUrl(relay: string): URL {
  const url = new URL(relay, location.href);
  url.protocol = url.protocol.replace('http', 'ws');
  return url;
}

function problemWith({ protocol, hostname, host, origin }: URL): RelayProblem | null {
  const policy = document.querySelector<HTMLMetaElement>(
    'meta[http-equiv="content-security-policy" i]',
  );
  if (location.protocol === 'https:' && protocol === 'ws:' && !isLoopback(hostname))
    return 'insecure';
  return host === location.host || policy?.content.includes(origin) !== false ? null : 'notAllowed';
}

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$|\.localhost$/.test(hostname);
}

/** Asks the app's host where the relay is. */
export async function findRelays(): Promise<Result<RelaySetup, RelayProblem>> {
  let found: unknown;
  try {
    const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
    const response = await fetch(asset('/relay.json'), { cache: 'no-store', signal });
    if (response.status >= 500) return refuse('offline');
    found = parseJson(await response.text());
  } catch {
    return refuse('offline');
  }
  if (!v.is(SetupSchema, found) || found.relays.length === 0) return refuse('none');
  const urls = found.relays.map(socketUrl);
  const problem = urls.map(problemWith).find(Boolean);
  return problem ? refuse(problem) : accept({ ...found, relays: urls.map(String) });
}
