import type { ClientInit } from '@sveltejs/kit';
import { chooseLanguage } from '$lib/ui/app/language/choose-language';

export const init: ClientInit = chooseLanguage;
