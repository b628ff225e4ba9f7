import type { Translation } from '../i18n/locales.js';
import type tr from './how-to-play.tr.js';

export default {
  title: 'How to play',
  lead: 'Two, three or four play. You make a word on the board from the seven tiles on your rack, and then draw back up to seven. The highest score wins.',
  lessons: {
    first: {
      title: '1. Start in the middle',
      text: 'The first word has two letters or more and covers the centre square (H8), which doubles it. Words read left to right or top to bottom. Proper nouns and abbreviations do not count.',
    },
    joining: {
      title: '2. Join the tiles on the board',
      text: 'Lay your tiles in one row or column, without a gap, touching those already there. Every word that they form must be in the lexicon, and every one scores.',
    },
    bonus: {
      title: '3. Play all seven tiles',
      text: 'Laying all seven tiles in one turn adds {bonus, number} points. A blank stands for any letter but scores nothing: here the P is a blank.',
    },
  },
  tiles: {
    title: 'Tiles and premium squares',
    text: 'The bag holds {count, number} tiles. The number in the corner is a tile’s value, and the one below is how many there are.',
    one: '{name}: worth {value, number}, {count, number} in the bag',
    premiums: 'A premium square counts only in the turn in which a tile is laid on it.',
  },
  moves: {
    title: 'Other moves',
    exchange:
      '<strong>Exchange.</strong> If the bag holds enough, you may swap any of your tiles for new ones. It scores nothing and uses up your turn.',
    pass: '<strong>Pass.</strong> You may let your turn go by without playing.',
    challenge:
      '<strong>Challenge.</strong> In a classic game a word that is not in the lexicon is refused, at no cost. In a tournament game it stands unless the next player challenges it. A bad play comes off and that turn is lost; a good one earns its player 5 points.',
  },
  end: {
    title: 'How a game ends',
    when: 'Once the bag is empty, everyone has one more turn and the game ends. It also ends when everyone has passed twice in a row.',
    racks:
      'You lose the value of the tiles left on your rack. Whoever has played out gains the sum of those values.',
    tournament:
      'A tournament game goes on after the bag is empty until someone plays out, or until three rounds go by without a score. Whoever sets up a game may change these settings.',
  },
  twoLetters: {
    title: 'Two-letter words',
    text: '{count, plural, =0 {The current lexicon has no two-letter word.} other {These let you lay one word alongside another. The current lexicon has #.}}',
    approximate: 'This is the site’s default list, which is no official tournament list.',
    lists: 'Which list is in use?',
  },
} satisfies Translation<typeof tr>;
