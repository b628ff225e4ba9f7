'use client';

import type { LikelyDouble } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useAction, useList } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Card, Columns, Row, Rows, Stack } from '../../ui/layout.js';
import { Badge, ErrorNotice } from '../../ui/notice.js';
import { Paged } from '../../ui/states.js';
import { Chosen, useMerging } from '../players/index.js';
import { likelyDoubles } from './queries.js';

export function LikelyDoubles(): ReactNode {
  const t = useTranslations('register.doubles');
  return (
    <Card flush>
      <Paged list={useList(likelyDoubles)} empty={t('none')}>
        {(items) => (
          <Rows>
            {items.map((pair) => (
              <Pair key={`${pair.one.playerId} ${pair.other.playerId}`} {...pair} />
            ))}
          </Rows>
        )}
      </Paged>
    </Card>
  );
}

function Pair({ code, one, other }: LikelyDouble): ReactNode {
  const t = useTranslations('register.doubles');
  const merging = useMerging();
  const keepApart = useAction(
    (api) =>
      api.put('/players/{id}/distinct-from/{other}', {
        path: { id: one.playerId, other: other.playerId },
      }),
    { refreshes: [likelyDoubles] },
  );
  // An account must remain. Otherwise the longer history does, as the likelier spelling.
  const otherRemains = other.hasAccount || (!one.hasAccount && other.games > one.games);
  const [leaving, remaining] = otherRemains ? [one, other] : [other, one];
  return (
    <li>
      <Stack gap="small">
        <Columns of="fields">
          <Chosen player={one} />
          <Chosen player={other} />
        </Columns>
        <ErrorNotice error={merging.error ?? keepApart.error} />
        <Row justify="between">
          <Badge>{t(code)}</Badge>
          <Row>
            <Button size="small" busy={keepApart.isPending} onClick={() => keepApart.mutate()}>
              {t('twoPeople')}
            </Button>
            <Button
              size="small"
              busy={merging.busy}
              onClick={() => merging.ask(leaving.playerId, remaining.playerId)}
            >
              {t('merge')}
            </Button>
          </Row>
        </Row>
      </Stack>
      {merging.dialog}
    </li>
  );
}
