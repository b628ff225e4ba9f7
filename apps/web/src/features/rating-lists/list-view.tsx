'use client';

import type { RatingList } from '@istaka/contracts';
import { Download, Printer } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { apiUrl } from '../../api/address.js';
import { useList } from '../../api/hooks.js';
import { ButtonLink } from '../../ui/button.js';
import { Card, Page } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Paged } from '../../ui/states.js';
import { useSettled } from '../../ui/use-settled.js';
import { useUrlParams } from '../../ui/use-url-params.js';
import { AddressField, filtersOf, MAX_TEXT } from '../rankings/index.js';
import { EntriesTable } from './entries-table.js';
import { entriesOf, listPath } from './queries.js';
import { Lead, Legend, Signature } from './wording.js';

export function ListView({ list }: { list: RatingList }): ReactNode {
  const t = useTranslations('ratingLists');
  const language = useLocale();
  const { id, name, earlier } = list;
  const [params] = useUrlParams();
  const search = useSettled(filtersOf(params).search);
  const entries = useList(entriesOf(id, search));
  const csv = apiUrl('/rating-lists/{id}/export', { path: { id }, query: { language } });
  const actions = (
    <>
      <ButtonLink size="small" download href={csv}>
        <Download /> {t('export')}
      </ButtonLink>
      <ButtonLink size="small" href={`${listPath(id)}/print`}>
        <Printer /> {t('printout')}
      </ButtonLink>
    </>
  );
  return (
    <Page title={name} lead={<Lead {...list} />} actions={actions} width="medium">
      <AddressField name="search" type="search" label={t('search')} maxLength={MAX_TEXT} />
      <Card flush>
        <Paged list={entries} empty={t(search ? 'nobodyMatches' : 'nobody')}>
          {(items) => <EntriesTable entries={items} isCompared={earlier !== null} />}
        </Paged>
      </Card>
      <Legend earlier={earlier} />
      <Card title={t('signature.title')}>
        <p>{t('signature.about')}</p>
        <Signature {...list} />
      </Card>
      <Link href="/rating-lists">{t('all')}</Link>
    </Page>
  );
}
