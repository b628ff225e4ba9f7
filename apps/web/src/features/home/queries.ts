import type { ListedGame } from '@istaka/contracts';
import type { List } from '../../api/resource.js';
import { games } from '../games/index.js';

export const TOP_PLAYERS = 7;
export const recentGames = games({ limit: 6 });
export const showcase = games({ status: 'settled', hasMoves: true, limit: 1 });
export const awaiting = (playerId: string): List<ListedGame> => games({ awaiting: playerId });
