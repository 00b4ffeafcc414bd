export { advise } from '$lib/advice/advise';
export { weighTurn } from '$lib/advice/luck';
export { plainPoints, plainShares } from '../unit/advice/plain';
