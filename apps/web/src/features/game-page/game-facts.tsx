import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Facts } from '../../ui/layout.js';
import styles from '../../ui/panel.module.css';
import { Time } from '../../ui/time.js';
import { useGame } from '../game/index.js';
import { useRuleFacts } from '../rules/index.js';
import { DealFacts } from './deal-check.js';

export function GameFacts(): ReactNode {
  const t = useTranslations();
  const { game, names } = useGame();
  const rules = useRuleFacts(game.rules, names);
  const items = [
    {
      label: t('game.facts.date'),
      value: <Time value={game.ending?.playedOn ?? game.createdAt} />,
    },
    {
      label: t('games.filters.kind'),
      value: `${t(`games.kind.${game.kind}`)} · ${t(game.rated ? 'games.rated' : 'games.unrated')}`,
    },
    ...(game.botLevel
      ? [{ label: t('rules.botLevel.label'), value: t(`rules.botLevel.names.${game.botLevel}`) }]
      : []),
    ...(game.kind === 'online' ? rules : []),
    ...(game.lexicon
      ? [
          {
            label: t('game.facts.lexicon'),
            value: <code title={game.lexicon}>{game.lexicon.slice(0, 12)}</code>,
          },
        ]
      : []),
  ];
  return (
    <div className={styles.panel}>
      <Facts items={items} />
      <DealFacts />
    </div>
  );
}
