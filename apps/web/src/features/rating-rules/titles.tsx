'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Card } from '../../ui/layout.js';
import { Loaded } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { titles } from './queries.js';
import { TitlesDialog } from './titles-dialog.js';

export function TitleList({ mayEdit }: { mayEdit: boolean }): ReactNode {
  const t = useTranslations('ratingRules.titles');
  const words = useTranslations('rankings');
  const [isOpen, setOpen] = useState(false);
  const query = useResource(titles);
  const edit = mayEdit && (
    <Button size="small" onClick={() => setOpen(true)}>
      {t('edit')}
    </Button>
  );
  return (
    <Card title={t('title')} actions={edit}>
      <Loaded query={query}>
        {({ titles: items }) => (
          <>
            <p className="muted">{t(items.length > 0 ? 'about' : 'none')}</p>
            {items.length > 0 && (
              <Table
                label={t('title')}
                items={items}
                keyOf={(title) => items.indexOf(title)}
                columns={[
                  { header: t('name'), cell: ({ name }) => name },
                  { header: words('pool'), cell: ({ pool }) => words(`pools.${pool ?? 'all'}`) },
                  { header: words('rating'), numeric: true, cell: ({ rating }) => rating },
                  {
                    header: words('games'),
                    numeric: true,
                    cell: ({ minimumGames }) => minimumGames,
                  },
                ]}
              />
            )}
            {isOpen && <TitlesDialog stored={items} onClose={() => setOpen(false)} />}
          </>
        )}
      </Loaded>
    </Card>
  );
}
