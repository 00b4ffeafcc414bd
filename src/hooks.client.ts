import type { ClientInit } from '@sveltejs/kit';
import { connectEarly } from '$lib/storage/database/database';
import { chooseLanguage } from '$lib/ui/app/language/choose-language';

export const init: ClientInit = async () => {
  const choosing = chooseLanguage();
  connectEarly();
  await choosing;
};
