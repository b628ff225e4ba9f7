import { Feature } from '../platform/index.js';
import { TournamentsModule } from '../tournaments/index.js';
import { ChangeSiteHandler } from './change-site.js';
import { GetHomeHandler } from './get-home.js';
import { SearchSiteHandler } from './search-site.js';
import { SiteController } from './site.controller.js';

@Feature({
  imports: [TournamentsModule],
  controllers: [SiteController],
  providers: [ChangeSiteHandler, GetHomeHandler, SearchSiteHandler],
})
export class SiteModule {}
