import * as v from 'valibot';
import { parseJson } from '$lib/util/plain-data';
import { readLocalText, writeLocalText } from '$lib/storage/local';
import { ReportSchema, place } from '../formats/facts';
import type { InterimReport } from '../standings';

// The games in progress, handed from one of the organizer's pages to the next. Phones repeat them
// when they wake, so nothing is lost where this cannot be read.

const KEY = 'event-live';
const InterimSchema = v.array(v.object({ ...place, report: ReportSchema }));

export function keptInterimReports(): InterimReport[] {
  return v.parse(v.fallback(InterimSchema, []), parseJson(readLocalText(KEY)));
}

export function keepInterimReports(interim: readonly InterimReport[]): void {
  writeLocalText(KEY, interim.length > 0 ? JSON.stringify(interim) : null);
}
