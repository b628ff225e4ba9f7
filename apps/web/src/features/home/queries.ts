import type { Home, ListedGame } from '@istaka/contracts';
import { resource, type List, type Resource } from '../../api/resource.js';
import { games } from '../games/index.js';

export const home: Resource<Home> = resource('/home');
export const awaiting = (playerId: string): List<ListedGame> => games({ awaiting: playerId });
