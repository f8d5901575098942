// What sets a failing run apart. Names and steps come in as text with its markup.

import { messages } from '../../i18n/language.ts';

const its = (step: string): string => step.replace(/^Line/, 'Its line');

const en = {
  parting: '**This is where the two programs start to differ.**',
  instead: (step: string) => `The accepted code does something else here. ${its(step)}`,
  lacking: (own: string, step: string) =>
    `The accepted code has one more step, which is missing from your ${own}. ${its(step)}`,
  unmatched: (other: string) => `The accepted code has no such step in its ${other}.`,
  condition: '**This condition shows which inputs go wrong.**',
  outcome: (source: string, holds: boolean, isAlways: boolean, differing: number, agreed: number) =>
    `${source} is ${isAlways ? `never ${!holds}` : `${holds} at some point`} on this input. The same goes for all ${differing} recorded inputs on which the outputs differ, and for none of the ${agreed} others.`,
  offset: (by: number, differing: number) =>
    `**Your answer is ${Math.abs(by)} ${by > 0 ? 'more' : 'less'} than expected**, here and on all ${differing} recorded inputs on which it differs.`,
};

const truthKo = (holds: boolean): string => (holds ? '참' : '거짓');
const itsKo = (step: string): string => step.replace(/^(?=\d+번 줄)/, '맞은 코드의 ');

const ko: typeof en = {
  parting: '**여기서 두 코드가 갈라집니다.**',
  instead: (step) => `맞은 코드는 이 자리에서 다르게 합니다. ${itsKo(step)}`,
  lacking: (own, step) => `맞은 코드에는 내 ${own}에 없는 단계가 더 있습니다. ${itsKo(step)}`,
  unmatched: (other) => `맞은 코드의 ${other}에는 이런 단계가 더는 없습니다.`,
  condition: '**이 조건을 보면 어느 입력에서 틀리는지 알 수 있습니다.**',
  outcome: (source, holds, isAlways, differing, agreed) =>
    `이 입력에서 ${source} 조건은 ${isAlways ? `한 번도 ${truthKo(!holds)}이 되지 않습니다` : `${truthKo(holds)}이 될 때가 있습니다`}. 기록한 입력 중 결과가 다른 ${differing}개는 모두 그렇고, 나머지 ${agreed}개는 하나도 그렇지 않습니다.`,
  offset: (by, differing) =>
    `**내 답이 기대한 값보다 ${Math.abs(by)}만큼 ${by > 0 ? '큽니다' : '작습니다'}.** 기록한 입력 중 결과가 다른 ${differing}개에서도 모두 그렇습니다.`,
};

export const clueText = messages(en, ko);
