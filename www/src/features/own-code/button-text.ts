import { messages } from '../../i18n/language.ts';

export const buttonText = messages({ checkMyCode: 'Check my code' }, { checkMyCode: '내 코드 검사' });
