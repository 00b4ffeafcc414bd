export { advise } from '$lib/advice/advise';
export { weighTurn } from '$lib/advice/review/luck';
export { plainPoints, plainShares } from '../unit/advice/plain';
