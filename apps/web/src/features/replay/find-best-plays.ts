import type { GeneratedPlay } from '@istaka/movegen';
import { ApiError } from '../../api/failure.js';
import type { Answer, Question } from './best-plays.worker.js';

let worker: Worker | undefined;

/** The move generator and the word list load on the first question, off the page's thread. */
export function findBestPlays(question: Question): Promise<GeneratedPlay[]> {
  const asked = (worker ??= new Worker(new URL('./best-plays.worker.ts', import.meta.url)));
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    const failedToLoad = (): void => {
      worker = undefined;
      reject(new ApiError({ code: 'offline' }));
    };
    asked.addEventListener('error', failedToLoad);
    port1.onmessage = ({ data }: MessageEvent<Answer>) => {
      asked.removeEventListener('error', failedToLoad);
      port1.close();
      if ('plays' in data) resolve(data.plays);
      else reject(new ApiError(data.failure));
    };
    asked.postMessage(question, [port2]);
  });
}
