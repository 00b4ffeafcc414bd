import * as v from 'valibot';
import { parseJson } from '$lib/util/plain-data';
import { readLocalText, writeLocalText } from '$lib/storage/local';
import { ReportSchema, place } from '../formats/facts';
import type { LiveReport } from '../standings';

// The games in progress, handed from one of the organizer's pages to the next. Phones repeat them
// when they wake, so nothing is lost where this cannot be read.

const KEY = 'event-live';
const LiveSchema = v.array(v.object({ ...place, report: ReportSchema }));

export function keptLiveReports(): LiveReport[] {
  return v.parse(v.fallback(LiveSchema, []), parseJson(readLocalText(KEY)));
}

export function keepLiveReports(live: readonly LiveReport[]): void {
  writeLocalText(KEY, live.length > 0 ? JSON.stringify(live) : null);
}
