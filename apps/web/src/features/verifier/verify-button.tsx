import { ShieldCheck } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Failed, Loading } from '../../ui/states.js';
import { useAccount } from '../accounts/index.js';
import { useGame } from '../game/index.js';
import { checkGame } from './check-game.js';
import { SaveReceipt } from './save-receipt.js';
import { VerdictReport } from './verdict-report.js';

export function VerifyButton(): ReactNode {
  const t = useTranslations('verifier');
  const { game } = useGame();
  const me = useAccount()?.playerId;
  const check = useAction(() => checkGame(game, me));
  return (
    <>
      <Button size="small" onClick={() => check.mutate()}>
        <ShieldCheck />
        {t('verify')}
      </Button>
      {!check.isIdle && (
        <Dialog title={t('title')} onClose={check.reset}>
          {check.isPending && <Loading label={t('working')} />}
          {check.error && <Failed error={check.error} retry={() => check.mutate()} />}
          {check.data && (
            <VerdictReport check={check.data}>
              <SaveReceipt />
            </VerdictReport>
          )}
        </Dialog>
      )}
    </>
  );
}
