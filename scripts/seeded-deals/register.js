// For `node --import`: the built service then takes its ids and seeds from the stand-in.
// A module hook could do the same, but makes every start take half as long again.
import { sources } from '../../apps/api/dist/games/game-randomness.js';
import * as standIn from './game-randomness.js';

Object.assign(sources, standIn);
