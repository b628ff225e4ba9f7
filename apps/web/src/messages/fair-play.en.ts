import type { Translation } from '../i18n/locales.js';
import type tr from './fair-play.tr.js';

export default {
  title: 'Evidence on fair play',
  refereesOnly:
    'This page is only for referees. A tournament’s own referee sees only its games, and nobody sees their own evidence or a game in which they played.',
  notYet: 'Nobody is shown evidence from a game under way.',
  noVerdict:
    'This is evidence, never a verdict. An honest player can fall outside the usual range, above all one who is stronger than their rating. Staying inside it clears nobody. Do not rule on these figures alone.',
  over: 'Over',
  scopes: {
    game: 'This game',
    tournament: 'The tournament',
    period: 'A period',
  },
  from: 'First day',
  to: 'Last day',
  show: 'Show this period',
  unmeasured: 'Of the games of the player and their peers, {count, number} still to be measured.',
  ask: 'Measure the games',
  noGames:
    'The player has no finished game with moves here. Games in which you played do not count.',
  leftOut:
    '{count, plural, one {# game} other {# games}} could not be measured. It takes two players, the Turkish tiles, and at least nine racks in ten.',
  basis:
    '{games, plural, one {# game} other {# games}}, beside {peers, plural, one {# player} other {# players}} rated {rating} ± {range, number}.',
  truncated: 'Only the latest {count, number} games count.',
  unrated: 'The player has no rated game, so the rating may say nothing of their strength.',
  fewGames:
    'Too few games. With fewer than {count, number}, no figure is marked as usual or unusual.',
  fewPeers:
    'Too few players of like rating. Nothing is marked without {count, number} whose moves are on record.',
  player: 'The player',
  peers: 'Players of like rating',
  interval: '(interval {low} – {high})',
  range: '(usual range {low} – {high})',
  standings: {
    below: 'Below the usual range',
    within: 'Usual',
    above: 'Above the usual range',
  },
  measures: {
    topPlays: {
      title: 'Top play found where it was hard',
      hint: 'Hard positions: {count, number}. A position is hard when its top play is worth 15 more than any move with short, common words.',
    },
    equityLost: {
      title: 'Equity lost a move',
      hint: 'Moves with tiles in the bag: {count, number}. The lower it is, the closer to the engine.',
    },
    rareWords: {
      title: 'Rare words',
      hint: 'Words played: {count, number}. A word counts as rare when the spelling dictionary hardly inflects it, which is a rough guide.',
    },
    seconds: {
      title: 'Seconds a move',
      hint: 'Timed moves: {count, number}. Only online games with a clock have them, and they depend on its length.',
    },
    blanks: {
      title: 'Blanks drawn for each one expected',
      hint: '{count, number} drawn, and {expected} expected. In an online game the server draws the tiles.',
    },
  },
  reading:
    'The player’s interval is one of 95% confidence. The usual range is where 99 in 100 players of like rating would lie over as many moves. Look at many players or periods, and you will find one outside it by chance alone.',
  tested:
    'In a trial with simulated players, fewer than one honest player in 100 looked as if they used a word finder; among people it may be more. Help on every move takes ten to twenty games to show. Occasional help mostly goes unseen.',
} satisfies Translation<typeof tr>;
