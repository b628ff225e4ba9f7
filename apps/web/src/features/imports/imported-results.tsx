import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import { Card } from '../../ui/layout.js';
import { useUrlParams } from '../../ui/use-url-params.js';
import { AmendableResults } from '../amendments/index.js';
import { ChosenPlayer, filtersOf, games } from '../games/index.js';
import { PlayerPicker } from '../players/index.js';
import styles from './imports.module.css';
import { imports } from './queries.js';

export function ImportedResults({ importId }: { importId: string }): ReactNode {
  const t = useTranslations('imports.results');
  const [params, setParams] = useUrlParams();
  const { player } = filtersOf(params);
  const list = useList(games({ origin: importId, player }), { staleTime: 0 });
  return (
    <Card title={t('title')} flush>
      <div className={styles.filter}>
        <PlayerPicker
          label={t('player')}
          onPick={({ playerId }) => setParams({ player: playerId })}
        />
        {player && <ChosenPlayer id={player} onClear={() => setParams({ player: undefined })} />}
      </div>
      <AmendableResults list={list} label={t('title')} empty={t('none')} refreshes={[imports]} />
    </Card>
  );
}
