import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/button.js';

/** As a file that `istaka audit --since` reads. */
export function SaveCheckpoint({ served, label }: { served: string; label: string }): ReactNode {
  return (
    <ButtonLink
      size="small"
      href={`data:text/plain;charset=utf-8,${encodeURIComponent(served)}`}
      download={`istaka-checkpoint-${served.split('\n')[1] ?? ''}.txt`}
    >
      <Download /> {label}
    </ButtonLink>
  );
}
