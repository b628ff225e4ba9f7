import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useList, useResource } from '../../api/hooks.js';
import { Card } from '../../ui/layout.js';
import { useUrlParams } from '../../ui/use-url-params.js';
import { AmendableResults } from '../amendments/index.js';
import { ChosenPlayer, filtersOf, games } from '../games/index.js';
import { PlayerPicker, playerById } from '../players/index.js';
import { ReassignButton } from '../reassignments/index.js';
import styles from './imports.module.css';
import { imports } from './queries.js';

function ReassignPlayer({ importId, playerId }: { importId: string; playerId: string }): ReactNode {
  const name = useResource(playerById(playerId)).data?.displayName;
  return name && <ReassignButton scope="import" id={importId} people={[{ playerId, name }]} />;
}

export function ImportedResults({ importId }: { importId: string }): ReactNode {
  const t = useTranslations('imports.results');
  const [params, setParams] = useUrlParams();
  const { player } = filtersOf(params);
  const list = useList(games({ inImport: importId, player }), { staleTime: 0 });
  return (
    <Card title={t('title')} flush>
      <div className={styles.filter}>
        <PlayerPicker
          label={t('player')}
          onPick={({ playerId }) => setParams({ player: playerId })}
        />
        {player && <ChosenPlayer id={player} onClear={() => setParams({ player: undefined })} />}
        {player ? (
          <ReassignPlayer importId={importId} playerId={player} />
        ) : (
          <small className="muted">{t('toMove')}</small>
        )}
      </div>
      <AmendableResults list={list} label={t('title')} empty={t('none')} refreshes={[imports]} />
    </Card>
  );
}
