import type { Names } from '@istaka/contracts';
import type { ReactNode } from 'react';
import { Link } from '../../ui/link.js';

export function nameOf(names: Names, playerId: string | undefined): string {
  return names[playerId ?? ''] ?? '—';
}

export function PlayerLink({ id, name }: { id: string; name: string }): ReactNode {
  return (
    <Link href={`/players/${id}`} className="quiet-link">
      {name}
    </Link>
  );
}
