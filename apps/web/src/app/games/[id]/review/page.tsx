import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { load, preload } from '../../../../api/server.js';
import { gamePath, replayOf } from '../../../../features/games/index.js';
import { GameReview, isReviewable, reviewOf } from '../../../../features/review/index.js';
import type { PageProps } from '../../../../page/props.js';
import { Provide } from '../../../../page/provide.js';
import { ButtonLink } from '../../../../ui/button.js';
import { Page } from '../../../../ui/layout.js';
import { Notice } from '../../../../ui/notice.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('review'))('title') };
}

export default async function ReviewRoute({ params }: PageProps<'id'>): Promise<ReactNode> {
  const t = await getTranslations('review');
  const { id } = await params;
  const isOffered = isReviewable((await load(replayOf(id))).game);
  if (isOffered) await preload(reviewOf(id));
  const toGame = (
    <ButtonLink size="small" href={gamePath(id)}>
      {t('toGame')}
    </ButtonLink>
  );
  return (
    <Provide messages={['replay', 'review']}>
      <Page title={t('title')} actions={toGame}>
        {isOffered ? <GameReview id={id} /> : <Notice>{t('notYet')}</Notice>}
      </Page>
    </Provide>
  );
}
