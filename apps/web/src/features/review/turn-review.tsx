import type { ReviewedTurn } from '@istaka/contracts';
import { TURKISH, layTiles, type Board as Position } from '@istaka/rules';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Board } from '../../board/board.js';
import { TileRow } from '../../board/tile.js';
import { IconButton } from '../../ui/button.js';
import { Notice } from '../../ui/notice.js';
import { useGame } from '../game/index.js';
import { boardBefore } from '../replay/index.js';
import { CloserLook } from './closer-look.js';
import { MoveRows, type MoveRow, type ShownMove } from './move-rows.js';
import styles from './review.module.css';
import { useTenths } from './use-tenths.js';

type Judgement = NonNullable<ReviewedTurn['judgement']>;
type RankedMove = Judgement['best'][number] & { rank: number | null; played?: boolean };

/** The best moves, with the one that was made in its place among them or after them. */
function movesOf({ best, played, rank }: Judgement, board: Position): RankedMove[] {
  const effectOf = ({ move }: Judgement['best'][number]): string => {
    if (move.type === 'pass') return '';
    return move.type === 'place'
      ? layTiles(board, move.tiles, TURKISH)
      : move.tiles.toSorted().join('');
  };
  const others = best
    .map((move) => ({
      ...move,
      rank: 1 + best.filter(({ equity }) => equity > move.equity).length,
    }))
    .filter((move) => effectOf(move) !== effectOf(played));
  const at = Math.min((rank ?? Infinity) - 1, others.length);
  return [...others.slice(0, at), { ...played, rank, played: true }, ...others.slice(at)];
}

interface Props {
  reviewed: ReviewedTurn;
  /** To the turn before, or the one after. */
  step: (by: -1 | 1) => void;
  /** What follows in the column beside the board. */
  children: ReactNode;
}

/** The board stays on screen, so that a move is seen on it wherever in the lists it is picked. */
export function TurnReview({ reviewed, step, children }: Props): ReactNode {
  const t = useTranslations('review');
  const tenths = useTenths();
  const { steps, nameAt } = useGame();
  const { turn, seat, rack, bagCount, withdrawn, gap, judgement } = reviewed;
  const index = steps.findIndex((each) => each.turn === turn);
  const board = boardBefore(steps, index);
  const rows = (judgement ? movesOf(judgement, board) : []).map((move, at): MoveRow => ({
    ...move,
    id: `best ${at}`,
    board,
    mark: move.rank ?? '…',
    figure: tenths(move.equity),
  }));
  const [picked, setPicked] = useState<{ turn: number; move: ShownMove } | null>(null);
  const shown = picked?.turn === turn ? picked.move : rows.find(({ played }) => played);
  const choosing = { chosen: shown?.id, choose: (move: ShownMove) => setPicked({ turn, move }) };
  return (
    <div className={styles.layout}>
      <div className={styles.position}>
        <Board
          tileSet={TURKISH}
          board={shown?.board ?? steps[index]?.board ?? board}
          pending={shown?.move.type === 'place' ? shown.move.tiles : undefined}
        />
      </div>
      <div className={styles.panel}>
        <div>
          <div className={styles.turn}>
            <IconButton variant="quiet" label={t('previous')} onClick={() => step(-1)}>
              <ChevronLeft />
            </IconButton>
            <div aria-live="polite">
              <h2>{t('turn', { turn, name: nameAt(seat) })}</h2>
              <TileRow tiles={rack} tileSet={TURKISH} />
            </div>
            <IconButton variant="quiet" label={t('next')} onClick={() => step(1)}>
              <ChevronRight />
            </IconButton>
          </div>
          {judgement && (
            <>
              <p className={styles.verdict}>
                {judgement.rank === 1
                  ? t('topMove')
                  : t(judgement.rank ? 'ranked' : 'unranked', {
                      rank: judgement.rank ?? 0,
                      lost: tenths(judgement.lost),
                    })}
              </p>
              <MoveRows label={t('moves.best')} figure={t('equity')} rows={rows} {...choosing} />
            </>
          )}
        </div>
        {gap && <Notice>{t(`gaps.${gap}`)}</Notice>}
        {judgement?.played.unlisted && <Notice>{t(withdrawn ? 'withdrawn' : 'unlisted')}</Notice>}
        {judgement && withdrawn && !judgement.played.unlisted && <Notice>{t('allowed')}</Notice>}
        {judgement && bagCount === 0 && <small className="muted">{t('emptyBag')}</small>}
        {judgement && <CloserLook key={turn} {...{ reviewed, board }} {...choosing} />}
        {children}
      </div>
    </div>
  );
}
