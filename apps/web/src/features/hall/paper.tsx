import { Printer } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { Row } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { tournamentPath } from '../tournaments/index.js';
import { useShown } from './context.js';
import styles from './print.module.css';
import { WholeNames } from './whole-names.js';

interface PaperProps {
  /** Choose what is printed, and stay on the screen. */
  tools: ReactNode;
  isEmpty?: boolean;
  children: ReactNode;
}

/** A tournament's printout, under its tools. */
export function Paper({ tools, isEmpty, children }: PaperProps): ReactNode {
  const t = useTranslations();
  return (
    <div className={styles.view}>
      <div className={`screen-only ${styles.tools}`}>
        <Link href={tournamentPath(useShown().tournament.id)}>{t('hall.back')}</Link>
        <Row>
          {tools}
          <WholeNames />
          <Button variant="primary" disabled={isEmpty} onClick={() => print()}>
            <Printer /> {t('ui.print')}
          </Button>
        </Row>
      </div>
      <div className={styles.paper}>{children}</div>
    </div>
  );
}
