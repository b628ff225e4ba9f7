export { workbookOf } from '../sheets/testing/workbook.js';
export { zipOf } from './zip.js';
