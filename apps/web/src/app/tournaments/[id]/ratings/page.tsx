import type { ReactNode } from 'react';
import { preload } from '../../../../api/server.js';
import { Framed, loadView, titled } from '../../../../features/hall/index.js';
import { RatingReportTab, ratingReportOf } from '../../../../features/rating-report/index.js';
import type { PageProps } from '../../../../page/props.js';

export const generateMetadata = titled('ratings');

export default async function RatingReportPage(props: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await loadView(props);
  await preload(ratingReportOf(id, (await props.searchParams).inPool === 'true'));
  return (
    <Framed id={id} messages={['rankings', 'ratingReport']}>
      <RatingReportTab />
    </Framed>
  );
}
