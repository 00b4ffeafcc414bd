import * as v from 'valibot';
import { Preference } from '../device/preferences.svelte';

export const buzzOn = new Preference('buzz', v.boolean(), false);
