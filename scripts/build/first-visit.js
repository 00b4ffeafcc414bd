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

/** Chunks go by their hashes, but the service worker must know these to leave them out. */
function prefixOf({ name, moduleIds }) {
  if (name === 'camera') return 'camera.';
  const isForSharing = moduleIds.some((id) => /\/node_modules\/mqtt\/|\/src\/lib\/live\//.test(id));
  return isForSharing && name !== 'first-visit' ? 'sharing.' : '';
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
    chunkFileNames: (chunk) => options.chunkFileNames.replace('[hash]', `${prefixOf(chunk)}[hash]`),
  }),
};
