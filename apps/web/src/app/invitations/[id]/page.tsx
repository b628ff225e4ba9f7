import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { load } from '../../../api/server.js';
import { InvitationView, invitationById } from '../../../features/invitations/index.js';
import { nameOf } from '../../../features/players/index.js';
import type { PageProps } from '../../../page/props.js';
import { Provide } from '../../../page/provide.js';
import { Page } from '../../../ui/layout.js';

async function headingOf(id: string): Promise<{ title: string; lead: string }> {
  const t = await getTranslations('invitations');
  const { players, names, seats } = await load(invitationById(id));
  return { title: t('title'), lead: t('lead', { name: nameOf(names, players[0]), seats }) };
}

export async function generateMetadata({ params }: PageProps<'id'>): Promise<Metadata> {
  const { title, lead } = await headingOf((await params).id);
  return { title, description: lead, robots: { index: false } };
}

export default async function InvitationPage({ params }: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await params;
  const heading = await headingOf(id);
  return (
    <Provide messages={['invitations', 'rules']}>
      <Page {...heading} width="medium">
        <InvitationView id={id} />
      </Page>
    </Provide>
  );
}
