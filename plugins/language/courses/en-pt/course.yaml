# Every line of a unit is "English = Portuguese". docs/language.md describes the format.
languages: [en, pt]
credit: Model-written, and checked in a second, independent pass by a model.
teaches:
  en:
    name: English
    title: {en: English for Portuguese speakers, pt: Inglês}
  pt:
    name: Portuguese
    title: {en: Brazilian Portuguese, pt: Português para quem fala inglês}
