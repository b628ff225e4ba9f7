import type { Finding, SheetPlacementCode, Tile } from '@istaka/rules';

const PLACEMENT_TEXTS: Readonly<Record<SheetPlacementCode, string>> = {
  'square-occupied': 'the word lays a letter over a different one',
  'not-in-line': 'the tiles are not in one line',
  'gap-in-word': 'the word has a gap',
  'centre-not-covered': 'the first word does not cover the centre',
  'too-few-tiles': 'the play lays too few tiles',
  'not-connected': 'the word touches no tile on the board',
  'off-board': 'the word runs off the board',
  'square-empty': 'a "." stands over an empty square',
  'unknown-letter': 'a letter is not in the tile set',
  'too-many-tiles': 'the play lays more than seven tiles',
};

const spelled = (tiles: readonly Tile[]): string => tiles.join('') || 'no tiles';

export function findingText(finding: Finding): string {
  switch (finding.kind) {
    case 'wrong-score':
    case 'wrong-total':
    case 'wrong-penalty':
    case 'wrong-out-bonus':
      return `${finding.kind.replaceAll('-', ' ')}: recorded ${finding.recorded}, computed ${finding.computed}`;
    case 'illegal-placement':
      return `wrong placement: ${PLACEMENT_TEXTS[finding.code]}`;
    case 'too-many-of-letter':
      return `the board holds ${finding.onBoard} × ${finding.tile}, but the set has ${finding.inSet}`;
    case 'nothing-to-withdraw':
      return 'this player has no play to withdraw';
    case 'repeated-ending':
      return 'this player already has a rack penalty or an out bonus';
    case 'no-such-seat':
      return `there is no player ${finding.seat + 1}`;
    case 'unlisted-words':
      return `not in the word list: ${finding.words.join(', ')}`;
    case 'rack-too-long':
      return `the rack has ${finding.count} tiles`;
    case 'tiles-not-on-rack':
      return `the rack does not hold ${spelled(finding.tiles)}`;
    case 'tiles-not-left':
      return `the rack holds ${spelled(finding.tiles)}, of which no more are left`;
    case 'impossible-exchange':
      return `an exchange of ${finding.count} is not possible, with ${finding.inBag} in the bag`;
    case 'two-turns-running':
      return 'this player also took the turn before: a line may be missing';
    case 'wrong-final-racks':
      return `the out bonus is for ${spelled(finding.tiles)}, but ${leftOver(finding.left)}`;
    case 'unmatched-ending':
      return `the out bonus is for ${spelled(finding.credited)}, but the penalties are for ${spelled(finding.debited)}`;
  }
}

/** Three full racks: any more, and the bag cannot be empty. */
const MOST_LEFT = 21;

function leftOver(tiles: readonly Tile[]): string {
  return tiles.length > MOST_LEFT
    ? `${tiles.length} tiles are not on the board`
    : `the board leaves ${spelled(tiles)}`;
}
