import type { CompiledMessage } from 'icu-minify/format';
import { PSEUDO_LANGUAGE } from './offered';

/** A message as the build has parsed it, or a group of them. */
export type Messages = CompiledMessage | { [name: string]: Messages };

type Catalogue = Record<string, Messages> & { language: { locale: string } };

let loaded: { tag: string; catalogue: Catalogue } | undefined;

/** Modules read their words as they are imported, so this is awaited before any screen loads. */
export async function loadCatalogue(tag: string): Promise<void> {
  const file = await (tag === PSEUDO_LANGUAGE
    ? import('$pseudo-language')
    : import(`./languages/${tag}.json`));
  loaded = { tag, catalogue: file.default };
}

export function loadedCatalogue(): { tag: string; catalogue: Catalogue } {
  if (!loaded) throw new Error('A module that has words was imported before loadCatalogue.');
  return loaded;
}
