import { loadLaterWords } from '$lib/words/catalogue';

/** For a component of the events that is imported on another route. */
export async function withLaterWords<Module>(importing: Promise<Module>): Promise<Module> {
  const [module] = await Promise.all([importing, loadLaterWords()]);
  return module;
}
