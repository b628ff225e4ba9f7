import type { Translation } from '../i18n/locales.js';
import type tr from './playoff.tr.js';

export default {
  title: 'Playoff',
  stages: { quarter: 'Quarter-finals', semi: 'Semi-finals', final: 'Final', third: 'Third place' },
  matches: {
    'quarter-final-1': 'Quarter-final 1',
    'quarter-final-2': 'Quarter-final 2',
    'quarter-final-3': 'Quarter-final 3',
    'quarter-final-4': 'Quarter-final 4',
    'semi-final-1': 'Semi-final 1',
    'semi-final-2': 'Semi-final 2',
    final: 'Final',
    'third-place': 'Third-place match',
  },
  annulledMatch: '{match} (annulled)',
  champion: 'Champion: {name}',
  seed: 'Seed {seed, number}',
  unknown: 'Not known yet',
  won: 'won',
  forfeit: 'forfeit',
  awaited: 'in play',
  noGame: 'No game',
  decidedBy: {
    spread: 'On the match’s spread',
    seed: 'As the better seed',
    walkover: 'The opponent withdrew',
    pairing: 'A result changed later; the pairing stands',
  },
  underReview: 'A result has changed since this was paired. The director has yet to decide.',
  ranks:
    'The playoff’s players stand first, by how far they came. Of those who went out at one stage, the better seed is ahead. For the others:',
  rules: {
    none: 'None',
    format: 'Top {players, number}, best of {bestOf, number}.',
    thirdPlace: 'There is a third-place match.',
    othersPlayOn: 'The others play on.',
    starts: 'The better seed starts the first game, and starts alternate. A tie is half a point.',
    spread: 'A level match goes to its spread, and then to the better seed.',
    seed: 'A level match goes to the better seed.',
    'extra-game': 'A level match goes on until somebody wins a game.',
  },
  settings: {
    hint: 'After the planned rounds, each division’s best play knockout matches. A small division plays the largest playoff that it can fill.',
    players: 'Players in the playoff',
    top: 'Top {players, number}',
    bestOf: 'Most games in a match',
    whenLevel: 'If a match ends level',
    level: {
      spread: 'Its spread, then the better seed',
      seed: 'The better seed',
      'extra-game': 'An extra game',
    },
    thirdPlace: 'Third-place match',
    othersPlayOn: 'Those who did not qualify play on',
    locked:
      'Once a playoff has begun, its size and the number of rounds are fixed, and no decided match can be opened again.',
  },
  pairing: {
    title: 'Round {round, number} · Playoff',
    seeds: 'Seeds (optional)',
    seedsHint: 'Entrant numbers, best first. Left empty, the standings decide.',
    notNumbers: 'Type only entrant numbers, with spaces between them.',
    fromLatest: 'Pair them from the results that are in',
    drafted: 'Seeds: {names}',
    resting:
      '{count, plural, one {# player sits} other {# players sit}} this round out, with no bye or forfeit.',
    tied: 'There is a tie at the cut: {names}. The seeding rating decided, and then the order of entry. To decide otherwise, type the seeds and pair again.',
    over: 'The playoff is over.',
    inPlayoff: 'The players of a match can sit only with each other.',
  },
  review: {
    changed: 'A result has changed since the playoff was paired.',
    question: '{about}: paired as {paired}; the results give {due}.',
    open: 'not known yet',
    waits: 'The playoff goes on as it was paired until the director decides.',
    keep: 'Keep it as it is',
    redraw: 'Redraw',
    redrawing:
      'Each match whose players change is annulled, and starts afresh in the next round. Its games stay on record and rated, but decide no place. If such a match has a table without a result, take the round back or change the tables under Results.',
    replace: 'Change the seeds',
    newSeeds: 'New seeds',
    newSeedsHint: 'Entrant numbers, best first: for a reserve to replace somebody who left, say.',
  },
  finish: {
    undecided: 'The playoff is not over: {divisions}.',
    anyway: 'Finish without the playoff',
    confirm:
      'The standings stay as they are: an open final counts for whoever leads it, and an earlier match for the better seed.',
  },
} satisfies Translation<typeof tr>;
