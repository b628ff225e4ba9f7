import { Printer } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from './button.js';
import { Row } from './layout.js';
import styles from './printout.module.css';

interface PrintoutProps {
  /** The link to where the reader came from. */
  back: ReactNode;
  /** Choose what is printed, and stay on the screen. */
  tools?: ReactNode;
  isEmpty?: boolean;
  children: ReactNode;
}

/** What goes on paper, under its tools. */
export function Printout({ back, tools, isEmpty, children }: PrintoutProps): ReactNode {
  const t = useTranslations('ui');
  return (
    <div className={styles.view}>
      <div className={`screen-only ${styles.tools}`}>
        {back}
        <Row>
          {tools}
          <Button variant="primary" disabled={isEmpty} onClick={() => print()}>
            <Printer /> {t('print')}
          </Button>
        </Row>
      </div>
      <div className={styles.paper}>{children}</div>
    </div>
  );
}
