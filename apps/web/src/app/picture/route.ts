import { sitePicture } from '../../features/previews/index.js';

export function GET(): Promise<Response> {
  return sitePicture();
}
