'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { ButtonLink } from '../../ui/button.js';
import { Page } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Loaded } from '../../ui/states.js';
import { LinkTabs } from '../../ui/tabs.js';
import { Time } from '../../ui/time.js';
import { tournamentById, tournamentPath, UnlistedBadge } from '../tournaments/index.js';
import { DeskContext } from './context.js';
import { EntrantsTab } from './entrants-tab.js';
import { FinishTab } from './finish-tab.js';
import { LexiconWarning } from './lexicon-warning.js';
import { Disagreements } from './live-table.js';
import { PairingTab } from './pairing-tab.js';
import { DESK_TABS, deskPath, type DeskTab } from './paths.js';
import { PlayoffQuestions } from './playoff-review.js';
import { PrizesTab } from './prizes-tab.js';
import { ResultsTab } from './results-tab.js';
import { SettingsTab } from './settings-tab.js';
import { WithoutAccount } from './without-account.js';

const POLL_MS = 5_000;
const PANELS: Record<DeskTab, () => ReactNode> = {
  entrants: EntrantsTab,
  pairing: PairingTab,
  results: ResultsTab,
  prizes: PrizesTab,
  finish: FinishTab,
  settings: SettingsTab,
};

/** One tab of a tournament's desk. It keeps reading, because assistants work at the same time. */
export function Desk({ id, tab }: { id: string; tab: DeskTab }): ReactNode {
  const t = useTranslations('desk');
  const words = useTranslations('tournaments');
  const query = useResource(tournamentById(id), { refetchInterval: POLL_MS });
  const Panel = PANELS[tab];
  const hall = tournamentPath(id);
  return (
    <Loaded query={query} warnsWhenStale>
      {(tournament) => (
        <Page
          title={tournament.name}
          lead={
            <>
              <Time value={tournament.settings.startsOn} /> · {words(`status.${tournament.status}`)}{' '}
              <UnlistedBadge unlisted={tournament.unlisted} />
            </>
          }
          actions={
            <>
              <ButtonLink size="small" href={hall}>
                {t('links.standings')}
              </ButtonLink>
              <div className="wide-only">
                <ButtonLink size="small" href={`${hall}/projector`} target="_blank">
                  {t('links.projector')}
                </ButtonLink>
              </div>
              <ButtonLink size="small" href={`${hall}/judge`}>
                {t('links.judge')}
              </ButtonLink>
            </>
          }
        >
          {tournament.may.keepDesk ? (
            <DeskContext value={tournament}>
              <LinkTabs
                label={t('title')}
                links={DESK_TABS.map((each) => ({
                  href: deskPath(id, each),
                  label: t(`tabs.${each}`),
                }))}
              />
              <LexiconWarning tournament={tournament} tab={tab} />
              <PlayoffQuestions />
              {(tab === 'entrants' || tab === 'pairing') && <WithoutAccount />}
              <Disagreements />
              <Panel />
            </DeskContext>
          ) : (
            <Notice tone="warning">{t('notYours')}</Notice>
          )}
        </Page>
      )}
    </Loaded>
  );
}
