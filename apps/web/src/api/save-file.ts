import { ApiError, codeOfStatus } from './failure.js';

/** Saves what an `apiUrl` answers. Unlike a plain link, it can say why the API refused. */
export async function saveFile(url: string): Promise<void> {
  const response = await fetch(url).catch(() => {
    throw new ApiError({ code: 'offline' });
  });
  if (!response.ok) {
    // What is not JSON is a proxy's answer.
    throw new ApiError(
      await response.json().catch(() => ({ code: codeOfStatus(response.status) })),
    );
  }
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await response.blob());
  link.download =
    /filename="(.+?)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? '';
  link.click();
  // Some browsers read the file only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
