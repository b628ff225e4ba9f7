'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { Empty, Loaded } from '../../ui/states.js';
import { GameCards } from '../games/index.js';
import { Events } from './events.js';
import styles from './home.module.css';
import { home } from './queries.js';
import { Section } from './section.js';
import { TopPlayers } from './top-players.js';

/** What every visitor sees. Needs the `home`, `games` and `tournaments` messages. */
export function FrontPage(): ReactNode {
  const t = useTranslations('home');
  return (
    <Loaded query={useResource(home)}>
      {(front) => (
        <>
          <Events {...front} />
          <div className={styles.lists}>
            <Section title={t('watch')} more={{ href: '/games', label: t('allGames') }}>
              {front.games.length > 0 ? (
                <GameCards games={front.games} />
              ) : (
                <Empty>{t('noGames')}</Empty>
              )}
            </Section>
            <TopPlayers {...front} />
          </div>
        </>
      )}
    </Loaded>
  );
}
