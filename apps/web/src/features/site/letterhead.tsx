import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { logoUrl, site } from './queries.js';
import styles from './site.module.css';

/** Says on paper whose it is. Nothing, until the site has a name or a logo of its own. */
export function Letterhead(): ReactNode {
  const { name, logo } = useResource(site, { staleTime: Infinity }).data ?? {};
  if (!name && !logo) return null;
  return (
    <p className={styles.letterhead}>
      {logo && <img src={logoUrl(logo)} alt="" />}
      {name}
    </p>
  );
}
