export { workbookOf } from '../sheets/testing/workbook.js';
