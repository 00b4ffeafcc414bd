export { advise, adviseUntil } from '$lib/advice/advise';
export { weighTurn } from '$lib/advice/review/luck';
export { coachGame } from '$lib/advice/review/coach';
export { makeExact } from './advice-exact-duel';
export { calibration, gamePlayer, headToHead, jumpOf, modelFor } from '../unit/advice/races';
export { plainPoints, plainShares } from '../unit/advice/plain';
