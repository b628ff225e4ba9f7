import type { FAULT_CODES, Fault } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import { useResource } from '../../api/hooks.js';
import { Notice } from '../../ui/notice.js';
import { health } from './queries.js';

/** Read apart from the rest of the page, since it answers even while the database does not. */
export function Faults({ refetchInterval }: { refetchInterval: number }): ReactNode {
  const t = useTranslations('system.faults');
  const { data, failureReason } = useResource(health, { refetchInterval });
  const faults = (failureReason ? failureOf(failureReason) : data)?.faults ?? [];
  const textOf = ({ code, detail }: Fault): string => {
    const known = code as (typeof FAULT_CODES)[number];
    return t.has(known) ? t(known) : detail;
  };
  return faults.map((fault) => (
    <Notice key={fault.code} tone="danger">
      {textOf(fault)}
    </Notice>
  ));
}
