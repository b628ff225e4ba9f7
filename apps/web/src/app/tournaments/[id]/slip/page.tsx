import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { load, preload } from '../../../../api/server.js';
import { titled } from '../../../../features/hall/index.js';
import { PhoneSlipPage } from '../../../../features/phone-slip/index.js';
import {
  phoneSlipOf,
  tournamentById,
  tournamentPath,
} from '../../../../features/tournaments/index.js';
import { single, type PageProps } from '../../../../page/props.js';
import { Provide } from '../../../../page/provide.js';
import { Page } from '../../../../ui/layout.js';
import { Link } from '../../../../ui/link.js';
import { Notice } from '../../../../ui/notice.js';

export const generateMetadata = titled('slip');

export default async function SlipRoute({
  params,
  searchParams,
}: PageProps<'id'>): Promise<ReactNode> {
  const t = await getTranslations();
  const { id, name } = await load(tournamentById((await params).id));
  const code = single((await searchParams).code);
  if (code) await preload(phoneSlipOf(id, code));
  return (
    <Provide messages={['tournaments', 'liveTables']}>
      <Page
        title={t('hall.pages.slip')}
        lead={<Link href={tournamentPath(id)}>{name}</Link>}
        width="narrow"
      >
        {code ? (
          <PhoneSlipPage id={id} code={code} />
        ) : (
          <Notice>{t('liveTables.phone.noCode')}</Notice>
        )}
      </Page>
    </Provide>
  );
}
