'use client';

import type { RatingList } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { Link } from '../../ui/link.js';
import { Printout } from '../../ui/printout.js';
import { Empty, Loaded } from '../../ui/states.js';
import { CheckpointCode } from '../public-log/index.js';
import { Letterhead } from '../site/index.js';
import { EntriesTable } from './entries-table.js';
import { listPath, printoutOf } from './queries.js';
import { Lead, Legend, Signature } from './wording.js';

/** Anyone may read the paper, so it has masked names whoever prints it. */
export function ListPrintout({ list, origin }: { list: RatingList; origin: string }): ReactNode {
  const t = useTranslations('ratingLists');
  const whole = useResource(printoutOf(list.id));
  return (
    <Printout back={<Link href={listPath(list.id)}>{t('back')}</Link>} isEmpty={!whole.data}>
      <Letterhead />
      <h1>{list.name}</h1>
      <p>
        <Lead {...list} />
      </p>
      <Loaded query={whole}>
        {({ entries }) =>
          entries.length > 0 ? (
            <EntriesTable entries={entries} isCompared={list.earlier !== null} />
          ) : (
            <Empty>{t('nobody')}</Empty>
          )
        }
      </Loaded>
      <p>
        <Legend earlier={list.earlier} />
      </p>
      <Signature {...list} />
      <CheckpointCode origin={origin} />
    </Printout>
  );
}
