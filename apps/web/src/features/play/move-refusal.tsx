import { useEffect, useRef, type ReactNode } from 'react';
import { ErrorNotice } from '../../ui/notice.js';
import { DisputeRefusedWord } from '../disputes/index.js';

/** Why the tiles on the board were not accepted. It goes once they are moved. */
export function MoveRefusal({ error }: { error: Error | null }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The board and rack fill the screen, so this lies just below it.
    if (error) element.current?.scrollIntoView({ block: 'nearest' });
  }, [error]);
  return (
    <div ref={element} hidden={!error}>
      <ErrorNotice error={error} action={<DisputeRefusedWord error={error} />} />
    </div>
  );
}
