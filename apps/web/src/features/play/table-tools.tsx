import { Ellipsis, ShoppingBag } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { IconButton } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Row } from '../../ui/layout.js';
import { UnseenTiles, type ReplayState } from '../replay/index.js';
import { ResignButton } from './resign-button.js';
import { TurnAlertSwitches } from './turn-alerts.js';

/** What a player needs now and then, without leaving the board. */
export function TableTools({ replay }: { replay: ReplayState }): ReactNode {
  const t = useTranslations('play');
  const [shown, show] = useState<'unseen' | 'options' | null>(null);
  return (
    <>
      <IconButton label={t('unseen')} onClick={() => show('unseen')}>
        <ShoppingBag />
      </IconButton>
      <IconButton label={t('options')} onClick={() => show('options')}>
        <Ellipsis />
      </IconButton>
      {shown && (
        <Dialog title={t(shown)} onClose={() => show(null)}>
          {shown === 'unseen' ? (
            <UnseenTiles replay={replay} />
          ) : (
            <>
              <TurnAlertSwitches />
              <Row>
                <ResignButton />
              </Row>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
