// Particles depend on how the word before them ends, and most words here are numbers.

type FinalSound = 'vowel' | 'rieul' | 'consonant';

/** 영, 일, 이 … 구. A number that ends in 0 is read with 십, 백, 천 or 만, which end in consonants too. */
const DIGIT_ENDINGS: readonly FinalSound[] = [
  'consonant',
  'rieul',
  'vowel',
  'consonant',
  'vowel',
  'vowel',
  'consonant',
  'rieul',
  'rieul',
  'vowel',
];
const FIRST_SYLLABLE = 0xac00;
const FINALS = 28;
const RIEUL = 8;

function ending(word: string): FinalSound {
  const bare = word.replace(/[)*”\s\u2069]+$/, '');
  const last = bare.at(-1) ?? '';
  const isName = word.endsWith('\u2069');
  if (/\d/.test(last)) return DIGIT_ENDINGS[Number(last)] ?? 'vowel';
  // Of the Latin letters, only 엘, 알, 엠 and 엔 end in a consonant. Those that end a word are mostly read alike.
  if (isName && /^[^A-Za-z]*[lr]$|[A-Za-z]l$/i.test(bare)) return 'rieul';
  if (isName && /[mn]$/i.test(bare)) return 'consonant';
  const final = /[가-힣]/.test(last) ? (last.charCodeAt(0) - FIRST_SYLLABLE) % FINALS : 0;
  return final === 0 ? 'vowel' : final === RIEUL ? 'rieul' : 'consonant';
}

const particle =
  (afterConsonant: string, afterVowel: string) =>
  (word: string | number): string =>
    `${word}${ending(String(word)) === 'vowel' ? afterVowel : afterConsonant}`;

export const eun = particle('은', '는');
export const iga = particle('이', '가');
export const eul = particle('을', '를');
export const gwa = particle('과', '와');
export const ro = (word: string | number): string => `${word}${ending(String(word)) === 'consonant' ? '으로' : '로'}`;
