import { games } from '../games/queries.js';

export const openSheets = games({ kind: 'recorded', status: 'playing' });
