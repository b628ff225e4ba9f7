import type { Translation } from '../i18n/locales.js';
import type tr from './review.tr.js';

export default {
  title: 'Game review',
  toGame: 'To the game',
  notYet: 'A game under way is never reviewed. The review opens once it is over.',
  about:
    'The review sets each move beside the best that its rack allowed, and shows who was lucky with the bag. It takes a few seconds, and then anyone can read it.',
  ask: 'Review the game',
  logIn: 'Log in to ask for this',
  signUp: 'Sign up to ask for this',
  waiting: 'In the queue, or being worked out. You can leave this page.',
  failed: 'The analysis failed. Try again, and tell an admin if it fails once more.',
  reasons: {
    'english-tiles':
      'This game used the English tiles. The engine knows only what the Turkish ones are worth.',
    'many-players': 'The engine analyses only games for two.',
    'no-lexicon': 'This game has no lexicon, so it is not known which words were allowed.',
    'no-moves': 'This game has no moves to analyse.',
    'unknown-racks':
      'The sheet has no turn whose whole rack is known and whose tiles add up. Without the rack, nobody can say what else could have been played.',
    'no-endgame':
      'This game has no position with an empty bag and known racks. Only such a position can be solved.',
    'position-in-play':
      'A position on this sheet is the board of an online game under way. Try again when that game is over.',
  },
  gaps: {
    'unknown-rack': 'The whole rack was not written down, so this turn cannot be analysed.',
    'unknown-exchange':
      'The exchanged tiles were not written down, so this turn cannot be analysed.',
    'impossible-tiles':
      'The tiles on the rack and the board do not add up, so this turn cannot be analysed. See the game’s audit.',
    'illegal-placement':
      'The tiles cannot lie as they were written, so this turn cannot be analysed.',
    'after-the-end': 'By its own rules, the game was over before this turn.',
  },
  turn: 'Turn {turn, number} · {name}',
  previous: 'Previous turn',
  next: 'Next turn',
  topMove: 'No move had a higher equity',
  ranked: 'Ranked {rank, number} · {lost} equity lost',
  unranked: 'Not in the first thousand · {lost} equity lost',
  withdrawn: 'The word was not valid and was withdrawn, so the turn counts as a pass.',
  allowed:
    'This word was withdrawn, but the lexicon or a ruling allows it, so it is judged as played.',
  unlisted:
    'This play forms a word that is not in the lexicon. It stayed on the board, so its score counts.',
  emptyBag:
    'With the bag empty, equity is a rough guide and is left out of the summary. Solve the endgame for the exact answer.',
  equity: 'Equity',
  player: 'Player',
  move: 'Move',
  rank: 'Rank',
  lost: 'Lost',
  everyMove: 'Every move',
  moves: {
    best: 'Best moves',
    score: 'Score',
    played: 'played',
    pass: 'Pass',
    exchange: 'Exchange {tiles}',
  },
  closer: {
    simulate: 'Work out win chances',
    solve: 'Solve the endgame',
    chances: 'Win chances',
    percent: 'Percent',
    simulated:
      'Each move was played two turns on, over {samples, number} deals of the unseen tiles. ± is the error of sampling, and leaves out what the model gets wrong. The players are taken to be equal.',
    line: 'Best line',
    guessedLine: 'Likely line',
    value:
      'The position is worth {value} points to {name}, tiles left on the racks included. Time penalties and challenges are left out.',
    guessedValue:
      'The estimate is that the position is worth {value} points to {name}, tiles left on the racks included. Time penalties and challenges are left out.',
  },
  outcome: {
    fromHere: 'With best play from here,',
    afterPlayed: 'With best play after the move that was made,',
    wins: '{name} wins by {points, number}.',
    draw: 'the game is a draw.',
    certain:
      '{name} is certain to win, by at least {least, number} and probably by {points, number}.',
    open: 'the winner is not certain. The estimate has {name} ahead by {points, number}.',
    'open-draw': 'the winner is not certain. The estimate is a draw.',
    proven: 'Proven',
    unproven: 'Margin not proven',
    bounds: 'Certain bounds on the spread of {name}: at least {lower}, at most {upper}.',
    noBound: 'unknown',
  },
  summary: {
    title: 'The players',
    measure: 'Measure',
    top: 'Best move made',
    lost: 'Equity lost a move',
    luck: 'Luck with the bag',
    draws: 'Draws known',
    gaps: '{gaps, number} of the {turns, number} turns could not be analysed. Each says why.',
    equityHint:
      'Equity is a move’s score, plus what the tiles kept are worth in later turns. It knows nothing of opening or closing the board. A circled letter is a blank.',
    luckHint:
      'Luck is the points by which the best moves of the tiles drawn beat those of random draws. In two games of three it stays within the ± figure.',
  },
  bestPlay: {
    title: 'The endgame',
    ask: 'Who wins with best play?',
    position: 'Position',
    before: 'Before turn {turn, number}',
    last: 'The last position',
    hint: 'It counts this ruling’s remedies, and leaves out time penalties and challenges. It changes nothing by itself.',
    liveHint:
      'This game is live. Keep the answer from its players; your asking goes in the officials’ log. It counts this ruling’s remedies.',
  },
  links: {
    title: 'Analysis',
    evidence: 'Fair play: {name}',
    live: 'This game is not analysed while it is under way. The evidence on fair play covers only the players’ finished games.',
  },
} satisfies Translation<typeof tr>;
