import type { Finding } from '@istaka/rules';
import { CircleAlert, TriangleAlert } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './sheets.module.css';

function useWording(finding: Finding): string {
  const t = useTranslations('sheets.findings');
  const spelt = (tiles: readonly string[]): string => tiles.join('') || '—';
  switch (finding.kind) {
    case 'wrong-score':
    case 'wrong-total':
    case 'wrong-penalty':
    case 'wrong-out-bonus':
      return t(finding.kind, { recorded: finding.recorded, computed: finding.computed });
    case 'illegal-placement':
      return t(`placement.${finding.code}`);
    case 'too-many-of-letter':
      return t(finding.kind, { tile: finding.tile, laid: finding.onBoard, inSet: finding.inSet });
    case 'nothing-to-withdraw':
    case 'repeated-ending':
    case 'no-such-seat':
    case 'two-turns-running':
      return t(finding.kind);
    case 'unlisted-words':
      return t(finding.kind, { words: finding.words.join(', ') });
    case 'rack-too-long':
      return t(finding.kind, { count: finding.count });
    case 'tiles-not-on-rack':
    case 'tiles-not-left':
      return t(finding.kind, { tiles: spelt(finding.tiles) });
    case 'impossible-exchange':
      return t(finding.kind, { count: finding.count, inBag: finding.inBag });
    case 'wrong-final-racks':
      return t(finding.kind, { tiles: spelt(finding.tiles), left: spelt(finding.left) });
    case 'unmatched-ending':
      return t(finding.kind, {
        credited: spelt(finding.credited),
        debited: spelt(finding.debited),
      });
  }
}

/** Something wrong with a sheet, in words. Needs the `sheets` messages. */
export function FindingText({ finding, place }: { finding: Finding; place?: string }): ReactNode {
  const Icon = finding.severity === 'discrepancy' ? CircleAlert : TriangleAlert;
  return (
    <p className={styles.finding} data-severity={finding.severity}>
      <Icon />
      <span>
        {place && <strong>{place} </strong>}
        {useWording(finding)}
      </span>
    </p>
  );
}
