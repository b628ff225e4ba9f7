import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { Select } from '../../ui/field.js';
import { Link } from '../../ui/link.js';
import { Notice } from '../../ui/notice.js';
import { Loaded } from '../../ui/states.js';
import { logInPath, useAccount } from '../accounts/index.js';
import { hall, tournamentPath } from '../tournaments/index.js';
import { LIVE, useShown } from './context.js';

const LOOPBACK = /^https?:\/\/(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?$/;

interface HallAddress {
  readonly address?: string;
  /** Shows the address, offers a choice of several, or says why there is none. */
  readonly control: ReactNode;
}

/** Where phones reach this server. `origin` is how this page itself reached it. */
export function useHallAddress(origin: string): HallAddress {
  const t = useTranslations('hall.projector');
  const path = tournamentPath(useShown().tournament.id);
  const visitor = useAccount();
  const account = visitor?.guest ? null : visitor;
  const local = LOOPBACK.test(origin);
  const query = useResource(hall, { enabled: local && account !== null, ...LIVE });
  const [chosen, choose] = useState<string>();
  const addresses = local ? (query.data?.addresses ?? []) : [origin];
  const address = addresses.find((each) => each === chosen) ?? addresses[0];
  if (address) {
    const options = addresses.map((value) => ({ value, label: value }));
    const choice = (
      <Select label={t('address')} value={address} options={options} onChange={choose} />
    );
    return { address, control: addresses.length > 1 ? choice : <code>{address}</code> };
  }
  if (!account) return { control: <Link href={logInPath(`${path}/projector`)}>{t('logIn')}</Link> };
  const control = (
    <Loaded query={query}>
      {({ loopbackOnly }) => (
        <Notice tone="warning">
          {loopbackOnly ? (
            <>
              {t('loopback')} <code>--host 0.0.0.0</code>
            </>
          ) : (
            t('noNetwork')
          )}
        </Notice>
      )}
    </Loaded>
  );
  return { control };
}
