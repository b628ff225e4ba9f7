import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { load, preload } from '../../../../api/server.js';
import { GameAudit } from '../../../../features/audit/index.js';
import { auditOfGame, authorityIn, gamePath, replayOf } from '../../../../features/games/index.js';
import { seatNames } from '../../../../features/sheets/index.js';
import type { PageProps } from '../../../../page/props.js';
import { Provide } from '../../../../page/provide.js';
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
  const { status, kind } = replay.game;
  const live = status === 'waiting' || status === 'playing';
  const { referee, officiate } = await load(authorityIn(id));
  const mayLook = kind === 'online' ? referee : officiate;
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
        {live && !mayLook ? <Notice>{t('notYet')}</Notice> : <GameAudit id={id} live={live} />}
      </Page>
    </Provide>
  );
}
