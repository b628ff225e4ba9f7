import { useState } from 'react';
import { freshPreviewIn } from './failure.js';

/**
 * The preview to show and to apply. Give `renew` the error of applying it: if the preview was stale,
 * the API's fresh one takes its place, until there is another `original`.
 */
export function useRenewable<Preview>(
  original: Preview,
): [shown: Preview, renew: (error: Error) => void] {
  const [renewed, setRenewed] = useState<{ original: Preview; fresh: Preview }>();
  const renew = (error: Error): void => {
    const fresh = freshPreviewIn<Preview>(error);
    if (fresh) setRenewed({ original, fresh });
  };
  return [renewed && renewed.original === original ? renewed.fresh : original, renew];
}
