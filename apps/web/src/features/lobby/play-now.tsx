'use client';

import type { BotLevel } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { ButtonLink } from '../../ui/button.js';
import { Card } from '../../ui/layout.js';
import { useAccount, useEntry } from '../accounts/index.js';
import { LevelPicker } from '../new-game/index.js';
import styles from './lobby.module.css';
import { PlayBot } from './play-bot.js';

/** The ways into a game: the bot at a chosen level, the lobby, and a game of one's own making. */
export function PlayNow({ inLobby }: { inLobby?: boolean }): ReactNode {
  const t = useTranslations();
  const [level, setLevel] = useState<BotLevel>('beginner');
  const isStranger = useAccount() === null;
  const { mayPlay } = useEntry();
  return (
    <Card>
      <div className={styles.playNow}>
        <div className={styles.ways}>
          <PlayBot level={level} />
          <LevelPicker compact value={level} onChange={setLevel} />
          <small className="muted">
            {t('lobby.level', {
              level: t(`rules.botLevel.names.${level}`),
              hint: t(`rules.botLevel.hints.${level}`),
            })}{' '}
            {isStranger && mayPlay && t('lobby.noAccountNeeded')}
          </small>
          <div className={styles.withPeople}>
            {!inLobby && <ButtonLink href="/lobby">{t('lobby.findOpponent')}</ButtonLink>}
            <ButtonLink href="/games/new">{t('lobby.setUpGame')}</ButtonLink>
          </div>
        </div>
      </div>
    </Card>
  );
}
