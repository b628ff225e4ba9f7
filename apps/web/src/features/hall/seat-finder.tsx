import type { TournamentEntrant } from '@istaka/contracts';
import { useFormatter, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { TextField } from '../../ui/field.js';
import { Card, Stack } from '../../ui/layout.js';
import { Loaded } from '../../ui/states.js';
import { useSettled } from '../../ui/use-settled.js';
import { useUrlParams } from '../../ui/use-url-params.js';
import { hallTable, useDivisionTitle } from '../tournaments/index.js';
import { placementsByName } from './by-name.js';
import { useRound, useShown } from './context.js';
import { findEntrants } from './find-entrants.js';
import styles from './hall.module.css';
import { viewOf } from './view.js';

const MOST_SHOWN = 5;

/** "Where do I sit?", for a player without an account. It looks in every division. */
export function SeatFinder(): ReactNode {
  const t = useTranslations('liveTables.finder');
  const { tournament, nameOf } = useShown();
  // Kept in the address, so that the phone shows the next round's table after a reload too.
  const [asked, ask] = useUrlParams();
  const [typed, setTyped] = useState(asked.find ?? '');
  const wanted = useSettled(typed);
  if (tournament.status !== 'running' || tournament.settings.mode !== 'board') return null;
  const found = findEntrants(tournament.entrants, nameOf, wanted);
  return (
    <div className="screen-only">
      <TextField
        label={t('label')}
        placeholder={t('placeholder')}
        type="search"
        autoComplete="off"
        maxLength={80}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          ask({ find: target.value || undefined });
        }}
      />
      <div aria-live="polite" className={styles.found}>
        {wanted.trim() && (
          <Stack gap="small">
            {found.slice(0, MOST_SHOWN).map((entrant) => (
              <Seat key={entrant.number} entrant={entrant} />
            ))}
            {found.length === 0 && <p className="muted">{t('nobody')}</p>}
            {found.length > MOST_SHOWN && (
              <p className="muted">{t('more', { count: found.length - MOST_SHOWN })}</p>
            )}
          </Stack>
        )}
      </div>
    </div>
  );
}

function Seat({ entrant }: { entrant: TournamentEntrant }): ReactNode {
  const t = useTranslations();
  const divisionTitle = useDivisionTitle();
  const format = useFormatter();
  const { tournament, nameOf } = useShown();
  const { number } = entrant;
  const view = viewOf(tournament, { division: entrant.division });
  const query = useRound(view, number);
  const about = [
    `#${number}`,
    tournament.divisions.length > 1 && divisionTitle(view.division.name),
    view.round > 0 && t('tournaments.roundNumber', { round: view.round }),
  ];
  return (
    <Card>
      <p>
        <strong>{nameOf(number)}</strong>{' '}
        <span className="muted">{about.filter(Boolean).join(' · ')}</span>
      </p>
      {view.round === 0 ? (
        <p>{t('hall.rounds.none')}</p>
      ) : (
        <Loaded query={query}>
          {(round) => {
            const own = placementsByName(round, nameOf).find((each) => each.entrant === number);
            if (!own) return <p>{t('liveTables.finder.unpaired')}</p>;
            if (typeof own.table !== 'number') return <p>{t(`tournaments.${own.table}`)}</p>;
            return (
              <p>
                <strong className={styles.tableFound}>
                  {t('tournaments.tableNumber', { table: hallTable(view.division, own.table) })}
                </strong>{' '}
                {t('liveTables.finder.against', { others: format.list(own.opponents.map(nameOf)) })}{' '}
                {own.starts && t('hall.mine.starts')}
              </p>
            );
          }}
        </Loaded>
      )}
    </Card>
  );
}
