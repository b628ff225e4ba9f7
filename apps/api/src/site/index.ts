// The site's name and logo, its home page and its search.
export { SiteModule } from './site.module.js';
