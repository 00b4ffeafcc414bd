import { vi } from 'vitest';

// The app loads its catalogue in a hook. Here it is loaded when a test first needs words.
vi.mock('$lib/words/catalogue', async (importOriginal) => {
  const catalogue = await importOriginal();
  await catalogue.loadCatalogue('en');
  return catalogue;
});
