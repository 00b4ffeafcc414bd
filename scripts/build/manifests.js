/** The app's manifest, with the words that a launcher shows taken from a catalogue. */
export function manifestIn(tag, { page, home, referee }, manifest) {
  const names = { new: home.newGame, referee: referee.title };
  const shortcuts = manifest.shortcuts.map(({ url }) => ({ name: names[url], url }));
  return { ...manifest, lang: tag, description: page.description, shortcuts };
}
