import { iconPicture } from '../../../features/previews/index.js';
import type { PageProps } from '../../../page/props.js';

export async function GET(
  request: Request,
  { params }: Pick<PageProps<'name'>, 'params'>,
): Promise<Response> {
  return iconPicture((await params).name, new URL(request.url).searchParams.get('v'));
}
