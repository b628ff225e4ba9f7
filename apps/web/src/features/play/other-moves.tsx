import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import type { RackSlot } from '../../board/laying.js';
import { Button } from '../../ui/button.js';
import { useGame } from '../game/index.js';
import { ChallengeDialog } from './challenge-dialog.js';
import { EndingWarning } from './ending-warning.js';
import { ExchangeDialog } from './exchange-dialog.js';
import { MoveDialog } from './move-dialog.js';

type Kind = 'pass' | 'exchange' | 'challenge';

/** Pass, exchange and challenge. Each asks first, since none can be taken back. */
export function OtherMoves({
  myTurn,
  slots,
  onMoved,
}: {
  myTurn: boolean;
  slots: readonly RackSlot[];
  onMoved: () => void;
}): ReactNode {
  const t = useTranslations('play');
  const { game } = useGame();
  // A question belongs to its turn: it must not come back on the next one.
  const [asked, setAsked] = useState<{ kind: Kind; turn: number } | null>(null);
  const open = myTurn && asked?.turn === game.turns ? asked.kind : null;
  const ask = (kind: Kind) => () => setAsked({ kind, turn: game.turns });
  const onClose = (): void => setAsked(null);
  const passing = game.awaitsAcceptance ? 'accept' : 'pass';
  const passEnds = passing === 'pass' && game.endingMoves?.includes('pass');
  return (
    <>
      {game.rules.challenge !== 'void' && (
        <Button disabled={!myTurn || !game.challengeable} onClick={ask('challenge')}>
          {t('challenge.button')}
        </Button>
      )}
      <Button disabled={!myTurn} onClick={ask('pass')}>
        {t(`${passing}.button`)}
      </Button>
      {!game.awaitsAcceptance && (
        <Button
          disabled={!myTurn || game.bagCount < game.rules.exchangeMinimum}
          onClick={ask('exchange')}
        >
          {t('exchange.button')}
        </Button>
      )}
      {open === 'pass' && (
        <MoveDialog
          title={t(`${passing}.title`)}
          confirmLabel={t(`${passing}.confirm`)}
          move={{ type: 'pass' }}
          onClose={onClose}
          onMoved={onMoved}
        >
          {passEnds ? <EndingWarning outcomes={['pass']} /> : <p>{t(`${passing}.text`)}</p>}
        </MoveDialog>
      )}
      {open === 'exchange' && <ExchangeDialog slots={slots} onClose={onClose} onMoved={onMoved} />}
      {open === 'challenge' && game.challengeable && (
        <ChallengeDialog words={game.challengeable} onClose={onClose} />
      )}
    </>
  );
}
