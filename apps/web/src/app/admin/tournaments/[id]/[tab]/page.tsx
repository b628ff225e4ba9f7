import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { load } from '../../../../../api/server.js';
import { requireAccount } from '../../../../../features/accounts/index.js';
import { Desk, DESK_TABS, deskPath } from '../../../../../features/desk/index.js';
import { tournamentById } from '../../../../../features/tournaments/index.js';
import type { PageProps } from '../../../../../page/props.js';
import { Provide } from '../../../../../page/provide.js';

export async function generateMetadata({ params }: PageProps<'id'>): Promise<Metadata> {
  const { name } = await load(tournamentById((await params).id));
  return { title: name, robots: { index: false } };
}

export default async function DeskPage({ params }: PageProps<'id' | 'tab'>): Promise<ReactNode> {
  const { id, tab: asked } = await params;
  const tab = DESK_TABS.find((each) => each === asked) ?? notFound();
  await requireAccount(deskPath(id, tab));
  await load(tournamentById(id));
  return (
    <Provide
      messages={[
        'desk',
        'liveTables',
        'pairing',
        'playoff',
        'tournaments',
        'spreadsheetProblems',
        'rankings',
        'ratingRules',
        'reassignments',
        'rules',
        'rulings',
        ...(tab === 'prizes' ? (['prizes', 'hall'] as const) : []),
      ]}
    >
      <Desk id={id} tab={tab} />
    </Provide>
  );
}
