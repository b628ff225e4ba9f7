'use client';

import { GAME_KINDS, GAME_STATUSES } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Select } from '../../ui/field.js';
import { useUrlParams } from '../../ui/use-url-params.js';
import { PlayerPicker } from '../players/index.js';
import { ChosenPlayer } from './chosen-player.js';
import { filtersOf } from './filters.js';
import { GameList } from './game-list.js';
import styles from './game-list.module.css';
import { games } from './queries.js';

export function GameBrowser(): ReactNode {
  const t = useTranslations('games');
  const [params, setParams] = useUrlParams();
  const filters = filtersOf(params);
  const any = { value: '', label: t('filters.any') };
  const filtered = Object.values(filters).some((value) => value !== undefined);
  return (
    <>
      <div className={styles.filters}>
        <PlayerPicker
          label={t('filters.player')}
          onPick={({ playerId }) => setParams({ player: playerId })}
        />
        <Select
          label={t('filters.status')}
          value={filters.status ?? ''}
          options={[any, ...GAME_STATUSES.map((value) => ({ value, label: t(`status.${value}`) }))]}
          onChange={(status) => setParams({ status })}
        />
        <Select
          label={t('filters.kind')}
          value={filters.kind ?? ''}
          options={[any, ...GAME_KINDS.map((value) => ({ value, label: t(`kind.${value}`) }))]}
          onChange={(kind) => setParams({ kind })}
        />
        <Select
          label={t('filters.rating')}
          value={String(filters.rated ?? '')}
          options={[
            any,
            { value: 'true', label: t('rated') },
            { value: 'false', label: t('unrated') },
          ]}
          onChange={(rated) => setParams({ rated })}
        />
      </div>
      {filters.player && (
        <ChosenPlayer id={filters.player} onClear={() => setParams({ player: undefined })} />
      )}
      <GameList list={games(filters)} empty={t(filtered ? 'noneMatch' : 'none')} />
    </>
  );
}
