export default {
  none: 'Bildiriminiz yok. Davetler, başvurular, kararlar ve reyting düzeltmeleri burada görünür.',
  new: 'Yeni',
  kinds: {
    invitation: 'Bir oyun katılmanızı bekliyor',
    'game-started': 'Oyununuz başladı, sizi bekliyor',
    rematch: 'Rakibiniz rövanş istiyor',
    dispute: 'Bir oyununuz için hakeme başvuruldu',
    ruling: 'Bir oyununuz için karar verildi',
    appeal: 'Bir oyununuzun kararı temyize götürüldü',
    onAppeal: 'Bir oyununuz için temyiz kararı verildi',
    disqualified: 'Bir turnuvadan diskalifiye edildiniz',
    'disqualification-undone': 'Diskalifiye kararı kaldırıldı',
    'rating-corrected': 'Reytinginiz düzeltildi',
    'claim-approved': 'Kayıt talebiniz onaylandı; oyunlar hesabınıza geçti',
    'claim-refused': 'Kayıt talebiniz reddedildi',
  },
  asOfficial: {
    dispute: 'Karar verebileceğiniz bir başvuru açıldı',
    ruling: 'Bir başvuru karara bağlandı',
    appeal: 'Bir karar temyize götürüldü',
    onAppeal: 'Bir temyiz karara bağlandı',
  },
} as const;
