import { keysOf } from '$lib/util/plain-data';

// What the headings of a sign-up sheet mean, in each of the app's languages.

/** A heading may say whose name it is, as long as that is the player's. */
const OWN =
  /^(what( is|['’]s) |please enter )?(your|attendee|player|participant|member|registrant|guest)(['’]?s)? (?=.*name)/u;

/** In order: the first that fits a heading is its kind. */
const KINDS = {
  rsvp: /\b(attend(ing|ance)?|coming|going|make it|be there|response|status|zusage|teilnahme)\b|^((will|can|are) you (be )?)?(join|play|come)(ing)?( us)?( tonight)?$|\b(rsvp|présent|asist|obecn)/u,
  whole:
    /^(full ?names?|names? of .*|first (and |& |\+ )?last( names?)?|vor ?und nachname|nom (complet|et prénom)|prénom et nom|votre nom|nombre (completo|y apellidos?)|tu nombre|imi[eę] i nazwisko)$/u,
  first: /^((first|given|fore|christian|f) ?names?|first|given|vorname|prénom|imi[eę])$/u,
  last: /^((last|family|sur|l) ?names?|last|family|nachname|familienname|nom de famille|apellidos?|nazwisko)$/u,
  // Alone it is a whole name, and beside either part of one it is the other part.
  bare: /^(names?|namen|noms?|nombres?)$/u,
  // These can also head a count, or be said of someone in a column.
  people:
    /^(players?|guests?|attendees?|participants?|members?|spieler|teilnehmer|joueurs?|jugador(es)?|gracze?)( \d)?$/u,
  // The name of something or someone else.
  other: /\S ?name$/u,
};
const LONGEST_HEADING = 80;

export type HeadingKind = keyof typeof KINDS;

export function kindOf(heading: string): HeadingKind | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  const words = heading
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/^name\W+(first|last)\W*$/i, '$1')
    .replace(/\(.*?\)|[_:?*#./-]/g, ' ')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
  const plain = words.replace(OWN, '');
  const kind = keysOf(KINDS).find((each) => KINDS[each].test(plain));
  return kind === 'bare' && plain !== words ? 'whole' : kind;
}

/** A heading about something beside the answer. */
const NO_ANSWER = /^(rsvp|response)[ _](date|time|by|id)|^(pay|paid)/i;
/** Where several columns may say who is coming, these count only in the absence of a better. */
const LESSER_ANSWER = /^(status|response)$|dinner|supper|lunch|meal|guest/i;

/** The column that says who is coming, or -1. */
export function rsvpColumn(headings: string[]): number {
  const answers = headings.filter((each) => kindOf(each) === 'rsvp' && !NO_ANSWER.test(each));
  const best =
    answers.find((each) => /rsvp/i.test(each)) ??
    answers.find((each) => !LESSER_ANSWER.test(each)) ??
    answers[0];
  return headings.indexOf(best);
}

/** How surely a cell heads a column of names: 2 if it can be nothing else, 1 if it may, and else 0. */
export function strengthOf(heading: string): number {
  const kind = kindOf(heading);
  if (!kind || kind === 'rsvp') return 0;
  return kind === 'people' || kind === 'other' ? 1 : 2;
}
