/** The screens between a first visit and the first die, and the framework that starts them. */
const FIRST_SCREENS =
  /\/src\/routes\/(?:(?:new|game)\/)?\+(?:page|layout|error)\.|\/runtime\/client\/entry\.js$|\/generated\/root\.js$/;

function chunkOf(id, graph) {
  const importers = new Set([id]);
  for (const each of importers) {
    if (FIRST_SCREENS.test(each)) return 'first-visit';
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) importers.add(importer);
  }
  return null;
}

/**
 * Puts all that those screens import into one chunk. Left alone, the bundler makes dozens of small
 * ones, which compress worse and each cost a request. Other screens still load when wanted.
 */
export const firstVisit = {
  name: 'first-visit',
  applyToEnvironment: ({ name }) => name === 'client',
  outputOptions: (options) => ({
    ...options,
    codeSplitting: { groups: [{ name: chunkOf }] },
    // Chunks go by their hashes, but the service worker must know the camera's to leave it out.
    chunkFileNames: ({ name }) =>
      name === 'camera'
        ? options.chunkFileNames.replace('[hash]', 'camera.[hash]')
        : options.chunkFileNames,
  }),
};
