/** The app's manifest, with the words that a launcher shows taken from a catalogue. */
export function manifestIn(tag, { page, home }, manifest) {
  const names = { new: home.newGame, ...home.place };
  const shortcuts = manifest.shortcuts.map((each) => ({ ...each, name: names[each.url] }));
  return { ...manifest, lang: tag, description: page.description, shortcuts };
}
