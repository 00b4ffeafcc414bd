/**
 * A Vite plugin. SvelteKit names chunks by their hashes alone. This adds the module's name to those
 * that load on demand, so that the service worker can leave out the camera and other languages.
 */
export const chunkNames = {
  name: 'chunk-names',
  applyToEnvironment: ({ name }) => name === 'client',
  outputOptions: (options) => ({
    ...options,
    chunkFileNames: ({ isDynamicEntry }) =>
      options.chunkFileNames.replace('[hash]', isDynamicEntry ? '[name].[hash]' : '[hash]'),
  }),
};
