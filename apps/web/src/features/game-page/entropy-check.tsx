import { useTranslations } from 'next-intl';
import { useSyncExternalStore, type ReactNode } from 'react';
import { Notice } from '../../ui/notice.js';
import { useGame, entropyVerdict } from '../game/index.js';

const changesWithTheGame = () => () => undefined;

/** Shown only when the verdict is the one asked for. */
export function EntropyCheck({ when }: { when: 'present' | 'replaced' }): ReactNode {
  const t = useTranslations('game.entropy');
  const { game, mySeat } = useGame();
  const seat = game.seats[mySeat ?? -1];
  const verdict = useSyncExternalStore(
    changesWithTheGame,
    () => seat && entropyVerdict(game.id, seat),
    () => null,
  );
  return (
    verdict === when && <Notice tone={when === 'present' ? 'success' : 'danger'}>{t(when)}</Notice>
  );
}
