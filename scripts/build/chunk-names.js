const onDemand = new Set();

/**
 * A Vite plugin. SvelteKit names chunks by their hashes alone. This adds the module's name to those
 * that load on demand, so that the service worker can leave out the camera and other languages.
 */
export const chunkNames = {
  name: 'chunk-names',
  applyToEnvironment: ({ name }) => name === 'client',
  // A chunk's own `isDynamicEntry` is false where some screen also imports the module outright.
  buildEnd() {
    for (const id of this.getModuleIds())
      if (this.getModuleInfo(id).dynamicImporters.length > 0) onDemand.add(id);
  },
  outputOptions: (options) => ({
    ...options,
    chunkFileNames: ({ isDynamicEntry, moduleIds }) =>
      isDynamicEntry || moduleIds.some((id) => onDemand.has(id))
        ? options.chunkFileNames.replace('[hash]', '[name].[hash]')
        : options.chunkFileNames,
  }),
};
