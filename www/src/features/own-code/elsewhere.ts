// Stands in for index.ts in the single file, which Python would make many times larger.

import { html } from 'lit-html';
import { languageOf } from '../../engine/index.ts';
import { messages } from '../../i18n/language.ts';
import { notice } from '../../ui/notice.ts';
import type { Feature } from '../feature.ts';
import { buttonText } from './button-text.ts';

const text = messages(
  {
    where:
      'This single file has no Python in it. To check your code, open the full page, index.html in the dist folder, from a web server (npm start runs one), or run “floodline check FILE”.',
  },
  {
    where:
      '이 단일 파일에는 Python이 들어 있지 않습니다. 코드를 검사하려면 dist 폴더의 index.html을 웹 서버에서 열거나(npm start로 실행) “floodline check 파일”을 실행하세요.',
  },
);

function sayWhere(): true {
  notice.value = { text: () => text().where, isError: false };
  return true;
}

export const ownCodeFeature = (): Feature => ({
  navigation: () => html`<button id="open-code" class="plain" @click=${sayWhere}>${buttonText().checkMyCode}</button>`,
  frontButton: () => html`<button @click=${sayWhere}>${buttonText().checkMyCode}</button>`,
  takes: (offered) => languageOf(offered) !== undefined && sayWhere(),
});
