export default {
  none: 'Bildiriminiz yok. Davetler, başvurular, kararlar ve reyting düzeltmeleri burada görünür.',
  new: 'Yeni',
  kinds: {
    invitation: 'Bir oyun katılmanızı bekliyor',
    dispute: 'Bir oyununuz için hakeme başvuruldu',
    ruling: 'Bir oyununuz için karar verildi',
    'rating-corrected': 'Reytinginiz düzeltildi',
    'claim-approved': 'Kayıt talebiniz onaylandı; oyunlar hesabınıza geçti',
    'claim-refused': 'Kayıt talebiniz reddedildi',
  },
} as const;
