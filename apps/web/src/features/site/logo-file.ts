import { ApiError } from '../../api/failure.js';

/** The largest icon that is drawn from it. */
const SIDE = 512;
export const MAX_LOGO_MEGABYTES = 20;

/**
 * Any picture that the browser can decode, upright and as a small PNG, which is all that the API
 * takes. Only its pixels leave the device.
 */
export async function asLogo(file: File): Promise<File> {
  if (file.size > MAX_LOGO_MEGABYTES * 1024 * 1024) throw new ApiError({ code: 'too-large' });
  const unreadable = new ApiError({ code: 'unsupported-media-type' });
  const picture = await createImageBitmap(file).catch(() => Promise.reject(unreadable));
  const scale = Math.min(1, SIDE / Math.max(picture.width, picture.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(picture.width * scale));
  canvas.height = Math.max(1, Math.round(picture.height * scale));
  const context = canvas.getContext('2d');
  if (!context) throw unreadable;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  if (!png) throw unreadable;
  return new File([png], 'logo.png', { type: 'image/png', lastModified: file.lastModified });
}
