import type { Player } from '@istaka/contracts';
import { Bot, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { Row } from '../../ui/layout.js';
import { labelOf, PlayerPicker } from '../players/index.js';

const MOST_OPPONENTS = 3;

interface OpponentsProps {
  me: string;
  bot: Player;
  opponents: readonly Player[];
  onChange: (opponents: readonly Player[]) => void;
}

export function Opponents({ me, bot, opponents, onChange }: OpponentsProps): ReactNode {
  const t = useTranslations('newGame');
  const isFull = opponents.length >= MOST_OPPONENTS;
  const canSit = ({ playerId, hasAccount }: Player): boolean =>
    (hasAccount || playerId === bot.playerId) &&
    playerId !== me &&
    !opponents.some((seated) => seated.playerId === playerId);
  const add = (player: Player): void => onChange([...opponents, player]);
  return (
    <>
      <PlayerPicker label={t('addPlayer')} accepts={canSit} disabled={isFull} onPick={add} />
      <Row>
        {opponents.map((player) => (
          <Button
            key={player.playerId}
            variant="primary"
            size="small"
            aria-label={t('remove', { name: labelOf(player) })}
            onClick={() => onChange(opponents.filter((other) => other !== player))}
          >
            {labelOf(player)}
            <X />
          </Button>
        ))}
        {!isFull && canSit(bot) && (
          <Button size="small" onClick={() => add(bot)}>
            <Bot />
            {t('addBot')}
          </Button>
        )}
      </Row>
    </>
  );
}
