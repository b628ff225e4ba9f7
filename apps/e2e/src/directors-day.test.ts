import { describeAfternoon } from './testing/directing/afternoon.js';
import { describeChampionship } from './testing/directing/championship.js';
import { describeClub } from './testing/directing/club.js';
import { Day } from './testing/directing/day.js';
import { describeDeskWarnings } from './testing/directing/desk-warnings.js';
import { describeDisqualification } from './testing/directing/disqualification.js';
import { describeFirstRound } from './testing/directing/first-round.js';
import { describePlayoff } from './testing/directing/playoff.js';
import { describePreparation } from './testing/directing/preparation.js';
import { describePrizeRace } from './testing/directing/prize-race.js';
import { describeInChromium, START_TIMEOUT_MS } from './testing/index.js';

jest.setTimeout(START_TIMEOUT_MS);

// One story: each step goes on from the one before.
describeInChromium("a director's day", () => {
  const day = new Day();
  beforeAll(() => day.begin());
  afterAll(() => day.end());

  describePreparation(day);
  describeFirstRound(day);
  describeAfternoon(day);
  describePrizeRace(day);
  describePlayoff(day);
  describeChampionship(day);
  describeDeskWarnings(day);
  describeClub(day);
  describeDisqualification(day);
});
