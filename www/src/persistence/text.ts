// Opening links, and keeping work.
import { messages } from '../i18n/language.ts';

export const linkText = messages(
  {
    damagedGrid:
      'This link is damaged or was cut short, so its grid could not be opened. Ask for the whole link again.',
    lastCellInDoubt:
      'This link or file may have been cut short. Check its last cell, its start and its goal, or ask for it again.',
    seedInDoubt: 'This link may have been cut short, and would then give another grid. Ask for the whole link again.',
    damagedVersion: 'This link is damaged: it does not say which version of Floodline made it.',
    newer: 'This link was made by a newer version of Floodline. Open it in the latest one.',
    pastLimits: 'This link’s grid is over the limit of 16,777,216 cells and 256 MB, so it was not opened.',
    unknownProblem: (id: string) => `This link is for a problem that Floodline does not know: “${id}”.`,
    codeLeftOut: 'The code in this link could not be opened here, so it was left out.',
    lessonLeftOut:
      'This address names a lesson that is not saved in this browser, so only one scene was opened. Ask for the lesson’s own link or file.',
    unknownMethod: (id: string) =>
      `This link names a method that the problem does not have, “${id}”, so it was left out.`,
    judgeLeftOut: (id: string) =>
      `This link names the judge problem “${id}”, which is unknown or does not match, so it was left out.`,
    invalidKeys: (keys: string) => `The grid is open, but a part of this link made no sense and was left out: ${keys}.`,
    storedElsewhere:
      'This address’s grid was too large for a link, and is not stored in this browser. In the browser where it is open, choose Share and save it as a file.',
    gridNotKept:
      'This browser’s storage is full or blocked, and the grid is too large for the address, so a reload would lose it. Choose Share to save it as a file.',
    editsNotKept:
      'This browser’s storage is full or blocked, so a reload would lose the grid as you have edited it. Choose Share to save the grid as a file.',
    storageFailed: 'This address names a grid in this browser’s storage, which could not be read. Reload to try again.',
    choiceNotKept: 'This browser’s storage is full or blocked, so this choice will not be remembered.',
    lastGrid: 'Your grid from last time is still here.',
    reopen: 'Reopen it',
  },
  {
    damagedGrid: '링크가 손상되었거나 중간에 잘려서 격자를 열 수 없습니다. 링크 전체를 다시 받아 주세요.',
    lastCellInDoubt: '링크나 파일의 끝이 잘렸을 수 있습니다. 마지막 칸과 출발점, 도착점을 확인하거나 다시 받아 주세요.',
    seedInDoubt: '링크의 끝이 잘렸을 수 있고, 그렇다면 다른 격자가 열립니다. 링크 전체를 다시 받아 주세요.',
    damagedVersion: '링크가 손상되어 어느 버전의 Floodline에서 만들었는지 알 수 없습니다.',
    newer: '더 새로운 버전의 Floodline에서 만든 링크입니다. 최신 버전에서 열어 주세요.',
    pastLimits: '링크의 격자가 한도(16,777,216칸, 256 MB)를 넘어서 열지 않았습니다.',
    unknownProblem: (id) => `Floodline에 없는 문제의 링크입니다: “${id}”`,
    codeLeftOut: '링크에 담긴 코드는 여기서 열 수 없어 빼고 열었습니다.',
    lessonLeftOut:
      '이 주소가 가리키는 수업이 이 브라우저에 저장되어 있지 않아 장면 하나만 열었습니다. 수업의 링크나 파일을 받아 주세요.',
    unknownMethod: (id) => `이 문제에 없는 풀이는 빼고 열었습니다: “${id}”`,
    judgeLeftOut: (id) => `링크의 온라인 저지 문제가 여기에 없거나 다른 것을 묻고 있어서 빼고 열었습니다: “${id}”`,
    invalidKeys: (keys) => `격자는 열었지만, 링크에서 읽을 수 없는 부분은 뺐습니다: ${keys}`,
    storedElsewhere:
      '이 주소의 격자는 너무 커서 링크에 담기지 않았고, 이 브라우저에도 저장되어 있지 않습니다. 격자가 열려 있는 곳에서 ‘공유’를 눌러 파일로 저장해 주세요.',
    gridNotKept:
      '브라우저 저장 공간이 가득 찼거나 막혀 있고, 격자가 너무 커서 주소에도 담을 수 없습니다. 새로 고치면 사라지니 ‘공유’를 눌러 파일로 저장해 주세요.',
    editsNotKept:
      '브라우저 저장 공간이 가득 찼거나 막혀 있어서, 새로 고치면 지금 편집한 격자가 사라집니다. ‘공유’를 눌러 파일로 저장해 주세요.',
    storageFailed:
      '이 주소는 브라우저에 저장된 격자를 가리키는데, 저장 공간을 읽지 못했습니다. 새로 고쳐 다시 시도해 주세요.',
    choiceNotKept: '브라우저 저장 공간이 가득 찼거나 막혀 있어서 이 설정은 기억하지 못합니다.',
    lastGrid: '지난번에 쓰던 격자가 남아 있습니다.',
    reopen: '다시 열기',
  },
);
