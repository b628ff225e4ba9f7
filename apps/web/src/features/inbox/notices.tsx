'use client';

import type { Inbox, Notice } from '@istaka/contracts';
import {
  Ban,
  ChartLine,
  Flag,
  Gavel,
  Mail,
  Play,
  Repeat,
  Scale,
  Undo2,
  UserCheck,
  UserX,
} from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { useAction, useResource } from '../../api/hooks.js';
import { Card } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Badge } from '../../ui/notice.js';
import { Empty, Loaded } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import { gamePath } from '../games/index.js';
import { dotted, nameOf } from '../players/index.js';
import styles from './inbox.module.css';
import { inbox } from './queries.js';

const ICONS = {
  invitation: Mail,
  'game-started': Play,
  rematch: Repeat,
  dispute: Flag,
  ruling: Gavel,
  appeal: Scale,
  disqualified: Ban,
  'disqualification-undone': Undo2,
  'rating-corrected': ChartLine,
  'claim-approved': UserCheck,
  'claim-refused': UserX,
};

function pathOf({ disputeId, gameId, players, tournament }: Notice, me: string): string {
  if (tournament) return `/tournaments/${tournament.id}`;
  if (disputeId) return `/disputes/${disputeId}`;
  return gameId ? gamePath(gameId) : `/players/${players[0] ?? me}`;
}

function useTitleOf(): (notice: Notice) => string {
  const t = useTranslations('inbox');
  return ({ kind, asOfficial, onAppeal }) => {
    if (kind !== 'dispute' && kind !== 'ruling' && kind !== 'appeal') return t(`kinds.${kind}`);
    return t(`${asOfficial ? 'asOfficial' : 'kinds'}.${onAppeal ? 'onAppeal' : kind}`);
  };
}

export function Notices({ me }: { me: string }): ReactNode {
  return (
    <Card flush>
      <Loaded query={useResource(inbox)}>{(value) => <NoticeList me={me} {...value} />}</Loaded>
    </Card>
  );
}

function NoticeList({ me, notices, names }: Inbox & { me: string }): ReactNode {
  const t = useTranslations('inbox');
  const format = useFormatter();
  const titleOf = useTitleOf();
  // Showing a notice marks it as read, but it stays labelled as new during this visit.
  const [readBefore] = useState(notices.find(({ unread }) => !unread)?.time ?? '');
  const { mutate: markRead } = useAction(
    (api, until: string) => api.post('/inbox/read', { body: { until } }),
    { refreshes: [inbox] },
  );
  const newestUnread = notices.find(({ unread }) => unread)?.time;
  useEffect(() => {
    if (newestUnread) markRead(newestUnread);
  }, [markRead, newestUnread]);

  if (notices.length === 0) return <Empty>{t('none')}</Empty>;
  const figure = (value: number): string =>
    format.number(value, { maximumFractionDigits: 2, useGrouping: false });
  const detailOf = ({ rating, players, tournament }: Notice): string => {
    if (tournament) return dotted(tournament.name, tournament.reason);
    if (rating) return `${figure(rating.before)} → ${figure(rating.after)}`;
    return players.map((player) => nameOf(names, player)).join(' – ');
  };
  return (
    <ol className={styles.notices}>
      {notices.map((notice, at) => {
        const Icon = ICONS[notice.kind];
        return (
          <li key={at}>
            <Link href={pathOf(notice, me)} className={styles.notice}>
              <Icon />
              <span className={styles.text}>
                <strong>{titleOf(notice)}</strong>
                <span>{detailOf(notice)}</span>
                <small className="muted">
                  <Time value={notice.time} />
                </small>
              </span>
              {notice.time > readBefore && <Badge tone="info">{t('new')}</Badge>}
            </Link>
          </li>
        );
      })}
    </ol>
  );
}
