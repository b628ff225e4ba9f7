'use client';

import { EMPTY_BOARD, layTiles, squareAt, TILE_SETS, TURKISH, CENTRE } from '@istaka/rules';
import { Bot } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import { Board } from '../../board/board.js';
import { ButtonLink } from '../../ui/button.js';
import { Row } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { gamePath } from '../games/index.js';
import { nameOf } from '../players/index.js';
import styles from './home.module.css';
import { showcase } from './queries.js';

const NAME = [...'ISTAKA'].map((letter, at) => ({
  letter,
  blank: false,
  square: squareAt(CENTRE - 2 + at),
}));

/** The latest finished game, or the site's name until there is one. */
function Showcase(): ReactNode {
  const game = useList(showcase).data?.[0];
  if (!game) return <Board board={layTiles(EMPTY_BOARD, NAME, TURKISH)} tileSet={TURKISH} />;
  return (
    <Link href={gamePath(game.id)} className={styles.showcase}>
      <Board board={game.board.join('')} tileSet={TILE_SETS[game.tileSet]} />
      <small>
        {game.seats
          .map(({ playerId, score }) => `${nameOf(game.names, playerId)} ${score}`)
          .join(' · ')}
      </small>
    </Link>
  );
}

export function Hero(): ReactNode {
  const t = useTranslations('home');
  return (
    <div className={styles.hero}>
      <div className={styles.pitch}>
        <h1>{t('title')}</h1>
        <p>{t('lead')}</p>
        <Row>
          <ButtonLink href="/games/new" variant="primary">
            {t('invite')}
          </ButtonLink>
          <ButtonLink href="/games/new?opponent=bot">
            <Bot />
            {t('playBot')}
          </ButtonLink>
        </Row>
      </div>
      <Showcase />
    </div>
  );
}
