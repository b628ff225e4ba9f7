export default {
  words: 'Ad ve tanıtım',
  fields: {
    name: 'Sitenin adı',
    shortName: 'Kısa ad',
    text: 'Tanıtım yazısı',
  },
  hints: {
    name: 'Kulübünüzün ya da federasyonunuzun adı; en çok {limit, number} karakter. Boş kalırsa Istaka yazar.',
    shortName:
      'Telefonda sayfanın üstünde ve ana ekrandaki simgenin altında görünür; en çok {limit, number} karakter.',
    text: 'Ana sayfada ve paylaşılan bağlantılarda görünür; en çok {limit, number} karakter.',
  },
  unreadableWords:
    'Doldurulan her alanda en az bir harf ya da rakam olmalı, görünmeyen denetim karakteri olmamalı.',
  save: 'Kaydet',
  saved: 'Kaydedildi.',
  logo: {
    title: 'Logo',
    current: 'Şimdiki logo',
    remove: 'Logoyu kaldır',
    choose: 'Logo dosyası',
    hint: 'PNG, JPEG, WebP ya da GIF; en çok {megabytes, number} MB. En iyisi, en az 512 piksellik kare bir resimdir.',
    'too-large': 'Dosya {megabytes, number} MB sınırını aşıyor.',
    'unsupported-media-type':
      'Bu dosya resim olarak açılamadı. SVG ya da PDF ise PNG olarak kaydedip yeniden deneyin.',
  },
} as const;
