import { keysOf } from '$lib/util/plain-data';

// What the headings of a sign-up sheet mean, in each of the app's languages.

/** In order: the first that fits a heading is its kind. */
const KINDS = {
  rsvp: /\b(rsvp|attending|coming|going|zusage|teilnahme|présent|asist|obecn)/u,
  whole:
    /^(first|given) (and |& |\+ )?last( names?)?$|^(vor ?und nachname|nom et prénom|prénom et nom|nombre y apellidos?|imi[eę] i nazwisko)$/u,
  // The name of something or someone else.
  other:
    /\b(team|table|user|file|company|group|event|display|middle|nick|spouse|partner|plus one|emergency) ?names?\b/u,
  first: /\b(first|given|fore|christian) ?names?$|^(first|given|fname|vorname|prénom|imi[eę])$/u,
  last: /\b(last|family|sur) ?names?$|^(last|family|lname|nachname|familienname|nom de famille|apellidos?|nazwisko)$/u,
  // Alone it is a whole name, and beside either part of one it is the other part.
  bare: /^(names?|namen|noms?|nombres?)$/u,
  named:
    /^(what( is|['’]s) |please enter )?(\S+ )?(full ?)?names?$|^names? of |^(nom complet|votre nom|nombre completo|tu nombre)$/u,
  // These can also head a count, or be said of someone in a column.
  people:
    /^(players?|guests?|attendees?|participants?|members?|spieler|teilnehmer|joueurs?|jugador(es)?|gracze?)$/u,
};
const LONGEST_HEADING = 80;

export type HeadingKind = keyof typeof KINDS;

export function kindOf(heading: string): HeadingKind | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  const words = heading
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/\(.*?\)|[_:?*#./-]/g, ' ')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
  return keysOf(KINDS).find((kind) => KINDS[kind].test(words));
}

/** How surely a cell heads a column of names: 2 if it can be nothing else, 1 if it may, and else 0. */
export function strengthOf(heading: string): number {
  const kind = kindOf(heading);
  if (!kind || kind === 'rsvp' || kind === 'other') return 0;
  return kind === 'people' ? 1 : 2;
}
