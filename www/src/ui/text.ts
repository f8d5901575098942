// What the shared controls say.
import { messages } from '../i18n/language.ts';

const en = {
  close: 'Close',
  dismiss: 'Dismiss',
  copied: 'Copied.',
  copyFailed: 'The browser would not let the page copy.',
  partNotLoaded: 'That part of the page could not be loaded. Check the connection, and reload.',
};

export const uiText = messages(en, {
  close: '닫기',
  dismiss: '알림 닫기',
  copied: '복사했습니다.',
  copyFailed: '브라우저가 복사를 허용하지 않았습니다.',
  partNotLoaded: '이 기능을 불러오지 못했습니다. 연결을 확인하고 새로 고침해 주세요.',
});
