import * as v from 'valibot';
import { asset } from '$app/paths';
import { parseJson } from '$lib/util/plain-data';
import { accept, refuse, type Result } from '$lib/util/result';
import { isLoopback } from '$lib/util/hosts';

const ANSWER_WITHIN_MS = 4000;

const SetupSchema = v.object({
  relays: v.array(v.string()),
  /** Where other devices find the command. Null unless it was told to let them in. */
  addresses: v.nullable(v.array(v.string())),
});

export type RelaySetup = v.InferOutput<typeof SetupSchema>;

/**
 * `none`: the site names no relay. `insecure`: a page on https may not use it. `outdatedPage`: this
 * page is from before the relay was named, so its security policy forbids it. `notAllowed`: the
 * site's own pages forbid it too.
 */
export type RelayProblem = 'none' | 'offline' | 'insecure' | 'outdatedPage' | 'notAllowed';

function socketUrl(relay: string): URL {
  const url = new URL(relay, location.href);
  url.protocol = url.protocol.replace('http', 'ws');
  return url;
}

function isInsecure({ protocol, hostname }: URL): boolean {
  return location.protocol === 'https:' && protocol === 'ws:' && !isLoopback(hostname);
}

/** Whether a page's content security policy, or a text that contains it, lets it connect to all of these. */
function allowsAll(policy: string, urls: URL[]): boolean {
  const sources = /connect-src ([^;"]*)/.exec(policy)?.[1].split(' ');
  return urls.every(
    ({ host, origin }) => host === location.host || sources?.includes(origin) !== false,
  );
}

/** Null if the site cannot be reached. Neither file that is asked for is stored for offline use. */
async function fetchText(path: string): Promise<string | null> {
  try {
    const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
    const response = await fetch(asset(path), { cache: 'no-store', signal });
    return response.status >= 500 ? null : await response.text();
  } catch {
    return null;
  }
}

/** Asks the site where its relays are. */
export async function findRelays(): Promise<Result<RelaySetup, RelayProblem>> {
  const text = await fetchText('/relay.json');
  if (text === null) return refuse('offline');
  const found = parseJson(text);
  if (!v.is(SetupSchema, found) || found.relays.length === 0) return refuse('none');
  const urls = found.relays.map(socketUrl);
  if (urls.some(isInsecure)) return refuse('insecure');
  const policy = document.querySelector<HTMLMetaElement>(
    'meta[http-equiv="content-security-policy" i]',
  );
  if (allowsAll(policy?.content ?? '', urls)) return accept({ ...found, relays: urls.map(String) });
  const page = await fetchText('/index.html');
  if (page === null) return refuse('offline');
  return refuse(allowsAll(page, urls) ? 'outdatedPage' : 'notAllowed');
}
