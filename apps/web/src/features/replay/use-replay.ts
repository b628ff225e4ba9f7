import type { PlacedTile, Step } from '@istaka/rules';
import { useEffect, useState } from 'react';
import type { BoardProps } from '../../board/board.js';
import { tagBeside } from '../../board/score-tag.js';
import { useUrlParams } from '../../ui/use-url-params.js';
import { useGame } from '../game/index.js';
import { addressOf, boardBefore, lastPlayAt, stepNamedBy } from './steps.js';

const AUTOPLAY_MS = 1_400;
/** Safari refuses to change the address as fast as a scrubber moves. */
const ADDRESS_DELAY_MS = 200;

export interface ReplayState {
  readonly index: number;
  /** Undefined until the game has started. */
  readonly step: Step | undefined;
  /** The game as it stands is on show, and new moves are followed. */
  readonly isLatest: boolean;
  readonly goTo: (index: number) => void;
  readonly autoplay: boolean;
  readonly toggleAutoplay: () => void;
  /** Another play, shown in place of this step's own. */
  readonly suggestion: readonly PlacedTile[] | null;
  readonly suggest: (tiles: readonly PlacedTile[] | null) => void;
  readonly boardProps: BoardProps;
}

/** Which position of the game is on show. */
export function useReplay(): ReplayState {
  const { game, steps, tileSet } = useGame();
  const [params, setParams] = useUrlParams();
  const [chosen, choose] = useState(() => stepNamedBy(steps, params));
  const [suggestion, suggest] = useState<readonly PlacedTile[] | null>(null);
  const [autoplay, setAutoplay] = useState(false);
  const last = steps.length - 1;
  const isLatest = chosen === null || chosen >= last;
  const index = isLatest ? last : chosen;
  const step = steps[index];

  useEffect(() => {
    if (!autoplay) return undefined;
    const timer = setTimeout(() => {
      const more = index + 1 < last;
      choose(more ? index + 1 : null);
      setAutoplay(more);
      suggest(null);
    }, AUTOPLAY_MS);
    return () => clearTimeout(timer);
  }, [autoplay, index, last]);

  const address = addressOf(steps, isLatest ? null : index);
  const addressed = address.turn === params.turn && address.step === params.step;
  useEffect(() => {
    if (addressed) return undefined;
    const timer = setTimeout(
      () => setParams({ turn: address.turn, step: address.step }),
      ADDRESS_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [addressed, address.turn, address.step, setParams]);

  // A link to the last turn must not hold the page there once the game moves on.
  if (chosen !== null && isLatest) choose(null);

  const goTo = (target: number): void => {
    choose(target >= last ? null : Math.max(0, target));
    suggest(null);
    setAutoplay(false);
  };
  const toggleAutoplay = (): void => {
    if (isLatest) goTo(0);
    setAutoplay(!autoplay);
  };

  const board = step && !isLatest ? step.board : game.board.join('');
  const boardProps = suggestion
    ? { tileSet, board: boardBefore(steps, index), pending: suggestion }
    : {
        tileSet,
        board,
        ...(step?.board === board && { last: lastPlayAt(steps, index), tag: scoreTag(step) }),
      };
  return { index, step, isLatest, goTo, autoplay, toggleAutoplay, suggestion, suggest, boardProps };
}

function scoreTag({ action }: Step): BoardProps['tag'] {
  return action.kind === 'play' ? tagBeside(action.play) : undefined;
}
