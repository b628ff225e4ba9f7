import { games } from '../games/index.js';

export const openSheets = games({ kind: 'recorded', status: 'playing' });
