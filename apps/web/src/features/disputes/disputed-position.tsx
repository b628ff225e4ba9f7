import type { Replay } from '@istaka/contracts';
import { EMPTY_BOARD, TILE_SETS } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Arithmetic } from '../../board/arithmetic.js';
import { Board } from '../../board/board.js';
import { Stack } from '../../ui/layout.js';
import { hasBoard } from '../game/index.js';
import { StepSummary } from '../replay/index.js';
import { seatNames } from '../sheets/index.js';

/** The board at the turn that a dispute points to, or else as it stands. */
export function DisputedPosition({
  turn,
  replay,
}: {
  turn: number | null;
  replay: Replay;
}): ReactNode {
  const t = useTranslations('disputes');
  const { game, steps } = replay;
  const players = seatNames(replay);
  const step = turn === null ? undefined : steps.find((each) => each.turn === turn);
  const play = step?.action.kind === 'play' ? step.action : null;
  const scores = game.seats.map(({ score }, seat) => `${players[seat] ?? ''} ${score}`).join(' – ');
  return (
    <Stack gap="small">
      {hasBoard(game) && (
        <Board
          board={(step ?? steps.at(-1))?.board ?? EMPTY_BOARD}
          tileSet={TILE_SETS[game.tileSet]}
          last={play?.tiles.map(({ square }) => square)}
        />
      )}
      {turn !== null && (
        <p>
          <strong>{t('turn', { turn })}</strong>
          {step && (
            <>
              {' '}
              · {players[step.seat ?? -1]} · <StepSummary step={step} />
            </>
          )}
        </p>
      )}
      {play?.play && <Arithmetic play={play.play} />}
      <small className="muted">
        {t(game.status === 'void' ? 'voidNow' : 'scoreNow', { scores })}
      </small>
    </Stack>
  );
}
