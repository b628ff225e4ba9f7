import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { loadPublic } from '../../api/server.js';
import { filtersOf } from '../../features/rankings/index.js';
import { Results, resultsFor, SearchForm } from '../../features/search/index.js';
import type { PageProps } from '../../page/props.js';
import { Page } from '../../ui/layout.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('search'))('title'), robots: { index: false } };
}

export default async function SearchPage({ searchParams }: PageProps): Promise<ReactNode> {
  const t = await getTranslations('search');
  const { search } = filtersOf({ search: (await searchParams).q });
  return (
    <Page title={t('title')} lead={search ? undefined : t('lead')} width="medium">
      <SearchForm key={search} text={search} />
      {search && <Results results={await loadPublic(resultsFor(search))} />}
    </Page>
  );
}
