import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { load, preload } from '../../../../api/server.js';
import { currentAccount } from '../../../../features/accounts/server-session.js';
import { GameAudit } from '../../../../features/audit/game-audit.js';
import { auditOfGame } from '../../../../features/audit/queries.js';
import { gamePath, replayOf } from '../../../../features/games/queries.js';
import { seatNames } from '../../../../features/sheets/seats.js';
import { hasRole } from '../../../../shell/navigation.js';
import type { PageProps } from '../../../../shell/page-props.js';
import { Provide } from '../../../../shell/provide.js';
import { ButtonLink } from '../../../../ui/button.js';
import { Page } from '../../../../ui/layout.js';
import { Notice } from '../../../../ui/notice.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('audit'))('title') };
}

export default async function AuditRoute({ params }: PageProps<'id'>): Promise<ReactNode> {
  const t = await getTranslations('audit');
  const { id } = await params;
  const replay = await load(replayOf(id));
  const { status, seats, kind } = replay.game;
  const live = status === 'waiting' || status === 'playing';
  const account = await currentAccount();
  const plays = seats.some(({ playerId }) => playerId === account?.playerId);
  const officiates =
    hasRole(account, 'referee') || (kind !== 'online' && hasRole(account, 'director'));
  if (!live) await preload(auditOfGame(id));
  return (
    <Provide messages={['audit', 'replay', 'sheets']}>
      <Page
        title={t('title')}
        lead={seatNames(replay).join(' – ')}
        width="medium"
        actions={
          <ButtonLink size="small" href={gamePath(id)}>
            {t('toGame')}
          </ButtonLink>
        }
      >
        {live && (plays || !officiates) ? (
          <Notice>{t('notYet')}</Notice>
        ) : (
          <GameAudit id={id} live={live} />
        )}
      </Page>
    </Provide>
  );
}
