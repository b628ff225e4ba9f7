// The name, text and logo that a club or federation gives the site.
export { Brand } from './brand.js';
export { currentSite } from './current-site.js';
export { Letterhead } from './letterhead.js';
export { previewOf } from './link-preview.js';
export { Logo } from './logo.js';
export { iconPath, logoUrl, nameOfSite, site, THEME_COLOURS, type Icon } from './queries.js';
export { SiteForm } from './site-form.js';
