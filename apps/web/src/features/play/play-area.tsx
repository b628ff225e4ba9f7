import type { PlacedTile } from '@istaka/rules';
import { Shuffle, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, type ReactNode } from 'react';
import { Board } from '../../board/board.js';
import { KeyboardHelp } from '../../board/keyboard-help.js';
import { Rack } from '../../board/rack.js';
import { useLaying } from '../../board/use-laying.js';
import { Button, IconButton } from '../../ui/button.js';
import { Notice } from '../../ui/notice.js';
import { useSettled } from '../../ui/use-settled.js';
import { useGame } from '../game/index.js';
import type { ReplayState } from '../replay/index.js';
import { MoveRefusal } from './move-refusal.js';
import { OtherMoves } from './other-moves.js';
import styles from './play.module.css';
import { TableTools } from './table-tools.js';
import { TurnPrompt } from './turn-prompt.js';
import { useMove } from './use-move.js';

const STALLED_MS = 1_500;

/** The board, rack and buttons of a seated player. Tiles can be laid ahead of one's turn. */
export function PlayArea({ replay }: { replay: ReplayState }): ReactNode {
  const t = useTranslations('play');
  const { game, tileSet, mySeat } = useGame();
  const seat = game.seats[mySeat ?? -1];
  const myTurn = game.toMove === seat?.playerId;
  const move = useMove();
  const laying = useLaying({
    board: game.board.join(''),
    tileSet,
    rack: seat?.rack ?? [],
    onEnter: () => submit(),
  });
  const canPlay = myTurn && laying.play !== null && !game.awaitsAcceptance && replay.isLatest;
  const submit = (): void => {
    if (canPlay && !move.isPending) move.send({ type: 'place', tiles: [...laying.tiles] });
  };
  const sent = move.sent?.move.type === 'place' ? move.sent.move.tiles : [];
  const isUnderWay = move.isPending && move.sent?.seen.turns === game.turns && myTurn;
  const isStalled = useSettled(isUnderWay, STALLED_MS) && isUnderWay;
  // Taking the tiles back is taking the play back.
  const isTakenBack = isUnderWay && !sameTiles(sent, laying.tiles);
  const { cancel } = move;
  useEffect(() => {
    if (isTakenBack) cancel();
  }, [isTakenBack, cancel]);
  const refusal = sameTiles(sent, laying.tiles) ? move.error : null;
  const isLaying = laying.tiles.length > 0 || laying.boardProps.input?.cursor;
  const { tag } = isLaying ? laying.boardProps : replay.boardProps;

  return (
    <>
      <div data-play-board>
        {replay.isLatest ? (
          <Board {...replay.boardProps} {...laying.boardProps} tag={tag} />
        ) : (
          <Board {...replay.boardProps} />
        )}
      </div>
      <div className={styles.controls} data-play-controls>
        <div className={styles.hand}>
          <div className={styles.tools}>
            <IconButton label={t('shuffle')} onClick={laying.shuffle}>
              <Shuffle />
            </IconButton>
            <IconButton label={t('recall')} onClick={laying.recall}>
              <Undo2 />
            </IconButton>
          </div>
          <div className={styles.rack}>
            <Rack {...laying.rackProps} />
          </div>
          <div className={styles.tools}>
            <TableTools replay={replay} />
          </div>
          <div className={styles.turn} hidden={!replay.isLatest}>
            <TurnPrompt myTurn={myTurn} laying={laying} />
            <div className={styles.moves}>
              <OtherMoves
                myTurn={myTurn && !move.isPending}
                slots={laying.rackProps.slots}
                onMoved={laying.recall}
              />
              {!game.awaitsAcceptance && (
                <Button
                  variant="primary"
                  disabled={!canPlay}
                  busy={move.isPending}
                  onClick={submit}
                >
                  {laying.play ? t('playFor', { score: laying.play.score }) : t('play')}
                </Button>
              )}
            </div>
          </div>
        </div>
        {!replay.isLatest && (
          <Notice
            action={
              <Button size="small" onClick={() => replay.goTo(Infinity)}>
                {t('backToGame')}
              </Button>
            }
          >
            {t('lookingBack')}
          </Notice>
        )}
        {isStalled && (
          <Notice
            tone="warning"
            action={
              <Button size="small" onClick={cancel}>
                {t('stalled.cancel')}
              </Button>
            }
          >
            {t('stalled.text')}
          </Notice>
        )}
        <MoveRefusal error={refusal} />
        <KeyboardHelp />
      </div>
      {laying.overlay}
    </>
  );
}

function sameTiles(a: readonly PlacedTile[], b: readonly PlacedTile[]): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
