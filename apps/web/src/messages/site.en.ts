import type { Translation } from '../i18n/locales.js';
import type tr from './site.tr.js';

export default {
  words: 'Name and text',
  fields: {
    name: 'The site’s name',
    shortName: 'Short name',
    text: 'Short text',
  },
  hints: {
    name: 'Your club’s or federation’s name, in up to {limit, number} characters. Left empty, it is Istaka.',
    shortName:
      'Shown on a phone, in the header and under the icon on the home screen, in up to {limit, number} characters.',
    text: 'Shown on the home page and in shared links, in up to {limit, number} characters.',
  },
  unreadableWords:
    'Each field that is filled in needs a letter or a digit, and may hold no invisible control character.',
  save: 'Save',
  saved: 'Saved.',
  logo: {
    title: 'Logo',
    current: 'The present logo',
    remove: 'Remove the logo',
    choose: 'Logo file',
    hint: 'PNG, JPEG, WebP or GIF, up to {megabytes, number} MB. A square of 512 pixels or more looks best.',
    'too-large': 'The file is larger than {megabytes, number} MB.',
    'unsupported-media-type':
      'This file does not open as a picture. If it is an SVG or a PDF, save it as a PNG and try again.',
  },
} satisfies Translation<typeof tr>;
