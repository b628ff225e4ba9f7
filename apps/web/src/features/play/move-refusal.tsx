import type { ReactNode } from 'react';
import { ErrorNotice } from '../../ui/notice.js';

/** Why the tiles on the board were not accepted. It goes once they are moved. */
export function MoveRefusal({ error }: { error: Error | null }): ReactNode {
  return <ErrorNotice error={error} />;
}
